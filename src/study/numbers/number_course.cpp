#include "study/numbers/number_course.h"

#include "coins/game/size_limits.h"
#include "formats/refusal.h"
#include "study/numbers/construction_walk.h"
#include "study/numbers/counting_walk.h"
#include "study/numbers/growing_walk.h"

namespace ws {
namespace {

using namespace stepping;

struct NumberCourse {
    Q_DECLARE_TR_FUNCTIONS(NumberCourse)
};

/// A short range, whose upper bound cuts through the three-digit numbers.
Course practiceOn(Rule rule, Seed seed)
{
    Random random(seed);
    const int square = rule.base * rule.base;
    rule.allDigits = false;
    const auto low = random.between(1, square - 1);
    return numberCourse({rule, low, random.between(square, square * std::min(rule.base, 5) - 1)});
}

} // namespace

Course numberCourse(const Range& range)
{
    const QString tooLarge = NumberCourse::tr("This range's tree is too large to step through: it may have %1 "
                                              "numbers, of up to %2 digits. Choose a lower upper bound.")
                                 .arg(grouped(limits::wholeTreeNodes), grouped(limits::wholeTreeDepth));
    Course::Topic wide{topics::breadthFirst, NumberCourse::tr("Breadth first"), {}, tooLarge};
    Course::Topic deep{topics::depthFirst, NumberCourse::tr("Depth first"), {}, tooLarge};
    if (std::optional<DigitTree> grown = DigitTree::of(range)) {
        const auto tree = std::make_shared<const DigitTree>(std::move(*grown));
        wide.walkthrough = std::make_shared<GrowingWalk>(range, tree, Order::BreadthFirst);
        deep.walkthrough = std::make_shared<GrowingWalk>(range, tree, Order::DepthFirst);
    }
    Course course{{wide, deep, countingTopic(range)},
                  [rule = range.rule()](Seed seed) { return practiceOn(rule, seed); },
                  Course::Subject::Numbers};
    if (const std::optional<Course::Topic> construction = constructionTopic(range))
        course.topics.push_back(*construction);
    return course;
}

Course::Topic countingTopic(const Range& range)
{
    Course::Topic topic{topics::counting, NumberCourse::tr("Counting table")};
    if (range.rule().allDigits)
        topic.obstacle = NumberCourse::tr("When every digit must appear, the table also has to track which digits "
                                          "have, and can't be drawn flat.");
    else if (range.longest() > CountingWalk::mostDigits)
        topic.obstacle = NumberCourse::tr("The table can be shown for bounds of up to %n digit(s).", nullptr,
                                          CountingWalk::mostDigits);
    else
        topic.walkthrough = std::make_shared<CountingWalk>(range);
    return topic;
}

std::optional<Course::Topic> constructionTopic(const Range& range)
{
    if (range.rule() != Rule() || range.shortest() > 3 || range.longest() < 3)
        return std::nullopt;
    return Course::Topic{topics::construction, NumberCourse::tr("From 111, 222, …"),
                         std::make_shared<ConstructionWalk>()};
}

} // namespace ws
