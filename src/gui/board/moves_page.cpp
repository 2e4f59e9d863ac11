#include "gui/board/moves_page.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QTransposeProxyModel>

namespace ws {

MovesPage::MovesPage(GameController& game) : game_(game), model_(game)
{
    ui_.setupUi(this);
    // One table row, because a list view lays out every item on each change.
    auto* sideways = new QTransposeProxyModel(this);
    sideways->setSourceModel(&model_);
    ui_.moves->setModel(sideways);
    ui_.moves->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    ui_.moves->setMinimumHeight(fontMetrics().height() * 2 +
                                ui_.moves->horizontalScrollBar()->sizeHint().height() / 2);

    // Queued, because going there resets the model under the view that is telling of it.
    connect(
        ui_.moves->selectionModel(), &QItemSelectionModel::currentChanged, this,
        [this] {
            const QModelIndex chosen = ui_.moves->currentIndex();
            if (chosen.isValid() && model_.entryAt(chosen.column()) != game_.history().current())
                game_.goTo(model_.entryAt(chosen.column()));
        },
        Qt::QueuedConnection);
    connect(ui_.variation, &QPushButton::clicked, this,
            [this] { game_.goTo(game_.history().alternative(game_.history().current())); });
    connect(&game, &GameController::changed, this, &MovesPage::follow);
    follow();
}

void MovesPage::follow()
{
    const History& history = game_.history();
    const QModelIndex current = ui_.moves->model()->index(0, history.position().moves);
    const int wide = fontMetrics().horizontalAdvance(current.data().toString() + " *") + fontMetrics().height();
    ui_.moves->horizontalHeader()->setDefaultSectionSize(std::max(wide, fontMetrics().height() * 6));
    ui_.moves->setCurrentIndex(current);
    ui_.variation->setEnabled(history.alternative(history.current()) != History::none);
    ui_.variation->setVisible(history.size() > model_.rowCount());
}

} // namespace ws
