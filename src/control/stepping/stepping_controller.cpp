#include "control/stepping/stepping_controller.h"

#include "formats/number_text.h"
#include "formats/words/stepping_text.h"
#include "study/numbers/number_course.h"

namespace ws {

using namespace stepping;

SteppingController::SteppingController()
{
    connect(&surveys_, &JobChannel::refused, this, [this](const Refusal& refusal) {
        survey_.reset();
        emit surveyRefused(refusal);
    });
    connect(&checks_, &JobChannel::refused, this, &SteppingController::checkRefused);
}

void SteppingController::setRange(Rule rule, const Number& low, const Number& high)
{
    surveys_.run(
        [=](const CancelToken& token) {
            const Range range = countedRange(rule, low, high, token);
            auto survey = std::make_shared<Survey>(Survey{range,
                                                          numberText(range.count()),
                                                          {},
                                                          range.before(),
                                                          range.after(),
                                                          countingTopic(range),
                                                          constructionTopic(range)});
            for (int length = range.shortest(); length <= range.longest(); ++length)
                survey->countsByLength.push_back(range.countOfLength(length));
            return survey;
        },
        [this](std::shared_ptr<const Survey> survey) {
            survey_ = std::move(survey);
            emit surveyed();
        });
}

void SteppingController::clearRange()
{
    surveys_.cancel();
    survey_.reset();
}

void SteppingController::check(Rule rule, const Number& number)
{
    checks_.run(
        [=](const CancelToken& token) {
            const Range alone = countedRange(rule, number, number, token);
            return NumberCheck{rule, toDigits(number, rule.base), alone.before(), alone.after()};
        },
        [this](const NumberCheck& check) { emit checked(check); });
}

} // namespace ws
