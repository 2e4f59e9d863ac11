#include "formats/words/stepping_text.h"

#include "formats/refusal.h"

#include <QStringList>

namespace ws {

using namespace stepping;

QString SteppingText::definition(Rule rule)
{
    QString relation = tr("%1 up or %1 down from").arg(rule.step == 1 ? tr("one") : QString::number(rule.step));
    if (rule.match != Rule::Match::Exactly)
        relation = (rule.match == Rule::Match::AtMost ? tr("at most %1 away from") : tr("at least %1 away from"))
                       .arg(rule.step);
    else if (rule.step == 0)
        relation = tr("the same as");

    const QChar highest = QChar::fromLatin1(digitCharacter(rule.base - 1));
    QStringList sentences{rule.base == 10
                              ? tr("In a stepping number, each digit is %1 the digit before.").arg(relation)
                              : tr("In a stepping number in base %1, each digit is %2 the digit before.")
                                    .arg(rule.base)
                                    .arg(relation)};
    if (rule.wrap)
        sentences << tr("The digits go round, so %1 is next to 0.").arg(highest);
    if (rule.allDigits)
        sentences << tr("Every digit from 0 to %1 must appear.").arg(highest);
    return sentences.join(u' ');
}

QString SteppingText::brief(Rule rule)
{
    const QStringList steps{tr("step of %1"), tr("step of at most %1"), tr("step of at least %1")};
    QStringList parts{tr("base %1").arg(rule.base), steps[static_cast<int>(rule.match)].arg(rule.step)};
    if (rule.wrap)
        parts << tr("wraps");
    if (rule.allDigits)
        parts << tr("every digit");
    return parts.join(u", ");
}

QString SteppingText::verdict(const Digits& digits, Rule rule)
{
    const QString number = QString::fromStdString(digits);
    if (const std::optional<int> place = rule.firstBreak(digits)) {
        const int step = rule.distance(digitValue(digits[*place]), digitValue(digits[*place + 1]));
        return tr("%1: %2 to %3 is a step of %4").arg(number, number[*place], number[*place + 1]).arg(step);
    }
    if (const std::optional<int> missing = rule.firstMissing(digits))
        return tr("%1: the digit %2 is missing").arg(number, QChar::fromLatin1(digitCharacter(*missing)));
    return tr("%1 is a stepping number").arg(number);
}

Range countedRange(Rule rule, const Number& low, const Number& high, const CancelToken& token)
{
    try {
        return {rule, low, high, token};
    } catch (const TooCostly&) {
        throw Refusal(SteppingText::tr("This is too costly to count: with every digit required, this rule must "
                                       "keep track of too many sets of digits. "
                                       "Try a shorter bound, a smaller base, or a step of 1 that doesn't wrap."));
    }
}

} // namespace ws
