#include "gui/learn/learn_commands.h"

#include "control/fresh_seed.h"
#include "control/learn/lesson_guide.h"
#include "control/learn/puzzle_guide.h"
#include "control/workspace.h"
#include "gui/common/step_controls.h"
#include "gui/window/window_layout.h"

#include "ui_main_window.h"

#include <QInputDialog>

namespace ws {

LearnCommands::LearnCommands(Workspace& workspace, Ui::MainWindow& ui, WindowLayout& layout, GameLoader& loader)
    : workspace_(workspace), ui_(ui), layout_(layout)
{
    connect(ui.learnMenu, &QMenu::aboutToShow, this, &LearnCommands::listLessons, Qt::SingleShotConnection);
    for (const auto& [action, grade] :
         {std::pair(ui.easyPuzzle, Grade::Easy), {ui.mediumPuzzle, Grade::Medium}, {ui.hardPuzzle, Grade::Hard}})
        connect(action, &QAction::triggered, this,
                [this, chosen = grade] { begin<PuzzleGuide>(chosen, freshSeed()); });
    connect(ui.puzzleByCode, &QAction::triggered, this, &LearnCommands::askForPuzzleCode);
    for (const auto& [action, curiosity] : {std::pair(ui.greedyLoses, Curiosity::GreedyLoses),
                                            {ui.parityLeavesMoney, Curiosity::ParityLeavesMoney},
                                            {ui.secondPlayerWins, Curiosity::SecondPlayerWins},
                                            {ui.smallerEndIsBest, Curiosity::SmallerEndIsBest}})
        connect(action, &QAction::triggered, &loader, [&loader, wanted = curiosity] { loader.find(wanted); });

    connect(ui.stepForward, &QAction::triggered, this, [this] { step(1); });
    connect(ui.stepBack, &QAction::triggered, this, [this] { step(-1); });
    connect(ui.tabs, &QTabWidget::currentChanged, this, &LearnCommands::enableSteps);
}

void LearnCommands::listLessons()
{
    int number = 0;
    for (const Lesson& lesson : loadLessons()) {
        ui_.lessonsMenu->addAction(tr("&%1. %2").arg(number + 1).arg(lesson.title), this,
                                   [this, number] { begin<LessonGuide>(number); });
        ++number;
    }
}

void LearnCommands::askForPuzzleCode()
{
    auto* dialog = new QInputDialog(ui_.centre->window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Puzzle"));
    dialog->setLabelText(tr("Puzzle code, such as M-4711:"));
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& code) {
        try {
            const auto [grade, seed] = PuzzleGuide::readCode(code);
            begin<PuzzleGuide>(grade, seed);
        } catch (const Refusal& refusal) {
            workspace_.notices.refuse(refusal);
        }
    });
    dialog->open();
}

template <class Kind, class... Arguments>
void LearnCommands::begin(Arguments... arguments)
{
    guide_.reset();
    guide_ = std::make_unique<Kind>(workspace_, arguments...);
    ui_.learnPanel->follow(*guide_);
    // Queued, because the guide can't be destroyed while it is speaking.
    connect(guide_.get(), &Guide::finished, this, &LearnCommands::end, Qt::QueuedConnection);
    connect(guide_.get(), &Guide::viewWanted, this, [this](const QString& name) {
        layout_.showView(name);
        if (!ui_.learnPanel->focusAnswer())
            ui_.tabs->currentWidget()->setFocus();
    });
    connect(ui_.learnPanel, &LearnPanel::retrying, guide_.get(), [this] { ui_.tabs->currentWidget()->setFocus(); });
    guide_->start();
    enableSteps();
}

void LearnCommands::end()
{
    guide_.reset();
    layout_.showView("board");
    enableSteps();
}

void LearnCommands::step(int direction)
{
    const QList<StepControls*> all = ui_.centre->window()->findChildren<StepControls*>();
    const auto shown = std::ranges::find_if(
        all, [](const StepControls* controls) { return controls->isVisible() && controls->stepper().count() > 0; });
    if (shown != all.end()) {
        Stepper& stepper = (*shown)->stepper();
        const int target = stepper.step() + direction;
        if (!guide_ || (target >= 0 && target < stepper.count())) {
            stepper.goTo((target + stepper.count()) % stepper.count());
            return;
        }
    }
    if (guide_) {
        direction > 0 ? guide_->next() : guide_->back();
        return;
    }
    GameController& game = workspace_.game;
    const History::Entry& here = game.history()[game.history().current()];
    if (const int entry = direction > 0 ? here.resume : here.parent; entry != History::none)
        game.goTo(entry);
    else if (direction > 0 && game.computerToMove())
        game.stepOnce();
}

/// Otherwise the two keys are left to the list of numbers.
void LearnCommands::enableSteps()
{
    for (QAction* action : {ui_.stepForward, ui_.stepBack})
        action->setEnabled(guide_ || layout_.showsGame());
}

} // namespace ws
