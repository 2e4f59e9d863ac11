#pragma once

#include "control/jobs/job_channel.h"
#include "stepping/range.h"
#include "study/course.h"

namespace ws {

/// A range, with what the tab says about it.
struct Survey {
    stepping::Range range;
    QString count;
    std::vector<stepping::Number> countsByLength; ///< From range.shortest() digits up.
    std::optional<stepping::Digits> before;
    std::optional<stepping::Digits> after;
    Course::Topic counting;
    std::optional<Course::Topic> construction;
};

/// One number, held against the rule.
struct NumberCheck {
    stepping::Rule rule;
    stepping::Digits digits;
    std::optional<stepping::Digits> previous;
    std::optional<stepping::Digits> next;
};

/// Answers the Stepping Numbers tab's questions in the background.
class SteppingController : public QObject {
    Q_OBJECT

public:
    SteppingController();

    /// Null until the first answer, and after clearRange().
    const std::shared_ptr<const Survey>& survey() const { return survey_; }
    void setRange(stepping::Rule rule, const stepping::Number& low, const stepping::Number& high);
    void clearRange();
    void check(stepping::Rule rule, const stepping::Number& number);
    void cancelCheck() { checks_.cancel(); }

signals:
    void surveyed();
    /// The range can't be counted, and so there is no survey.
    void surveyRefused(const ws::Refusal& refusal);
    void checkRefused(const ws::Refusal& refusal);
    void checked(const ws::NumberCheck& check);

private:
    std::shared_ptr<const Survey> survey_;
    JobChannel surveys_;
    JobChannel checks_;
};

} // namespace ws
