#pragma once

#include "control/jobs/job_channel.h"
#include "study/course.h"

#include <map>

namespace ws {

/// The course that is on the stage, and the user's place in it.
class Study : public QObject {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t {
        Stepping, ///< forward() takes one step.
        Quiz,     ///< It goes to the next question, and waits for an answer.
        Lecture,  ///< It goes to the next highlight, asks before it reveals, and runs on into the next topic.
    };
    enum class Verdict : std::uint8_t { None, Right, Wrong };

    /// What the stage says.
    struct Words {
        Narration narration;
        Verdict verdict = Verdict::None;
    };

    /// A place in a course, and how to make that course.
    struct Bookmark {
        std::function<Course()> make;
        QString topic;
        int step = 0;
    };

    /// The course is made in the background.
    void open(const Bookmark& place, Mode mode);
    /// Requires a course.
    Bookmark bookmark() const { return {make_, topic().name, moment_.stepsDone()}; }
    void close();
    /// The same topic, on a fresh input.
    void practise();

    /// Null while none is open.
    const Course* course() const { return course_ ? &*course_ : nullptr; }
    /// Requires a course.
    const Course::Topic& topic() const { return course_->topics[topic_]; }
    /// Null if there is no course, or its topic has an obstacle.
    const Walkthrough* walkthrough() const { return course_ ? topic().walkthrough.get() : nullptr; }
    Moment moment() const { return moment_; }
    Mode mode() const { return mode_; }
    bool atStart() const { return moment_.step == 0; }
    bool atEnd() const;
    /// At the end of the last topic.
    bool finished() const { return atEnd() && !neighbour(1); }
    /// The question that is waiting for its answer.
    std::optional<Question> question() const;
    Words words() const;

    void setMode(Mode mode);
    void chooseTopic(int topic);
    /// Stops at either end.
    void goTo(int step);
    /// While a question is waiting, this shows its answer.
    void forward();
    void back();
    void answer(const QString& reply);

    JobChannel& job() { return job_; }

signals:
    void opened();
    void changed();

private:
    bool isStop(int step) const;
    /// The nearest topic in a direction that has a walkthrough.
    std::optional<int> neighbour(int direction) const;
    void show(Moment moment, Verdict verdict = Verdict::None);

    std::function<Course()> make_;
    std::optional<Course> course_;
    int topic_ = 0;
    Moment moment_;
    Mode mode_ = Mode::Stepping;
    Verdict verdict_ = Verdict::None;
    QString correction_;
    std::map<int, bool> rightFirstTime_; ///< By the step of each question that has been answered or shown.
    JobChannel job_;
};

} // namespace ws
