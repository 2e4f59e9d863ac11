#include "gui/table/table_page.h"

#include "control/workspace.h"
#include "formats/table_export.h"
#include "gui/common/icons.h"
#include "gui/export/exporter.h"
#include "gui/table/table_painter.h"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace ws {
namespace {

class CellDelegate : public QStyledItemDelegate {
public:
    CellDelegate(const TableModel& model, QObject* parent) : QStyledItemDelegate(parent), model_(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const std::optional<State> cell = model_.stateAt(index);
        if (!cell)
            return;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        paintCell(*painter, Look::of(*option.widget), option.rect, model_.marked(), *cell);
        painter->restore();
    }

private:
    const TableModel& model_;
};

/// The headings along one side. They are all as tall as each other, so only one is measured: Qt would measure two
/// hundred at each change of selection.
class Headings : public QHeaderView {
public:
    explicit Headings(Qt::Orientation orientation) : QHeaderView(orientation)
    {
        setSectionResizeMode(Fixed);
        setHighlightSections(true);
        setMinimumSectionSize(1);
    }

    QSize sizeHint() const override { return count() > 0 ? sectionSizeFromContents(count() - 1) : QSize(0, 0); }
};

} // namespace

TablePage::TablePage(Workspace& workspace, Exporter& exporter, QAction* walkthrough) : controller_(workspace)
{
    ui_.setupUi(this);
    connect(ui_.stepThroughTable, &QPushButton::clicked, walkthrough, &QAction::trigger);
    ui_.cells->setHorizontalHeader(new Headings(Qt::Horizontal));
    ui_.cells->setVerticalHeader(new Headings(Qt::Vertical));
    ui_.cells->setModel(&model_);
    ui_.cells->setItemDelegate(new CellDelegate(model_, this));
    ui_.cells->installEventFilter(this);

    exporter.addActions(*this, tr("Copy Table as Image"), tr("Export Table…"), [this] {
        const Recipe<MarkedTable> marked = controller_.recipe();
        const auto picture = [marked](const CancelToken& token) { return tablePicture(marked(token)); };
        const auto csv = [marked](const ByteSink& sink, const CancelToken& token) {
            writeTableCsv(*marked(token).table, sink, token);
        };
        return Exportable{tr("table"), picture, {{tr("CSV table (*.csv)"), csv}}};
    });
    ui_.exportTable->setIcon(icon(Glyph::More));
    ui_.exportTable->addActions(actions());

    const auto select = [this, &workspace](const QModelIndex& index) {
        if (const std::optional<State> cell = model_.stateAt(index); cell && !following_)
            workspace.selection.select(*cell);
    };
    connect(ui_.cells->selectionModel(), &QItemSelectionModel::currentChanged, this, select);
    connect(ui_.cells, &QTableView::clicked, this, select);
    connect(&model_, &TableModel::modelReset, this, &TablePage::measureCells);
    connect(&model_, &TableModel::modelReset, this, &TablePage::showSelection);
    connect(&controller_, &TableController::marksChanged, this, &TablePage::showSelection);
}

bool TablePage::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        measureCells();
    else if (event->type() == QEvent::Resize)
        sizeCells();
    return false;
}

void TablePage::measureCells()
{
    const auto& table = model_.marked().table;
    if (!table)
        return;
    ui_.tableLegend->setText(TableModel::legend(table->row().rules()));
    QHeaderView& headings = *ui_.cells->horizontalHeader();
    headings.ensurePolished();
    leastCell_ = smallestCell(*table, Look::of(*ui_.cells));
    constexpr int mostMeasured = 30; // The last ones have the longest indexes.
    for (int column = std::max(0, headings.count() - mostMeasured); column < headings.count(); ++column)
        leastCell_.setWidth(std::max(leastCell_.width(), headings.sectionSizeHint(column)));
    ui_.cells->verticalHeader()->setFixedWidth(leastCell_.width());
    sizeCells();
}

/// Cells grow to fill the view, and scroll rather than shrink past reading.
void TablePage::sizeCells()
{
    const auto& table = model_.marked().table;
    if (!table)
        return;
    QHeaderView& columns = *ui_.cells->horizontalHeader();
    QHeaderView& rows = *ui_.cells->verticalHeader();
    const QSize room = ui_.cells->contentsRect().size() - QSize(leastCell_.width(), columns.sizeHint().height());
    const QSize share(room.width() / table->columns().size(), room.height() / table->rows().size());
    columns.setDefaultSectionSize(std::clamp(share.width(), leastCell_.width(), 3 * leastCell_.width()));
    rows.setDefaultSectionSize(std::clamp(share.height(), leastCell_.height(), 2 * leastCell_.height()));
    // Queued, because the view has yet to take in its new size.
    QMetaObject::invokeMethod(
        this, [this] { ui_.cells->scrollTo(ui_.cells->currentIndex()); }, Qt::QueuedConnection);
}

void TablePage::showSelection()
{
    const QScopedValueRollback following(following_, true);
    const std::optional<State> selected = model_.marked().selected;
    ui_.recurrence->setText(selected ? controller_.explanation()
                                     : tr("Select a cell to see where its value comes from."));
    ui_.cells->setAccessibleDescription(ui_.recurrence->text());
    if (selected)
        ui_.cells->setCurrentIndex(model_.indexOf(*selected));
}

} // namespace ws
