#include "gui/window/help.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace ws {
namespace {

void showPage(QWidget* parent, const QString& title, const QString& html)
{
    auto* dialog = new QDialog(parent->window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* page = new QTextBrowser;
    page->setAccessibleName(title);
    page->document()->setDocumentMargin(14);
    page->setHtml(html);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(page);
    layout->addWidget(buttons);
    dialog->resize((QSize(38, 36) * dialog->fontMetrics().height()).boundedTo(parent->window()->size()));
    dialog->show();
}

QString section(const QString& heading, const QString& text)
{
    return QStringLiteral("<h3>%1</h3><p>%2</p>").arg(heading.toHtmlEscaped(), text.toHtmlEscaped());
}

} // namespace

void Help::showHowToPlay(QWidget* parent)
{
    showPage(
        parent, tr("How to Play"),
        section(tr("The coin game"), tr("Take turns to take a coin. Click a ringed one, or press the key shown "
                                        "under it. The bar under the coins shows the race to the total that wins. "
                                        "New Game has five sets of rules, and chooses your opponent.")) +
            section(tr("When you are stuck"),
                    tr("Hint gives one good move, and why. Undo takes your move back. After a game, Try Again goes "
                       "back to the move that cost most, and Review judges every move.")) +
            section(tr("The numbers"),
                    tr("With Show answers on, the board, the tree and the review all show your final total if both "
                       "sides play their best from there on. In the tree, MAX picks the largest value below and "
                       "MIN the smallest. Click a card to see it on the board and in the table.")) +
            section(tr("Your games"), tr("Every game that you move in is kept as you go. My Games lists them all, "
                                         "and Previous Game goes back to the one before.")) +
            section(tr("Stepping numbers"),
                    tr("In a stepping number, such as 456, each digit is one more or one "
                       "less than the one before. Type a "
                       "range, and the list and its count follow. Step Through shows how they are found.")) +
            section(tr("To learn more"),
                    tr("Lessons & Puzzles has short lessons, thirty levels, and then puzzles without end.")));
}

void Help::showShortcuts(QMenuBar* menus)
{
    QString rows;
    const auto add = [&](const QString& keys, const QString& meaning) {
        rows += QStringLiteral("<tr><td><b>%1</b></td><td>%2</td></tr>")
                    .arg(keys.toHtmlEscaped(), meaning.toHtmlEscaped());
    };
    add(tr("Left, Right"), tr("On the board: take an end coin, or point at a move"));
    add(tr("Enter"), tr("On the board: make the move pointed at, or start the next deal"));
    add(tr("1 to 9"), tr("On the board: take so many coins, or that coin of a ring"));
    add(tr("Up"), tr("On the board: have a screen reader read the row"));
    add(tr("Left, Right, Home, End"), tr("In a walkthrough: step, or go to either end"));
    add(tr("Up, Down"), tr("In a presentation: take a single step"));
    add(tr("Arrow keys"), tr("In the tree: walk from node to node"));
    add(tr("Space"), tr("In the tree: open or fold a node"));
    add(tr("+, −"), tr("In the tree or a walkthrough: zoom"));
    for (const QAction* menu : menus->actions()) {
        for (const QAction* action : menu->menu()->actions()) {
            if (!action->shortcut().isEmpty())
                add(action->shortcut().toString(QKeySequence::NativeText), action->iconText());
        }
    }
    showPage(menus, tr("Keyboard Shortcuts"), "<table cellpadding=3>" + rows + "</table>");
}

void Help::showAbout(QWidget* parent)
{
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(tr("About Winning Steps"));
    box->setIconPixmap(QIcon(":/icons/winning-steps.png").pixmap(64));
    box->setText(tr("Winning Steps %1").arg(QCoreApplication::applicationVersion()));
    box->setInformativeText(
        tr("Play coins-in-a-line, see why the best move is best, and explore stepping numbers.\n\n"
           "Free software under the MIT licence. It uses Qt %1 (LGPL 3) and Boost (Boost Software License). "
           "The linear-time solving method is credited to Tomasz Idziaszek.")
            .arg(qVersion()));
    box->setModal(false);
    box->show();
}

} // namespace ws
