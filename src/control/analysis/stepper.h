#pragma once

#include <QTimer>

namespace ws {

/// A place in a sequence of steps, which can also advance by itself.
class Stepper : public QObject {
    Q_OBJECT

public:
    Stepper();

    int count() const { return count_; }
    int step() const { return step_; }
    bool atEnd() const { return step_ >= count_ - 1; }
    bool playing() const { return timer_.isActive(); }

    void reset(int count, int step);
    /// Stops at either end.
    void goTo(int step);
    /// Playing from the last step starts again at the first.
    void setPlaying(bool playing);
    void setPace(std::chrono::milliseconds pace) { timer_.setInterval(pace); }

signals:
    void changed();
    /// The user, or playing, has gone to a step.
    void stepped();

private:
    int count_ = 0;
    int step_ = 0;
    QTimer timer_;
};

} // namespace ws
