#include "gui/stepping/construction_grid.h"

#include "gui/common/look.h"
#include "stepping/construction.h"

#include <QEvent>
#include <QHeaderView>

namespace ws {

using stepping::Candidate;
using stepping::constructionOffsets;

ConstructionGrid::ConstructionGrid(QWidget* parent)
    : QTableWidget(static_cast<int>(constructionOffsets.size()), 9, parent)
{
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Stretch);
        header->setMinimumSectionSize(fontMetrics().height());
    }
    fill();
}

QString ConstructionGrid::rejections()
{
    const auto numbers = [](Candidate::Fate fate) {
        QStringList found;
        for (int digit = 1; digit <= 9; ++digit) {
            for (const int offset : constructionOffsets) {
                if (const Candidate candidate = stepping::construct(digit, offset); candidate.fate == fate)
                    found << QString::number(candidate.number);
            }
        }
        return QLocale(QLocale::English).createSeparatedList(found);
    };
    return tr("Rejected, because the first digit changes: %1 would need a digit below 0, and %2 a digit above 9.")
        .arg(numbers(Candidate::Fate::Borrows), numbers(Candidate::Fate::Carries));
}

void ConstructionGrid::changeEvent(QEvent* event)
{
    QTableWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        fill();
}

void ConstructionGrid::fill()
{
    const Look look = Look::of(*this);
    QFont struck = font();
    struck.setStrikeOut(true);
    for (int column = 0; column < columnCount(); ++column)
        setHorizontalHeaderItem(column,
                                new QTableWidgetItem(QString::number(stepping::construct(column + 1, 0).number)));
    for (int row = 0; row < rowCount(); ++row) {
        setVerticalHeaderItem(
            row, new QTableWidgetItem(QString::asprintf("%+d", constructionOffsets[row]).replace(u'-', u'−')));
        for (int column = 0; column < columnCount(); ++column) {
            const Candidate candidate = stepping::construct(column + 1, constructionOffsets[row]);
            auto* item = new QTableWidgetItem(QString::number(candidate.number));
            item->setTextAlignment(Qt::AlignCenter);
            if (candidate.fate != Candidate::Fate::Kept) {
                item->setFont(struck);
                item->setBackground(look.tint(look.bad, 0.22));
                item->setData(Qt::AccessibleTextRole, tr("%1, rejected").arg(candidate.number));
            }
            setItem(row, column, item);
        }
    }
}

} // namespace ws
