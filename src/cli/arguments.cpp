#include "cli/arguments.h"

#include "formats/refusal.h"
#include "formats/rows/heading.h"

namespace ws::cli {

Arguments::Arguments(const Command& command, const QStringList& words) : command_(command)
{
    parser_.addOptions(command.options);
    parser_.addOption({{QStringLiteral("h"), QStringLiteral("help")}, tr("Show this help.")});

    // The parser would take the -10 in "solve 4 -10 7" for an option, so negative amounts pass it behind a space.
    QStringList shielded{command.name};
    for (const QString& word : words)
        shielded << (word.startsWith(u'-') && startsLikeAmount(word) ? u' ' + word : word);
    if (!parser_.parse(shielded))
        throw Refusal(parser_.errorText());
    for (const QString& operand : parser_.positionalArguments())
        operands_ << operand.trimmed();
}

QString Arguments::helpText() const
{
    // The parser's own first line knows nothing of commands.
    return tr("Usage: winning-steps-cli %1 %2 [options]\n%3\n")
               .arg(command_.name, command_.operands, command_.summary) +
           parser_.helpText().section(u'\n', 1);
}

QString Arguments::text(const char* option) const
{
    if (!has(option))
        throw Refusal(tr("%1 needs --%2.").arg(command_.name, QLatin1String(option)));
    const QString value = parser_.value(QLatin1String(option));
    return value.startsWith(u" -") ? value.sliced(1) : value;
}

QString Arguments::choice(const char* option, const QStringList& values) const
{
    QString value = text(option).toLower();
    if (!values.contains(value))
        throw Refusal(tr("--%1 takes %2, not %3.").arg(QLatin1String(option), values.join(u'|'), quoted(value)));
    return value;
}

quint64 Arguments::number(const char* option, quint64 low, quint64 high, quint64 otherwise) const
{
    if (!has(option))
        return otherwise;
    bool isNumber = false;
    const quint64 value = text(option).toULongLong(&isNumber);
    if (!isNumber || value < low || value > high) {
        throw Refusal(
            tr("--%1 takes a whole number from %2 to %3, not %4.")
                .arg(QLatin1String(option), QString::number(low), QString::number(high), quoted(text(option))));
    }
    return value;
}

} // namespace ws::cli
