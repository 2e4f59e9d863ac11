#include "control/learn/study.h"

#include "control/fresh_seed.h"

namespace ws {

void Study::open(const Bookmark& place, Mode mode)
{
    mode_ = mode;
    job_.run([make = place.make](const CancelToken&) { return make(); },
             [this, place](Course course) {
                 make_ = place.make;
                 course_ = std::move(course);
                 topic_ = course_->indexOf(place.topic);
                 rightFirstTime_.clear();
                 show({place.step});
                 emit opened();
             });
}

void Study::close()
{
    job_.cancel();
    course_.reset();
    mode_ = Mode::Stepping;
    show({});
}

void Study::practise()
{
    open({[practice = course_->practice, seed = freshSeed()] { return practice(seed); }, topic().name}, mode_);
}

bool Study::atEnd() const
{
    return walkthrough() == nullptr || moment_.stepsDone() + 1 == walkthrough()->stepCount();
}

std::optional<Question> Study::question() const
{
    return moment_.asking ? walkthrough()->question(moment_.step) : std::nullopt;
}

Study::Words Study::words() const
{
    if (walkthrough() == nullptr)
        return {{course_ ? topic().obstacle : QString()}};
    Narration narration = walkthrough()->narration(moment_.stepsDone());
    if (moment_.asking) {
        narration.sentence = question()->prompt;
        narration.aside = verdict_ == Verdict::Wrong ? correction_ : narration.aside;
        narration.codeLine = -1; // The line to come would tell a cut from no cut.
    } else if (mode_ == Mode::Quiz && atEnd() && !rightFirstTime_.empty()) {
        const auto right = std::ranges::count_if(rightFirstTime_, [](const auto& entry) { return entry.second; });
        narration.aside = tr("You had %1 of %2 right at the first try.").arg(right).arg(rightFirstTime_.size()) +
                          u' ' + narration.aside;
    }
    if (mode_ == Mode::Lecture && !atStart() && !isStop(moment_.step - 1) &&
        (moment_.asking || !walkthrough()->question(moment_.step)))
        narration.sentence = tr("Some steps on: %1").arg(narration.sentence);
    return {narration, verdict_};
}

void Study::setMode(Mode mode)
{
    mode_ = mode;
    rightFirstTime_.clear();
    show({mode == Mode::Quiz && atEnd() ? 0 : moment_.stepsDone()});
    if (mode == Mode::Quiz)
        forward();
}

void Study::chooseTopic(int topic)
{
    topic_ = topic;
    rightFirstTime_.clear();
    show({});
}

void Study::goTo(int step)
{
    if (walkthrough() != nullptr)
        show({std::clamp(step, 0, walkthrough()->stepCount() - 1)});
}

void Study::forward()
{
    if (moment_.asking) {
        rightFirstTime_.try_emplace(moment_.step, false);
        show({moment_.step});
    } else if (!atEnd()) {
        int step = moment_.step + 1;
        while (!isStop(step))
            ++step;
        show({step, mode_ != Mode::Stepping && walkthrough()->question(step)});
    } else if (const std::optional<int> next = neighbour(1); next && mode_ == Mode::Lecture) {
        chooseTopic(*next);
    }
}

/// It undoes forward().
void Study::back()
{
    if (atStart()) {
        if (const std::optional<int> before = neighbour(-1); before && mode_ == Mode::Lecture) {
            topic_ = *before;
            goTo(walkthrough()->stepCount() - 1);
        }
    } else if (mode_ != Mode::Stepping && !moment_.asking && isStop(moment_.step) &&
               walkthrough()->question(moment_.step)) {
        show({moment_.step, true});
    } else {
        int step = moment_.step - 1;
        while (!isStop(step))
            --step;
        show({step});
    }
}

void Study::answer(const QString& reply)
{
    const std::optional<Question> asked = question();
    if (!asked)
        return;
    try {
        const bool right = asked->accepts(reply);
        rightFirstTime_.try_emplace(moment_.step, right);
        if (right)
            return show({moment_.step}, Verdict::Right);
        correction_ = tr("Not %1. %2").arg(quoted(reply.trimmed()), asked->reason);
    } catch (const Refusal& refusal) {
        correction_ = refusal.message();
    }
    show(moment_, Verdict::Wrong);
}

bool Study::isStop(int step) const
{
    if (mode_ == Mode::Stepping || step == 0 || step + 1 == walkthrough()->stepCount())
        return true;
    return mode_ == Mode::Lecture ? walkthrough()->isHighlight(step) : walkthrough()->question(step).has_value();
}

std::optional<int> Study::neighbour(int direction) const
{
    for (int topic = topic_ + direction; course_ && topic >= 0 && topic < std::ssize(course_->topics);
         topic += direction) {
        if (course_->topics[topic].walkthrough)
            return topic;
    }
    return std::nullopt;
}

void Study::show(Moment moment, Verdict verdict)
{
    moment_ = moment;
    verdict_ = verdict;
    emit changed();
}

} // namespace ws
