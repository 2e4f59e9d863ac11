#include "formats/tree_export.h"

#include "formats/words/amount_text.h"
#include "formats/words/line_text.h"

namespace ws {
namespace {

void writeDotNode(QString& text, const MoveTree& tree, int id, bool answers)
{
    const MoveTree::Node& node = tree[id];
    const Unit unit = tree.row().unit();
    QStringView shape =
        node.position.mover() == Player::First ? QStringView(u"trapezium") : QStringView(u"invtrapezium");
    if (node.position.over())
        shape = u"box";
    text += QStringLiteral("  n%1 [shape=%2, label=\"%3\"];\n")
                .arg(QString::number(id), shape, answers ? amountText(node.value, unit) : QString());
    if (id > 0) {
        text += QStringLiteral("  n%1 -> n%2 [label=\" %3\"%4];\n")
                    .arg(QString::number(node.parent), QString::number(id), amountText(tree.coinTaken(id), unit),
                         answers && node.best ? QStringView(u", penwidth=3") : QStringView());
    }
    for (const End end : node.open ? node.position.choices() : std::span<const End>())
        writeDotNode(text, tree, node.children[end], answers);
}

class EfgWriter {
public:
    EfgWriter(const Row& row, Line played) : row_(row), line_(std::move(played)) {}

    QByteArray write()
    {
        text_ = QStringLiteral("EFG 2 R \"Coins in a line\" { \"Player 1\" \"Player 2\" }\n");
        visit(Position::start(row_).after(row_, line_));
        return text_.toLatin1();
    }

private:
    QString number(Amount amount) const { return decimalText(amount, row_.unit()); }

    void visit(const Position& position)
    {
        if (position.over()) {
            text_ += QStringLiteral("t \"\" %1 \"%2\" { %3 %4 }\n")
                         .arg(QString::number(++outcomes_), lineText(line_), number(position.totals[Player::First]),
                              number(position.totals[Player::Second]));
            return;
        }
        text_ += QStringLiteral("p \"\" %1 %2 \"\" {")
                     .arg(position.mover() == Player::First ? 1 : 2)
                     .arg(++informationSets_[position.mover()]);
        for (const End end : position.choices())
            text_ +=
                (end == End::Left ? " \"Left " : " \"Right ") + number(row_[position.stretch.index(end)]) + u'"';
        text_ += u" } 0\n";
        for (const End end : position.choices()) {
            line_.push_back(end);
            visit(position.after(row_, end));
            line_.pop_back();
        }
    }

    const Row& row_;
    Line line_;
    QString text_;
    Each<Player, int> informationSets_;
    int outcomes_ = 0;
};

} // namespace

QByteArray dotText(const MoveTree& tree, bool answers)
{
    QString text = QStringLiteral("digraph minimax {\n  ordering=out;\n");
    writeDotNode(text, tree, 0, answers);
    return (text + "}\n").toUtf8();
}

QByteArray efgText(const Row& row, Line played)
{
    return EfgWriter(row, std::move(played)).write();
}

} // namespace ws
