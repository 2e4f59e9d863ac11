#include "gui/study/study_commands.h"

#include "control/workspace.h"
#include "gui/common/file_prompt.h"
#include "gui/export/exporter.h"
#include "gui/stepping/stepping_page.h"
#include "gui/study/worksheet_dialog.h"
#include "gui/window/window_layout.h"
#include "study/coins/coin_course.h"
#include "study/numbers/number_course.h"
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
        connect(action, &QAction::triggered, this,
                [this, name = topic] { workspace_.study.open(coinsAt(name, true), Study::Mode::Stepping); });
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
            layout_.showPage(layout_.home());
    });
    connect(&workspace.game, &GameController::replaced, this, [this] { leftOff_.erase(Course::Subject::Coins); });
    connect(&layout, &WindowLayout::steppingRangeChanged, this,
            [this] { leftOff_.erase(Course::Subject::Numbers); });
    // A presentation shows the lecture in place of either tab.
    connect(ui.pages, &QStackedWidget::currentChanged, this, &StudyCommands::lecture, Qt::QueuedConnection);
    ui.centre->window()->installEventFilter(this);
}

Study::Bookmark StudyCommands::coinsAt(const QString& topic, bool fromHere) const
{
    const History& history = workspace_.game.history();
    const Position from =
        fromHere && history.position().state.coinsLeft > 1 ? history.position() : history[0].position;
    return {[row = history.sharedRow(), from] { return coinCourse(row, from); }, topic};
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
            if (layout_.home() == Page::Board)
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
    const Page home = layout_.home();
    breakOff();
    layout_.showPage(home);
}

void StudyCommands::lecture()
{
    const bool inLesson = workspace_.game.borrower() == GameController::Borrower::Guide;
    if (!ui_.present->isChecked() || inLesson || layout_.page() == Page::Stage)
        return;
    breakOff();
    const bool onNumbers = layout_.page() == Page::Stepping;
    std::optional<Study::Bookmark> start =
        onNumbers ? layout_.steppingPage().course(topics::breadthFirst) : coinsAt(topics::greedy, false);
    if (const auto place = leftOff_.find(onNumbers ? Course::Subject::Numbers : Course::Subject::Coins);
        place != leftOff_.end())
        start = place->second;
    if (!onNumbers)
        workspace_.display.imposeAnswers(true);
    if (start)
        workspace_.study.open(*start, Study::Mode::Lecture);
}

void StudyCommands::breakOff()
{
    Study& study = workspace_.study;
    if (study.course() != nullptr && study.finished())
        leftOff_.erase(study.course()->subject);
    else if (study.course() != nullptr)
        leftOff_.insert_or_assign(study.course()->subject, study.bookmark());
    study.close();
}

void StudyCommands::save(const Worksheet& worksheet)
{
    askFileToSave(ui_.centre, tr("Save Worksheet"), tr("worksheet"), {tr("PDF document (*.pdf)")},
                  [this, worksheet](const QString& path, int) {
                      const QString keyPath = tr("%1-key").arg(path.chopped(4)) + path.right(4);
                      confirmReplacing(ui_.centre, keyPath, [=, this] {
                          exporter_.write(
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
