#include "control/stepping/stepping_controller.h"

#include "formats/number_text.h"
#include "formats/words/stepping_text.h"
#include "study/numbers/number_course.h"

#include <QFileInfo>
#include <QStorageInfo>

namespace ws {

using namespace stepping;

SteppingController::SteppingController()
{
    connect(&surveys_, &JobChannel::refused, this, [this](const Refusal& refusal) {
        survey_.reset();
        emit surveyRefused(refusal);
    });
    connect(&checks_, &JobChannel::refused, this, &SteppingController::checkRefused);
    connect(&output_, &JobChannel::refused, this, &SteppingController::refused);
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

bool SteppingController::refuseIfWriting()
{
    if (output_.busy())
        emit refused(Refusal(tr("Another list is still being written.")));
    return output_.busy();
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

void SteppingController::copy(const Number& first, const Number& last)
{
    if (refuseIfWriting())
        return;
    output_.run(
        [=, whole = survey_->range](const CancelToken& token) {
            const Rule rule = whole.rule();
            const Range part(rule, fromDigits(whole.at(first), rule.base), fromDigits(whole.at(last), rule.base));
            if (const Number size = listSize(part); size > mostBytesCopied)
                throw Refusal(tr("The selection takes %1, and at most %2 can be copied.")
                                  .arg(sizeText(size), sizeText(mostBytesCopied)));
            QByteArray text;
            writeNumbers(
                part, [&](QByteArrayView bytes) { text.append(bytes); }, token);
            return QString::fromLatin1(text.chopped(1));
        },
        [this](const QString& text) { emit copied(text); });
}

void SteppingController::exportText(const QString& path)
{
    if (refuseIfWriting())
        return;
    output_.run(
        [=, range = survey_->range](const CancelToken& token) {
            const Number size = listSize(range);
            const QStorageInfo disk(QFileInfo(path).absolutePath());
            if (disk.isValid() && size > disk.bytesAvailable())
                throw Refusal(tr("The list takes %1, and that disk has only %2 free.")
                                  .arg(sizeText(size), sizeText(disk.bytesAvailable())));
            writeFile(path, [&](const ByteSink& sink) { writeNumbers(range, sink, token); });
        },
        [this, path] { emit exported(path); });
}

void SteppingController::exportWorkbook(const QString& path)
{
    if (refuseIfWriting())
        return;
    output_.run(
        [=, range = survey_->range](const CancelToken& token) {
            writeFile(path, [&](const ByteSink& sink) { writeWorkbook(range, sink, token); });
        },
        [this, path] { emit exported(path); });
}

QString sizeText(const Number& bytes)
{
    if (bytes > std::numeric_limits<qint64>::max())
        return SteppingController::tr("over 10^%1 bytes").arg(numberText(bytes).size() - 1);
    return QLocale().formattedDataSize(bytes.convert_to<qint64>(), 1);
}

} // namespace ws
