#include "study/grid_diagram.h"

#include <algorithm>

namespace ws {
namespace {

// Lengths in ems.
constexpr double margin = 0.4;
constexpr double lineHeight = 1.15;
constexpr double lowestCell = 1.6;

constexpr double mostGrowing = 1.3;

double widest(const std::vector<GridPlan::Heading>& headings, QString GridPlan::Heading::*part)
{
    qsizetype longest = 0;
    for (const GridPlan::Heading& heading : headings)
        longest = std::max(longest, (heading.*part).size());
    return textWidth(longest, 1);
}

double narrowestCell(const GridPlan& plan)
{
    return std::max(
        {textWidth(plan.longestValue, 1) + 0.7, 0.7 * widest(plan.columns, &GridPlan::Heading::index), 2.2});
}

double indexWidth(const GridPlan& plan)
{
    return 0.72 * widest(plan.rows, &GridPlan::Heading::index);
}

double gutterWidth(const GridPlan& plan)
{
    return margin + indexWidth(plan) + widest(plan.rows, &GridPlan::Heading::meaning) + 0.9;
}

} // namespace

double GridPlan::widthWanted(double em) const
{
    return em * (gutterWidth(*this) + static_cast<double>(columns.size()) * narrowestCell(*this) + margin);
}

Diagram GridPlan::layOut(const Room& room) const
{
    const auto across = static_cast<double>(columns.size());
    const auto down = static_cast<double>(rows.size());
    const double header = margin + lineHeight * (columns.front().meaning.isEmpty() ? 1 : 2);
    const double footer = 2 * margin + static_cast<double>(footnotes.size()) * lineHeight;
    const double fitting =
        std::min(room.size.width() / widthWanted(1), room.size.height() / (header + down * lowestCell + footer));
    const double em = std::clamp(fitting, mostShrinking * room.em, mostGrowing * room.em);

    const double gutter = gutterWidth(*this) * em;
    const double narrowest = narrowestCell(*this) * em;
    const QSizeF cell(
        std::clamp((room.size.width() - gutter - margin * em) / across, narrowest, narrowest + 3 * em),
        std::clamp((room.size.height() - (header + footer) * em) / down, lowestCell * em, 2.2 * lowestCell * em));
    const QSizeF whole(gutter + across * cell.width() + margin * em, (header + footer) * em + down * cell.height());
    Diagram diagram{.size = whole.expandedTo(room.size), .em = em};
    const QPointF corner((diagram.size.width() - whole.width()) / 2 + gutter,
                         (diagram.size.height() - whole.height()) / 2 + header * em);
    const auto boxOf = [&](int row, int column) {
        return QRectF(corner + QPointF(column * cell.width(), row * cell.height()), cell);
    };
    const auto addHeading = [&](const Heading& heading, const QRectF& index, const QRectF& meaning) {
        diagram.labels.push_back({index, heading.index});
        diagram.labels.push_back({meaning, heading.meaning, Diagram::Ink::Text, 0.95, Qt::AlignCenter, true});
    };

    for (int column = 0; column < std::ssize(columns); ++column) {
        const QRectF index(boxOf(0, column).left(), corner.y() - (header - margin) * em, cell.width(),
                           lineHeight * em);
        addHeading(columns[column], index, index.translated(0, lineHeight * em));
    }
    for (int row = 0; row < std::ssize(rows); ++row) {
        const QRectF index(corner.x() - gutter + margin * em, boxOf(row, 0).top(), indexWidth(*this) * em,
                           cell.height());
        addHeading(rows[row], index, {index.topRight(), boxOf(row, 0).bottomLeft()});
    }
    for (const Cell& planned : cells) {
        Diagram::Card& card = diagram.cards.emplace_back(planned.card);
        card.box = boxOf(planned.row, planned.column).adjusted(0.1 * em, 0.1 * em, -0.1 * em, -0.1 * em);
        if (card.fill == Diagram::Fill::Subject)
            diagram.focus = card.box;
    }
    QRectF line(margin * em, corner.y() + down * cell.height() + margin * em,
                diagram.size.width() - 2 * margin * em, lineHeight * em);
    for (const QString& footnote : footnotes) {
        diagram.labels.push_back({line, footnote, Diagram::Ink::Faint, 0.9});
        line.translate(0, line.height());
    }
    return diagram;
}

} // namespace ws
