#include "study/numbers/number_listings.h"

namespace ws {
namespace {

using namespace stepping;

// A word in capitals is filled in for the rule.

constexpr QStringView breadthFirst = uR"(queue = deque(d for d in range(1, BASE) if d <= high)
while queue:
    x = queue.popleft()
    if WANTED: found.append(x)
    for e in range(BASE):
        if follows(x % BASE, e) and x * BASE + e <= high:
            queue.append(x * BASE + e))";

constexpr QStringView depthFirst = uR"(stack = [d for d in reversed(range(1, BASE)) if d <= high]
while stack:
    x = stack.pop()
    if WANTED: found.append(x)
    for e in reversed(range(BASE)):
        if follows(x % BASE, e) and x * BASE + e <= high:
            stack.append(x * BASE + e))";

constexpr QStringView counting = uR"(W = [[1] * BASE]  # W[n][d]: the ways to add n digits after d
for n in range(1, len(digits(high))):
    W.append([sum(W[-1][e] for e in range(BASE) if follows(d, e)) for d in range(BASE)])
def up_to(bound):
    ds = digits(bound)
    count = 1 + sum(sum(row[1:]) for row in W[:len(ds) - 1])  # 0, and shorter
    for p, own in enumerate(ds):
        fits = lambda d: follows(ds[p - 1], d) if p else d > 0
        count += sum(W[len(ds) - 1 - p][d] for d in range(own) if fits(d))
        if not fits(own): return count
    return count + 1  # the bound itself
total = up_to(high) - (up_to(low - 1) if low > 0 else 0))";

Listing listingOf(const Range& range, QStringView code, const QString& before, const QString& after)
{
    const Rule rule = range.rule();
    const QString distance = rule.wrap ? "min((d - e) % BASE, (e - d) % BASE)" : "abs(d - e)";
    const QString comparison = QStringList{"==", "<=", ">="}[static_cast<int>(rule.match)];
    QString shown =
        QStringLiteral("def follows(d, e): return %1 %2 %3\n").arg(distance, comparison).arg(rule.step) +
        code.toString();
    shown.replace("WANTED", rule.allDigits ? "x >= low and len(set(digits(x))) == BASE" : "x >= low");

    const auto literal = [&](const Digits& digits) {
        const QString text = QString::fromStdString(digits);
        return rule.base == 10 ? text : QStringLiteral("int(\"%1\", BASE)").arg(text);
    };
    QString program = QStringLiteral("%1low, high = %2, %3\n\ndef digits(x): return (digits(x // BASE) if x >= "
                                     "BASE else []) + [x % BASE]\n\n")
                          .arg(before, literal(range.low()), literal(range.high())) +
                      shown + "\n\n" + after + u'\n';
    const QString base = QString::number(rule.base);
    return {shown.replace("BASE", base).split(u'\n'), program.replace("BASE", base)};
}

} // namespace

Listing growingListing(const Range& range, Order order)
{
    const bool wide = order == Order::BreadthFirst;
    const QString start =
        range.rule().allDigits ? "found = []\n" : "found = [0] if low == 0 else []  # nothing grows from 0\n";
    const QString written =
        range.rule().base == 10 ? "x" : R"("".join("0123456789abcdefghijklmnopqrstuvwxyz"[d] for d in digits(x)))";
    return listingOf(range, QString(start + (wide ? breadthFirst : depthFirst).toString()),
                     wide ? "from collections import deque\n\n" : "",
                     QStringLiteral("for x in %1: print(%2)").arg(wide ? "found" : "sorted(found)", written));
}

Listing countingListing(const Range& range)
{
    return listingOf(range, counting, {}, "print(total)");
}

} // namespace ws
