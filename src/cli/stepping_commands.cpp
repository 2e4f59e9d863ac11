#include "cli/commands.h"
#include "cli/console.h"
#include "formats/number_export.h"
#include "formats/number_text.h"
#include "formats/refusal.h"

namespace ws::cli {
namespace {

using namespace stepping;

struct SteppingCommands {
    Q_DECLARE_TR_FUNCTIONS(SteppingCommands)
};

Rule ruleFrom(const Arguments& arguments)
{
    const Rule usual;
    return {static_cast<int>(arguments.number("base", Rule::minBase, Rule::maxBase, usual.base)),
            static_cast<int>(arguments.number("step", 0, std::numeric_limits<int>::max(), usual.step)),
            arguments.has("at-most")};
}

Range rangeFrom(const Arguments& arguments)
{
    const Rule rule = ruleFrom(arguments);
    const QStringList& bounds = arguments.operands();
    if (bounds.isEmpty()) // The three-digit numbers: 100 to 999 in base 10.
        return {rule, pow(Number(rule.base), 2), pow(Number(rule.base), 3) - 1};
    if (bounds.size() != 2)
        throw Refusal(SteppingCommands::tr("steps takes two bounds, LOW and HIGH, or none."));
    return {rule, readNumber(bounds[0], rule.base), readNumber(bounds[1], rule.base)};
}

int steps(const Arguments& arguments)
{
    if (arguments.has("count") && arguments.has("nth"))
        throw Refusal(SteppingCommands::tr("Give --count or --nth, not both."));
    const Range range = rangeFrom(arguments);
    if (arguments.has("count"))
        printLine(numberText(range.count()));
    else if (arguments.has("nth"))
        printLine(QString::fromStdString(range.at(readIndex(arguments.text("nth"), range.count()))));
    else
        writeNumbers(range, ListFormat::Text, write, {});
    return 0;
}

int check(const Arguments& arguments)
{
    const Rule rule = ruleFrom(arguments);
    if (arguments.operands().size() != 1)
        throw Refusal(SteppingCommands::tr("check takes one number."));
    const Digits digits = toDigits(readNumber(arguments.operands().front(), rule.base), rule.base);
    printLine(verdictText(digits, rule));
    return rule.firstBreak(digits) ? 1 : 0;
}

} // namespace

QList<Command> steppingCommands()
{
    const QList<QCommandLineOption> rule{
        {"base", SteppingCommands::tr("The base, from 2 to 36 (default 10)."), "B"},
        {"step", SteppingCommands::tr("How far neighbouring digits differ (default 1)."), "K"},
        {"at-most", SteppingCommands::tr("Allow smaller steps too.")},
    };
    const QList<QCommandLineOption> questions{
        {"count", SteppingCommands::tr("Only count them.")},
        {"nth", SteppingCommands::tr("Only the N-th, counting from 1."), "N"},
    };
    return {
        {"steps", "[LOW HIGH]", SteppingCommands::tr("The stepping numbers in a range (default 100 to 999)."),
         rule + questions, steps},
        {"check", "NUMBER", SteppingCommands::tr("Whether a number is a stepping number; exits with 1 if not."),
         rule, check},
    };
}

} // namespace ws::cli
