#include "study/diagram.h"

#include <QStringList>

#include <algorithm>
#include <set>

namespace ws {

void Diagram::append(Diagram other)
{
    const QPointF shift(size.width(), 0);
    const auto firstCard = static_cast<int>(cards.size());
    for (Card& card : other.cards) {
        card.box.translate(shift);
        cards.push_back(std::move(card));
    }
    for (Link& link : other.links) {
        link.line.translate(shift);
        link.from += firstCard;
        link.to += firstCard;
        links.push_back(std::move(link));
    }
    for (Label& label : other.labels) {
        label.box.translate(shift);
        labels.push_back(std::move(label));
    }
    size = {size.width() + other.size.width(), std::max(size.height(), other.size.height())};
}

Diagram Diagram::towards(const Diagram& gathered, double share) const
{
    const auto between = [share](QPointF from, QPointF to) { return from + (to - from) * share; };
    Diagram moving{.size = size, .em = em, .cards = cards, .links = links};
    for (Card& card : moving.cards) {
        const auto goal = std::ranges::find(gathered.cards, card.key, &Card::key);
        const QRectF box = goal == gathered.cards.end() ? QRectF(card.box.center(), QSizeF(0, 0)) : goal->box;
        card.box = {between(card.box.topLeft(), box.topLeft()), between(card.box.bottomRight(), box.bottomRight())};
    }
    for (Link& link : moving.links) {
        const QRectF& from = moving.cards[link.from].box;
        const QRectF& to = moving.cards[link.to].box;
        link.line = {from.center().x(), from.bottom(), to.center().x(), to.top()};
    }
    return moving;
}

QByteArray Diagram::dot() const
{
    std::set<int> linked;
    QString edges;
    for (const Link& link : links) {
        linked.insert({link.from, link.to});
        const QStringList styles{", color=gray", "", ", penwidth=3", ", style=dashed, color=red"};
        edges += QStringLiteral("  n%1 -> n%2 [label=\" %3\"%4];\n")
                     .arg(QString::number(link.from), QString::number(link.to), link.meaning,
                          styles[static_cast<int>(link.stroke)]);
    }
    QString text = QStringLiteral("digraph search {\n  ordering=out;\n  node [shape=box, style=rounded];\n");
    for (const int index : linked) {
        const Card& card = cards[index];
        text += QStringLiteral("  n%1 [label=\"%2\"];\n")
                    .arg(QString::number(index),
                         card.heading.isEmpty() ? card.value : card.heading + "\\n" + card.value);
    }
    return (text + edges + "}\n").toUtf8();
}

} // namespace ws
