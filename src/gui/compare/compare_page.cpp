#include "gui/compare/compare_page.h"

#include "control/workspace.h"
#include "formats/words/seat_text.h"
#include "formats/words/wording.h"

namespace ws {

ComparePage::ComparePage(Workspace& workspace) : workspace_(workspace), controller_(workspace)
{
    ui_.setupUi(this);
    QStringList titles;
    for (const StrategyKind* kind : strategyKinds())
        titles << seatTitle(Seat::of(*kind));
    const int kinds = static_cast<int>(titles.size());
    ui_.luckFirst->addItems(titles);
    ui_.luckSecond->addItems(titles);
    ui_.pairings->setRowCount(kinds);
    ui_.pairings->setColumnCount(kinds);
    for (QHeaderView* header : {ui_.pairings->horizontalHeader(), ui_.pairings->verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Stretch);
        header->setHighlightSections(false);
    }
    ui_.luckProgress->watch(controller_.luckJob(), tr("Dealing and playing"));

    const auto replay = [this, kinds](int first, int second) {
        if (!controller_.pairings().empty())
            controller_.replay(first * kinds + second);
    };
    connect(ui_.pairings, &QTableWidget::cellClicked, this, replay);
    connect(ui_.pairings, &QTableWidget::cellActivated, this, replay);
    connect(ui_.measure, &QPushButton::clicked, this, [this] {
        const auto seat = [](const QComboBox* box) { return Seat::of(*strategyKinds()[box->currentIndex()]); };
        controller_.measureLuck({{seat(ui_.luckFirst), seat(ui_.luckSecond)}});
    });
    for (const QComboBox* box : {ui_.luckFirst, ui_.luckSecond})
        connect(box, &QComboBox::currentIndexChanged, &controller_, &CompareController::forgetLuck);
    connect(&controller_, &Analysis::changed, this, &ComparePage::showPairings);
    connect(&controller_, &CompareController::luckChanged, this, &ComparePage::showLuck);
    connect(&workspace.display, &DisplayOptions::changed, this, &ComparePage::showPairings);
    connect(&workspace.display, &DisplayOptions::changed, this, &ComparePage::showLuck);
}

void ComparePage::showPairings()
{
    const Look look = Look::of(*this);
    const Row& row = workspace_.game.row();
    const ValueStyle style = workspace_.display.style().impersonal();
    ui_.gridLegend->setText(
        (style.margin ? tr("Player 1's lead. %1") : tr("Player 1's total. %1"))
            .arg(tr("Rows play first, columns second. ▲ won, ▼ lost. Click a game to replay it.")));
    ui_.pairings->clearContents();
    int place = 0;
    for (const Pairing& pairing : controller_.pairings()) {
        auto* item = new QTableWidgetItem(QStringLiteral("–"));
        item->setTextAlignment(Qt::AlignCenter);
        if (pairing.line.empty()) {
            item->setToolTip(seatObstacle(row, pairing.seats, Position::start(row)));
        } else {
            const int outcome = static_cast<int>(outcomeFor(Player::First, row, pairing.value));
            item->setText(QStringList{"▼", "=", "▲"}[outcome] + style.text(row, pairing.value));
            item->setBackground(look.tint(
                std::array{look.player[Player::Second], look.faint, look.player[Player::First]}[outcome], 0.18));
            item->setToolTip(tr("%1 against %2: %3")
                                 .arg(seatTitle(pairing.seats[Player::First]),
                                      seatTitle(pairing.seats[Player::Second]),
                                      Wording::result(row, pairing.value, style)));
        }
        item->setData(Qt::AccessibleTextRole, item->toolTip());
        ui_.pairings->setItem(place / ui_.pairings->columnCount(), place % ui_.pairings->columnCount(), item);
        ++place;
    }
    sizeGrid();
}

void ComparePage::showLuck()
{
    ui_.luckChart->setLuck(controller_.luck(), workspace_.game.history().sharedRow(),
                           workspace_.display.style().impersonal());
    ui_.luckSummary->setText(controller_.luckSummary());
    announce(*ui_.measure, ui_.luckSummary->text());
}

/// Columns have their names if there is room, and otherwise the numbers of the rows. No total is ever cut short.
void ComparePage::sizeGrid()
{
    QTableWidget& grid = *ui_.pairings;
    const Look look = Look::of(*this);
    grid.setFont(look.font(0.9 * look.em));
    const QFontMetrics metrics = grid.fontMetrics();
    QStringList names;
    QStringList numbers;
    QStringList numberedNames;
    int widestName = 0;
    for (const StrategyKind* kind : strategyKinds()) {
        names << seatTitle(Seat::of(*kind));
        numbers << QString::number(names.size());
        numberedNames << tr("%1. %2").arg(numbers.back(), names.back());
        widestName = std::max(widestName, metrics.horizontalAdvance(names.back()) + metrics.height());
    }
    const bool roomy = (names.size() + 1) * widestName < width() - 2 * metrics.height();
    grid.setHorizontalHeaderLabels(roomy ? names : numbers);
    grid.setVerticalHeaderLabels(roomy ? names : numberedNames);
    int widestCell = metrics.height();
    for (int cell = 0; cell < grid.rowCount() * grid.columnCount(); ++cell) {
        if (const QTableWidgetItem* item = grid.item(cell / grid.columnCount(), cell % grid.columnCount()))
            widestCell = std::max(widestCell, metrics.horizontalAdvance(item->text()) + 9);
    }
    grid.horizontalHeader()->setMinimumSectionSize(widestCell);
    grid.verticalHeader()->setMinimumSectionSize(metrics.height() + 6);
    grid.setFixedHeight((grid.rowCount() + 1) * (metrics.height() + 12) + 12);
}

void ComparePage::resizeEvent(QResizeEvent*)
{
    sizeGrid();
}

void ComparePage::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        sizeGrid();
    if (event->type() == QEvent::PaletteChange)
        showPairings();
}

} // namespace ws
