#include "gui/my_games/my_games_dialog.h"

#include "gui/my_games/kept_game_delegate.h"

#include <QApplication>
#include <QMessageBox>
#include <QMouseEvent>

namespace ws {
namespace {

/// The first half of a double click closes the list. This keeps the second from taking a coin that lay under it.
class SecondClickGuard : public QObject {
public:
    explicit SecondClickGuard(QObject* parent) : QObject(parent)
    {
        QCoreApplication::instance()->installEventFilter(this);
        QTimer::singleShot(QApplication::doubleClickInterval(), this, &QObject::deleteLater);
    }

private:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick)
            return false;
        const QPoint moved = static_cast<QMouseEvent*>(event)->globalPosition().toPoint() - firstClick_;
        return moved.manhattanLength() < QApplication::startDragDistance();
    }

    QPoint firstClick_ = QCursor::pos();
};

} // namespace

MyGamesDialog::MyGamesDialog(GameKeeper& keeper, QWidget* parent) : QDialog(parent), keeper_(keeper), model_(keeper)
{
    ui_.setupUi(this);
    resize((QSize(48, 34) * fontMetrics().height()).boundedTo(parent->size() * 0.94));
    found_.setSourceModel(&model_);
    ui_.games->setModel(&found_);
    ui_.games->setFocus();
    ui_.games->setItemDelegate(new KeptGameDelegate(this));
    ui_.games->viewport()->setAttribute(Qt::WA_Hover);
    ui_.games->viewport()->setCursor(Qt::PointingHandCursor);
    ui_.games->viewport()->installEventFilter(this);
    ui_.games->installEventFilter(this);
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
            return askToDelete(index);
        new SecondClickGuard(this->parent());
        openGame(index);
    });
    connect(ui_.close, &QPushButton::clicked, this, &QDialog::reject);
    connect(&model_, &MyGamesModel::totalChanged, this, &MyGamesDialog::showTotal);
    connect(&model_, &MyGamesModel::refused, this,
            [this](const Refusal& refusal) { ui_.tally->setText(refusal.message()); });
    connect(&found_, &QAbstractItemModel::rowsInserted, this,
            [this](const QModelIndex&, int first, int last) { chooseAmong(first, last); });
    connect(ui_.find, &QLineEdit::textChanged, this, [this](const QString& typed) {
        found_.setFilterRegularExpression(MyGamesModel::searchFor(typed));
        showTotal();
    });
    connect(ui_.find, &QLineEdit::returnPressed, ui_.games, qOverload<>(&QWidget::setFocus));
    showTotal();
}

void MyGamesDialog::openGame(const QModelIndex& index)
{
    if (!index.isValid())
        return;
    keeper_.open(MyGamesModel::gameAt(index).name);
    accept();
}

void MyGamesDialog::askToDelete(const QModelIndex& index)
{
    if (!index.isValid())
        return;
    auto* question =
        new QMessageBox(QMessageBox::Question, tr("Delete Game"),
                        tr("Delete this game for good?\n\n%1").arg(index.data().toString().replace(" · ", "\n")),
                        QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    question->setDefaultButton(QMessageBox::Cancel);
    connect(question->addButton(tr("&Delete"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
            [this, name = MyGamesModel::gameAt(index).name] { keeper_.remove(name); });
    question->open();
}

/// Starts on the game that is open now, so that Delete doesn't fall on another by surprise.
void MyGamesDialog::chooseAmong(int first, int last)
{
    QModelIndex chosen = ui_.games->currentIndex().isValid() ? ui_.games->currentIndex() : found_.index(0, 0);
    for (int row = first; row <= last && chosen.row() == 0; ++row) {
        if (MyGamesModel::gameAt(found_.index(row, 0)).inHand)
            chosen = found_.index(row, 0);
    }
    ui_.games->setCurrentIndex(chosen);
}

void MyGamesDialog::showTotal()
{
    const std::optional<int> total = model_.total();
    ui_.games->setVisible(total != 0);
    ui_.find->setVisible(total != 0);
    ui_.nothingYet->setVisible(total == 0);
    const MyGamesModel::Record record = model_.record();
    if (!ui_.find->text().isEmpty())
        ui_.tally->setText(tr("%Ln game(s) found.", nullptr, found_.rowCount()));
    else
        ui_.tally->setText(total > 0 ? tr("%Ln game(s). Click one to open it.", nullptr, *total) : QString());
    ui_.record->setVisible(record.wins + record.draws + record.losses > 0);
    ui_.record->setText(
        tr("Won %1 · Lost %2 · Drawn %3 · Winning streak %4")
            .arg(grouped(record.wins), grouped(record.losses), grouped(record.draws), grouped(record.streak)));
}

bool MyGamesDialog::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::KeyPress) { // Typing in the list goes to the search.
        const QString typed = static_cast<QKeyEvent*>(event)->text();
        if (typed.isEmpty() || !typed.front().isPrint())
            return false;
        ui_.find->setFocus();
        ui_.find->insert(typed);
        return true;
    }
    if (event->type() == QEvent::MouseButtonPress) {
        const QPoint at = static_cast<QMouseEvent*>(event)->position().toPoint();
        binPressed_ = KeptGameDelegate::binIn(ui_.games->visualRect(ui_.games->indexAt(at))).contains(at);
    }
    return false;
}

} // namespace ws
