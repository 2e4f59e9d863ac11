#include "gui/my_games/my_games_dialog.h"

#include "gui/my_games/kept_game_delegate.h"

#include <QMessageBox>
#include <QMouseEvent>

namespace ws {

MyGamesDialog::MyGamesDialog(GameKeeper& keeper, QWidget* parent) : QDialog(parent), keeper_(keeper), model_(keeper)
{
    ui_.setupUi(this);
    resize((QSize(48, 34) * fontMetrics().height()).boundedTo(parent->size() * 0.94));
    ui_.games->setModel(&model_);
    ui_.games->setItemDelegate(new KeptGameDelegate(this));
    ui_.games->viewport()->setAttribute(Qt::WA_Hover);
    ui_.games->viewport()->setCursor(Qt::PointingHandCursor);
    ui_.games->viewport()->installEventFilter(this);
    ui_.games->setContextMenuPolicy(Qt::ActionsContextMenu);

    const auto addCommand = [this](const QString& text, const QList<QKeySequence>& keys, auto command) {
        QAction* action =
            ui_.games->addAction(text, this, [this, command] { (this->*command)(ui_.games->currentIndex()); });
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
    };
    addCommand(tr("&Open"), {Qt::Key_Return, Qt::Key_Enter}, &MyGamesDialog::openGame);
    addCommand(tr("&Delete…"), {Qt::Key_Delete, Qt::Key_Backspace}, &MyGamesDialog::askToDelete);
    connect(ui_.games, &QListView::clicked, this, [this](const QModelIndex& index) {
        if (binPressed_)
            askToDelete(index);
        else
            openGame(index);
    });
    connect(ui_.close, &QPushButton::clicked, this, &QDialog::reject);
    connect(&model_, &MyGamesModel::totalChanged, this, &MyGamesDialog::showTotal);
    connect(&model_, &MyGamesModel::refused, this,
            [this](const Refusal& refusal) { ui_.tally->setText(refusal.message()); });
    connect(
        &model_, &MyGamesModel::rowsInserted, this, [this] { ui_.games->setCurrentIndex(model_.index(0)); },
        Qt::SingleShotConnection);
    showTotal();
}

void MyGamesDialog::openGame(const QModelIndex& index)
{
    if (!index.isValid())
        return;
    keeper_.open(model_.gameAt(index).name);
    accept();
}

void MyGamesDialog::askToDelete(const QModelIndex& index)
{
    if (!index.isValid())
        return;
    auto* question = new QMessageBox(QMessageBox::Question, tr("Delete Game"), tr("Delete this game for good?"),
                                     QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setInformativeText(index.data().toString());
    question->setDefaultButton(QMessageBox::Cancel);
    connect(question->addButton(tr("&Delete"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
            [this, name = model_.gameAt(index).name] { keeper_.remove(name); });
    question->open();
}

void MyGamesDialog::showTotal()
{
    const std::optional<int> total = model_.total();
    ui_.games->setVisible(total != 0);
    ui_.nothingYet->setVisible(total == 0);
    ui_.tally->setText(total > 0 ? tr("%Ln game(s). Click one to open it.", nullptr, *total) : QString());
}

bool MyGamesDialog::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress) {
        const QPoint at = static_cast<QMouseEvent*>(event)->position().toPoint();
        binPressed_ = KeptGameDelegate::binIn(ui_.games->visualRect(ui_.games->indexAt(at))).contains(at);
    }
    return false;
}

} // namespace ws
