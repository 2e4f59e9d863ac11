#include "study/numbers/digit_tree.h"

#include "coins/game/size_limits.h"
#include "formats/number_text.h"

namespace ws {

using namespace stepping;

std::optional<DigitTree> DigitTree::of(const Range& range)
{
    DigitTree tree;
    std::vector<Node>& nodes = tree.nodes_;
    for (int id = 0; id < tree.size(); ++id) {
        if (tree.size() > limits::wholeTreeNodes || nodes[id].depth > limits::wholeTreeDepth)
            return std::nullopt;
        nodes[id].children = {tree.size(), tree.size()};
        for (Digits& child : extensionsOf(nodes[id].digits, range.rule())) {
            if (isLess(range.high(), child)) {
                nodes[id].stopped.push_back(std::move(child));
            } else {
                nodes.push_back({{.parent = id, .depth = nodes[id].depth + 1}, std::move(child)});
                ++nodes[id].children.end;
            }
        }
    }
    countBranches(nodes);
    return tree;
}

bool isLess(const Digits& one, const Digits& other)
{
    return one.size() == other.size() ? one < other : one.size() < other.size();
}

std::vector<Digits> extensionsOf(const Digits& digits, Rule rule)
{
    std::vector<Digits> longer;
    for (int digit = 0; digit < rule.base; ++digit) {
        if (digits.empty() ? digit > 0 : rule.allows(digitValue(digits.back()), digit))
            longer.push_back(digits + digitCharacter(digit));
    }
    return longer;
}

QString lastStepOf(const Digits& digits)
{
    if (digits.size() < 2)
        return {};
    const int step = digitValue(digits.back()) - digitValue(digits[digits.size() - 2]);
    return step == 0 ? QStringLiteral("0") : QString::asprintf("%+d", step).replace(u'-', u'−');
}

Diagram branchDiagram(const Digits& digits, Rule rule, const Room& room)
{
    constexpr int mostCharacters = 7;
    constexpr std::size_t mostLevelsBelow = 2;
    TreePlan plan{.longestLeaf = std::min<qsizetype>(std::ssize(digits), mostCharacters) + 2};
    plan.longestValue = plan.longestLeaf;
    const auto add = [&](const auto& self, const Digits& own, int parent, bool opensAll) -> void {
        const bool onPath = digits.starts_with(own);
        const auto index = static_cast<int>(plan.nodes.size());
        plan.nodes.push_back({.parent = parent,
                              .card = {.value = shortened(own, mostCharacters),
                                       .ink = Diagram::Ink::First,
                                       .fill = onPath ? Diagram::Fill::Solid : Diagram::Fill::Paper,
                                       .ringed = own == digits},
                              .stroke = onPath ? Diagram::Stroke::Strong : Diagram::Stroke::Plain,
                              .move = lastStepOf(own)});
        if (own.size() >= std::max<std::size_t>(2, digits.size()) || own == "0")
            return;
        const std::vector<Digits> children = extensionsOf(own, rule);
        for (const Digits& child : onPath || opensAll ? children : std::vector<Digits>())
            self(self, child, index, opensAll && children.size() <= 3);
    };
    add(add, digits.substr(0, digits.size() > mostLevelsBelow ? digits.size() - mostLevelsBelow : 1), -1, true);
    return plan.layOut(room);
}

} // namespace ws
