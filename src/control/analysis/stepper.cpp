#include "control/analysis/stepper.h"

namespace ws {

Stepper::Stepper()
{
    connect(&timer_, &QTimer::timeout, this, [this] { goTo(step_ + 1); });
}

void Stepper::reset(int count, int step)
{
    timer_.stop();
    count_ = count;
    step_ = step;
    emit changed();
}

void Stepper::goTo(int step)
{
    if (count_ == 0)
        return;
    step_ = std::clamp(step, 0, count_ - 1);
    if (atEnd())
        timer_.stop();
    emit changed();
    emit stepped();
}

void Stepper::setPlaying(bool playing)
{
    if (playing && atEnd())
        goTo(0);
    if (playing && !atEnd())
        timer_.start();
    else
        timer_.stop();
    emit changed();
}

} // namespace ws
