#include "study/numbers/growing_walk.h"

#include "formats/number_text.h"
#include "formats/refusal.h"
#include "study/folded_tree.h"

#include <deque>
#include <set>

namespace ws {
namespace {

using namespace stepping;

constexpr int mostCharacters = 9;

QStringList textsOf(const std::vector<Digits>& numbers)
{
    QStringList texts;
    for (const Digits& digits : numbers)
        texts << shortened(digits, mostCharacters);
    return texts;
}

QString listOf(const QStringList& numbers)
{
    constexpr int mostListed = 5;
    if (numbers.isEmpty())
        return GrowingWalk::tr("Nothing");
    return numbers.size() > mostListed ? numbers.first(2).join(u", ") + " … " + numbers.back()
                                       : numbers.join(u", ");
}

} // namespace

GrowingWalk::GrowingWalk(Range range, std::shared_ptr<const DigitTree> tree, Order order)
    : Walkthrough(growingListing(range, order)), range_(std::move(range)), tree_(std::move(tree)), order_(order),
      takenAt_(tree_->size())
{
    constexpr int deepestNovelty = 4;
    std::set<std::tuple<int, bool, int, bool>> kinds;
    int found = range_.low() == "0" && range_.rule().admits("0") ? 1 : 0;
    for (std::deque<int> waiting{0}; !waiting.empty();) {
        const int id = waiting.front();
        const DigitTree::Node& node = (*tree_)[id];
        waiting.pop_front();
        for (int child = 0; child < node.children.size(); ++child)
            waiting.insert(order == Order::BreadthFirst ? waiting.end() : waiting.begin() + child,
                           node.children.begin + child);

        found += isListed(id) ? 1 : 0;
        takenAt_[id] = static_cast<int>(steps_.size());
        const bool novel = kinds
                               .emplace(std::min(node.depth, deepestNovelty), isListed(id),
                                        std::min(node.children.size(), 2), node.stopped.empty())
                               .second;
        steps_.push_back({id, found, novel || steps_.size() < 4});
    }
}

Narration GrowingWalk::narration(int step) const
{
    const bool wide = order_ == Order::BreadthFirst;
    const QString aside = (wide ? tr("Queue, front first: %1") : tr("Stack, top first: %1")).arg(waiting(step));
    if (step == 0)
        return {wide ? tr("Don't test every number: grow them. Start with the single digits in a queue, where the "
                          "first in is the first out.")
                     : tr("The same tree can be grown with a stack, where the last in is the first out. That goes "
                          "deep before it goes wide."),
                aside, listing().lineWith("if d <= high")};

    const int id = steps_[step].node;
    const DigitTree::Node& node = tree()[id];
    QStringList sentences{(wide ? tr("Take %1 from the queue.") : tr("Take %1 off the stack."))
                              .arg(shortened(node.digits, mostCharacters))};
    if (isListed(id))
        sentences << tr("It is in the range, so list it.");
    else
        sentences << (isLess(node.digits, range_.low()) ? tr("It is below the range.") : tr("It lacks a digit."));
    if (node.children.size() > 0)
        sentences << tr("Add %1.").arg(listOf(childrenOf(id)));
    if (!node.stopped.empty())
        sentences << tr("The bound, %1, stops %2 (×).")
                         .arg(shortened(range_.high(), mostCharacters), listOf(textsOf(node.stopped)));
    if (step + 1 == stepCount())
        return {sentences.join(u' '),
                tr("Nothing is left. Growing %Ln number(s) found all %1 in the range.", nullptr, step)
                    .arg(grouped(steps_[step].found)),
                listing().lineWith("while")};
    return {sentences.join(u' '), aside,
            node.children.size() > 0 ? static_cast<int>(listing().lines.size()) - 1
                                     : listing().lineWith("if follows")};
}

Glimpse GrowingWalk::glimpse(Moment moment) const
{
    return {
        .digits = tree()[steps_[moment.step].node].digits,
        .tallies = {{tr("From %1 to %2")
                         .arg(shortened(range_.low(), mostCharacters), shortened(range_.high(), mostCharacters)),
                     tr("%1 listed").arg(grouped(steps_[moment.stepsDone()].found))}}};
}

std::optional<Diagram> GrowingWalk::diagram(Moment moment, const Room& room) const
{
    const int done = moment.stepsDone();
    const int subject = steps_[moment.step].node;
    const int longest = tree()[tree().size() - 1].depth;
    TreePlan plan{.longestLeaf = std::min(longest, mostCharacters),
                  .longestValue = std::min(longest, mostCharacters)};
    for (int depth = 0; depth <= longest; ++depth)
        plan.levels.push_back({depth == 0 ? QString() : tr("%n digit(s)", nullptr, depth)});

    const auto describe = [&](int id) {
        const DigitTree::Node& node = tree()[id];
        const bool added = id == 0 || takenAt_[node.parent] <= done;
        const bool taken = takenAt_[id] <= done;
        TreePlan::Node shown{.card = {.ink = Diagram::Ink::Ghost, .step = takenAt_[id]},
                             .stroke = Diagram::Stroke::Ghost,
                             .hidden = !added};
        if (!added)
            return shown;
        shown.card.value = id == 0 ? tr("Start") : shortened(node.digits, mostCharacters);
        shown.card.ink = taken && isListed(id) ? Diagram::Ink::First : Diagram::Ink::Faint;
        shown.card.dashed = !taken;
        if (taken && isListed(id))
            shown.card.fill = Diagram::Fill::Solid;
        else if (id == subject && id > 0)
            shown.card.fill = Diagram::Fill::Subject;
        shown.card.ringed = id == subject && shown.card.fill == Diagram::Fill::Solid;
        shown.stroke = node.parent == subject || id == subject ? Diagram::Stroke::Strong : Diagram::Stroke::Plain;
        shown.stopped = taken && !node.stopped.empty();
        return shown;
    };
    return foldedTree({tree().size(), [this](int id) -> const Branch& { return tree()[id]; }}, subject, plan, room,
                      describe);
}

std::optional<Question> GrowingWalk::question(int step) const
{
    if (step == 0 || !steps_[step].isNovel)
        return std::nullopt;
    const int id = steps_[step].node;
    const Digits& digits = tree()[id].digits;
    const Rule rule = range_.rule();
    const QString answer = listOf(childrenOf(id));
    const QStringList unbounded = textsOf(extensionsOf(digits, rule));
    const Rule other{.base = rule.base,
                     .step = 1,
                     .match = rule.match == Rule::Match::Exactly ? Rule::Match::AtMost : Rule::Match::Exactly};
    QStringList choices{answer, listOf(unbounded), listOf(textsOf(extensionsOf(digits, other))), listOf({}),
                        listOf(unbounded.mid(0, 1))};
    choices.removeDuplicates();
    choices = choices.mid(0, 3);
    choices.sort();
    return Question{(order_ == Order::BreadthFirst ? tr("%1 comes out of the queue. What is added to it?")
                                                   : tr("%1 comes off the stack. What is put on it?"))
                        .arg(shortened(digits, mostCharacters)),
                    answer,
                    tr("Put after %1 each digit that may follow %2, and leave out any number past %3.")
                        .arg(shortened(digits, mostCharacters), QChar::fromLatin1(digits.back()),
                             shortened(range_.high(), mostCharacters)),
                    choices};
}

std::vector<Walkthrough::Stride> GrowingWalk::strides(int step) const
{
    const auto firstAfter = [&](const std::function<bool(int)>& wanted) {
        int later = step + 1;
        while (later < stepCount() && !wanted(later))
            ++later;
        return later < stepCount() ? std::optional(later) : std::nullopt;
    };
    const auto depthAt = [this](int at) { return at < stepCount() ? tree()[steps_[at].node].depth : 0; };
    const Stride stop{tr("Next ×"),
                      firstAfter([&](int later) { return !tree()[steps_[later].node].stopped.empty(); })};
    if (order_ == Order::BreadthFirst)
        return {stop,
                {tr("Finish Length"), firstAfter([&](int later) { return depthAt(later + 1) != depthAt(later); })}};
    return {stop, {tr("Finish Branch"), firstAfter([&](int later) { return depthAt(later + 1) <= 1; })}};
}

bool GrowingWalk::isListed(int node) const
{
    const Digits& digits = tree()[node].digits;
    return node > 0 && !isLess(digits, range_.low()) && range_.rule().admits(digits);
}

QStringList GrowingWalk::childrenOf(int node) const
{
    QStringList children;
    for (int child = 0; child < tree()[node].children.size(); ++child)
        children << shortened(tree()[tree()[node].children.begin + child].digits, mostCharacters);
    return children;
}

QString GrowingWalk::waiting(int step) const
{
    constexpr int mostCharactersShown = 70;
    QString numbers;
    for (int later = step + 1; later < stepCount(); ++later) {
        const DigitTree::Node& node = tree()[steps_[later].node];
        if (takenAt_[node.parent] > step)
            continue;
        if (numbers.size() > mostCharactersShown)
            return numbers + u'…';
        numbers += shortened(node.digits, mostCharacters) + "  ";
    }
    return numbers.trimmed();
}

} // namespace ws
