#include "cli/commands.h"
#include "cli/console.h"
#include "formats/number_export.h"
#include "formats/number_text.h"
#include "formats/refusal.h"
#include "formats/words/stepping_text.h"

namespace ws::cli {
namespace {

using namespace stepping;

struct SteppingCommands {
    Q_DECLARE_TR_FUNCTIONS(SteppingCommands)
};

Rule ruleFrom(const Arguments& arguments)
{
    if (arguments.has("at-most") && arguments.has("at-least"))
        throw Refusal(SteppingCommands::tr("Give --at-most or --at-least, not both."));
    Rule rule{.wrap = arguments.has("wrap"), .allDigits = arguments.has("all-digits")};
    rule.base = static_cast<int>(arguments.number("base", Rule::minBase, Rule::maxBase, rule.base));
    rule.step = static_cast<int>(arguments.number("step", 0, std::numeric_limits<int>::max(), rule.step));
    if (arguments.has("at-most"))
        rule.match = Rule::Match::AtMost;
    if (arguments.has("at-least"))
        rule.match = Rule::Match::AtLeast;
    return rule;
}

/// From 1, and just far enough to hold so many numbers if any range does.
Range rangeHolding(Rule rule, const Number& count)
{
    for (Number high = pow(Number(rule.base), 8);; high = std::min(high * high, largestBound())) {
        Range range = countedRange(rule, 1, high);
        if (range.count() >= count || high == largestBound())
            return range;
    }
}

Range rangeFrom(const Arguments& arguments)
{
    const Rule rule = ruleFrom(arguments);
    const QStringList& bounds = arguments.operands();
    if (bounds.size() > 2)
        throw Refusal(
            SteppingCommands::tr("steps takes at most two bounds, LOW and HIGH. Put one with spaces in quotes."));
    if (!bounds.isEmpty())
        return countedRange(rule, bounds.size() == 1 ? 0 : readNumber(bounds.front(), rule.base),
                            readNumber(bounds.back(), rule.base));
    if (arguments.has("nth"))
        return rangeHolding(rule, readIndex(arguments.text("nth"), largestBound()));
    return countedRange(rule, pow(Number(rule.base), 2), pow(Number(rule.base), 3) - 1); // Those of three digits.
}

int steps(const Arguments& arguments)
{
    const bool counting = arguments.has("count") || arguments.has("mod");
    if (counting && arguments.has("nth"))
        throw Refusal(SteppingCommands::tr("--nth can't go with --count or --mod."));
    const Range range = rangeFrom(arguments);
    if (counting)
        printLine(
            numberText(arguments.has("mod") ? range.count() % readModulus(arguments.text("mod")) : range.count()));
    else if (arguments.has("nth"))
        printLine(QString::fromStdString(range.at(readIndex(arguments.text("nth"), range.count()))));
    else
        writeNumbers(range, write, {});
    return 0;
}

int check(const Arguments& arguments)
{
    const Rule rule = ruleFrom(arguments);
    if (arguments.operands().size() != 1)
        throw Refusal(SteppingCommands::tr("check takes one number."));
    const Digits digits = toDigits(readNumber(arguments.operands().front(), rule.base), rule.base);
    printLine(SteppingText::verdict(digits, rule));
    return rule.admits(digits) ? 0 : 1;
}

} // namespace

QList<Command> steppingCommands()
{
    const QList<QCommandLineOption> rule{
        {"base", SteppingCommands::tr("The base, from 2 to 36 (default 10)."), "B"},
        {"step", SteppingCommands::tr("How far neighbouring digits differ (default 1)."), "K"},
        {"at-most", SteppingCommands::tr("Allow smaller steps too.")},
        {"at-least", SteppingCommands::tr("Allow larger steps too.")},
        {"wrap", SteppingCommands::tr("Measure steps round the dial, so that 9 is next to 0.")},
        {"all-digits", SteppingCommands::tr("Require every digit of the base to appear.")},
    };
    const QList<QCommandLineOption> questions{
        {"count", SteppingCommands::tr("Only count them.")},
        {"mod", SteppingCommands::tr("Only count them, modulo M."), "M"},
        {"nth", SteppingCommands::tr("Only the N-th in the range or, with no bounds, from 1 on."), "N"},
    };
    return {
        {"steps", "[[LOW] HIGH]", SteppingCommands::tr("The stepping numbers in a range (default 100 to 999)."),
         rule + questions, steps},
        {"check", "NUMBER", SteppingCommands::tr("Whether a number is a stepping number; exits with 1 if not."),
         rule, check},
    };
}

} // namespace ws::cli
