#include "study/question.h"

#include "formats/refusal.h"
#include "formats/rows/row_reader.h"
#include "formats/words/amount_text.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace ws {
namespace {

RowPtr readAmount(QString text)
{
    static const QRegularExpression decimalComma(QStringLiteral(R"(,(?=\d\d?\b))"));
    text.replace(decimalComma, QStringLiteral(".")); // In a row it would part two coins.
    try {
        if (RowPtr row = readRow(text); row->size() == 1)
            return row;
    } catch (const Refusal&) {
        // The reader's message would speak of rows.
    }
    throw Refusal(QCoreApplication::translate("Question", "Type one number, and press Enter."));
}

} // namespace

bool Question::accepts(const QString& reply) const
{
    if (!choices.isEmpty())
        return reply == answer;
    static const QRegularExpression thousands(QStringLiteral(R"([, ](?=\d{3}\b))"));
    const QString plain = reply.trimmed().remove(thousands);
    if (constexpr int longestAmount = 18; answer.size() > longestAmount) // A count can be past any row's limit.
        return plain == answer;
    const RowPtr given = readAmount(plain);
    const RowPtr wanted = readAmount(answer);
    const QString number = decimalText(given->total(), given->unit());
    const Unit unit = wanted->unit();
    const bool mayBeHundredths = unit.currency != Currency::None && given->unit().currency == Currency::None;
    return number == decimalText(wanted->total(), unit) ||
           (mayBeHundredths && number == decimalText(wanted->total(), {.decimals = unit.decimals - 2}));
}

} // namespace ws
