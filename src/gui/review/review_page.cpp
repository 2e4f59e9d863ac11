#include "gui/review/review_page.h"

#include "control/workspace.h"
#include "formats/words/wording.h"

#include <QScopedValueRollback>

namespace ws {

ReviewPage::ReviewPage(Workspace& workspace) : workspace_(workspace), controller_(workspace)
{
    ui_.setupUi(this);
    ui_.judged->setModel(&model_);
    ui_.judged->horizontalHeader()->setResizeContentsPrecision(30);
    ui_.judged->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);

    const auto choose = [this] {
        if (!following_ && selected() >= 0)
            controller_.preview(selected());
        showMove();
    };
    connect(ui_.judged->selectionModel(), &QItemSelectionModel::currentRowChanged, this, choose);
    connect(ui_.judged, &QTableView::clicked, this, choose);
    connect(ui_.graph, &ValueGraph::chosen, this, &ReviewPage::selectMove);
    connect(ui_.tryAgain, &QPushButton::clicked, this, [this] {
        workspace_.display.tryAgain(selected());
        emit retrying();
    });
    connect(&controller_, &ReviewController::movesChanged, this, &ReviewPage::showReview);
    connect(&workspace.display, &DisplayOptions::changed, this, &ReviewPage::showMove);
}

void ReviewPage::showReview()
{
    const QScopedValueRollback following(following_, true);
    ui_.summary->setText(controller_.moves().empty() ? QString() : controller_.summary());
    ui_.graph->setAccessibleDescription(ui_.summary->text());
    if (!controller_.moves().empty()) {
        ui_.judged->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);
        for (int column = 0; column < ReviewModel::VerdictColumn; ++column) {
            ui_.judged->resizeColumnToContents(column);
            ui_.judged->setColumnWidth(column, ui_.judged->columnWidth(column) + fontMetrics().height());
        }
        selectMove(controller_.turningPoint());
    }
    showMove();
}

void ReviewPage::selectMove(int move)
{
    ui_.judged->selectRow(move);
    ui_.judged->scrollTo(model_.index(move, 0), QAbstractItemView::PositionAtTop);
}

void ReviewPage::showMove()
{
    const ValueStyle style = workspace_.display.style();
    const ReviewedMove* move = selected() < 0 ? nullptr : &controller_.moves()[selected()];
    ui_.graph->setReview(controller_, style, selected());
    ui_.judgement->setText(move == nullptr ? QString() : Wording::judgement(controller_.row(), *move, style));
    ui_.tryAgain->setVisible(move != nullptr && move->loss > 0);
    announce(*ui_.judged, ui_.judgement->text());
}

} // namespace ws
