#include "formats/tree_export.h"

#include "formats/words/amount_text.h"
#include "formats/words/line_text.h"
#include "formats/words/move_text.h"

namespace ws {
namespace {

void writeDotNode(QString& text, const MoveTree& tree, int id, bool answers)
{
    const MoveTree::Node& node = tree[id];
    const Unit unit = tree.row().unit();
    QStringView shape = maximises(tree.row().rules(), node.position.mover()) ? QStringView(u"trapezium")
                                                                             : QStringView(u"invtrapezium");
    if (node.position.over())
        shape = u"box";
    text += QStringLiteral("  n%1 [shape=%2, label=\"%3\"];\n")
                .arg(QString::number(id), shape, answers ? amountText(node.value, unit) : QString());
    if (id > 0) {
        text += QStringLiteral("  n%1 -> n%2 [label=\" %3\"%4];\n")
                    .arg(QString::number(node.parent), QString::number(id),
                         amountText(tree.row().sum(tree.takenFor(id).coins), unit),
                         answers && node.best ? QStringView(u", penwidth=3") : QStringView());
    }
    for (const int child : tree.shownChildren(id))
        writeDotNode(text, tree, child, answers);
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

    QString payoff(const Position& end, Player player) const
    {
        return number(row_.rules().sense() * end.totals[player]);
    }

    /// "Left 1", "Coin 3 1" or "2 coins 5".
    QString label(const Take& take) const
    {
        QString name = MoveText::names(take).back();
        name.front() = name.front().toUpper();
        return name + u' ' + number(row_.sum(take.coins));
    }

    void visit(const Position& position)
    {
        if (position.over()) {
            text_ += QStringLiteral("t \"\" %1 \"%2\" { %3 %4 }\n")
                         .arg(QString::number(++outcomes_), lineText(row_, line_), payoff(position, Player::First),
                              payoff(position, Player::Second));
            return;
        }
        text_ += QStringLiteral("p \"\" %1 %2 \"\" {")
                     .arg(position.mover() == Player::First ? 1 : 2)
                     .arg(++informationSets_[position.mover()]);
        for (const Move move : position.choices(row_))
            text_ += " \"" + label(position.take(row_, move)) + u'"';
        text_ += u" } 0\n";
        for (const Move move : position.choices(row_)) {
            line_.push_back(move);
            visit(position.after(row_, move));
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
