#include "gui/study/study_commands.h"

#include "control/workspace.h"
#include "gui/common/file_prompt.h"
#include "gui/export/exporter.h"
#include "gui/study/worksheet_dialog.h"
#include "gui/window/window_layout.h"
#include "study/coins/coin_course.h"
#include "ui_main_window.h"

#include <QFileInfo>

namespace ws {

using Page = WindowLayout::Page;

StudyCommands::StudyCommands(Workspace& workspace, Ui::MainWindow& ui, WindowLayout& layout, Exporter& exporter)
    : workspace_(workspace), ui_(ui), layout_(layout), exporter_(exporter)
{
    for (const auto& [action, topic] : {std::pair(ui.showSearch, topics::minimax),
                                        {ui.showAlphaBeta, topics::alphaBeta},
                                        {ui.showMemoised, topics::memoised},
                                        {ui.showBottomUp, topics::bottomUp}})
        connect(action, &QAction::triggered, this, [this, name = topic] { open(name, Study::Mode::Stepping); });
    connect(ui.worksheet, &QAction::triggered, this, [this] {
        auto* dialog = new WorksheetDialog(workspace_.game.history().sharedRow(), ui_.centre->window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this, [this, dialog] { save(dialog->worksheet()); });
        dialog->open();
    });

#ifdef Q_OS_MACOS // There F11 shows the desktop.
    ui.present->setShortcuts(QKeySequence::FullScreen);
#endif
    connect(ui.present, &QAction::toggled, this, &StudyCommands::present);
    connect(ui.backToGame, &QAction::triggered, this, [this] {
        if (ui_.present->isChecked())
            ui_.present->setChecked(false);
        else if (layout_.page() == Page::Stage)
            layout_.showPage(Page::Board);
    });
    // A presentation shows the lecture wherever it would show the game.
    connect(ui.pages, &QStackedWidget::currentChanged, this, &StudyCommands::lecture, Qt::QueuedConnection);
    ui.centre->window()->installEventFilter(this);
}

void StudyCommands::open(const QString& topic, Study::Mode mode)
{
    const GameController& game = workspace_.game;
    const bool fromHere = mode != Study::Mode::Lecture && game.position().state.coinsLeft > 1;
    workspace_.study.open(
        [row = game.history().sharedRow(), from = fromHere ? game.position() : game.history()[0].position] {
            return coinCourse(row, from);
        },
        topic, mode);
}

void StudyCommands::present(bool presenting)
{
    Study& study = workspace_.study;
    layout_.setPresenting(presenting);
    if (workspace_.game.borrower() == GameController::Borrower::Guide) // A lesson is presented as it is.
        return;
    if (presenting) {
        presentedFromStage_ = layout_.page() == Page::Stage;
        if (presentedFromStage_) {
            workspace_.display.imposeAnswers(true);
            study.setMode(Study::Mode::Lecture);
        }
        lecture();
        return;
    }
    workspace_.display.imposeAnswers(std::nullopt);
    if (presentedFromStage_ && layout_.page() == Page::Stage) {
        study.setMode(Study::Mode::Stepping);
        return;
    }
    study.close();
    if (layout_.page() == Page::Stage)
        layout_.showPage(Page::Board);
}

void StudyCommands::lecture()
{
    const bool inLesson = workspace_.game.borrower() == GameController::Borrower::Guide;
    if (!ui_.present->isChecked() || inLesson || layout_.page() == Page::Stage || layout_.page() == Page::Stepping)
        return;
    if (workspace_.study.course() != nullptr) {
        layout_.showPage(Page::Stage);
        return;
    }
    workspace_.display.imposeAnswers(true);
    open(topics::greedy, Study::Mode::Lecture);
}

void StudyCommands::save(const Worksheet& worksheet)
{
    askFileToSave(ui_.centre, tr("Save Worksheet"), tr("worksheet"), {tr("PDF document (*.pdf)")},
                  [this, worksheet](const QString& path, int) {
                      const QString keyPath = tr("%1-key").arg(path.chopped(4)) + path.right(4);
                      confirmReplacing(ui_.centre, keyPath, [=, this] {
                          exporter_.run(
                              [=](const CancelToken& token) {
                                  const Worksheet::Files files = worksheet.print(token);
                                  token.check();
                                  writeFile(path, files.sheets);
                                  writeFile(keyPath, files.key);
                              },
                              tr("Saved %1, and its key as %2.")
                                  .arg(quoted(QFileInfo(path).fileName()), quoted(QFileInfo(keyPath).fileName())));
                      });
                  });
}

/// The window manager can end full screen too.
bool StudyCommands::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::WindowStateChange && !static_cast<QWidget*>(watched)->isFullScreen())
        ui_.present->setChecked(false);
    return false;
}

} // namespace ws
