#include "gui/learn/learn_commands.h"

#include "gui/window/window_layout.h"
#include "ui_main_window.h"

namespace ws {

LearnCommands::LearnCommands(Workspace& workspace, Ui::MainWindow& ui, WindowLayout& layout, GameLoader& loader)
    : workspace_(workspace), ui_(ui), layout_(layout)
{
    connect(&layout, &WindowLayout::lessonChosen, this, &LearnCommands::beginLesson);
    connect(&layout, &WindowLayout::puzzleChosen, &loader, &GameLoader::startPuzzle);
    for (const auto& [action, curiosity] : {std::pair(ui.greedyLoses, Curiosity::GreedyLoses),
                                            {ui.parityLeavesMoney, Curiosity::ParityLeavesMoney},
                                            {ui.secondPlayerWins, Curiosity::SecondPlayerWins},
                                            {ui.smallerEndIsBest, Curiosity::SmallerEndIsBest}})
        connect(action, &QAction::triggered, &loader, [&loader, wanted = curiosity] { loader.find(wanted); });

    connect(ui.stepForward, &QAction::triggered, this, [this] { step(1); });
    connect(ui.stepBack, &QAction::triggered, this, [this] { step(-1); });
    connect(ui.pages, &QStackedWidget::currentChanged, this, &LearnCommands::followPage, Qt::QueuedConnection);
    connect(ui.backToGame, &QAction::triggered, this, [this] {
        if (guide_ && guide_->onStage() && !ui_.present->isChecked())
            end();
    });
    connect(ui.present, &QAction::toggled, this, &LearnCommands::enableSteps);
    connect(ui.pages, &QStackedWidget::currentChanged, this, &LearnCommands::enableSteps);
}

void LearnCommands::beginLesson(int lesson)
{
    guide_.reset();
    guide_ = std::make_unique<LessonGuide>(workspace_, lesson, pagesLeftAt_.take(lesson));
    ui_.learnPanel->follow(*guide_);
    // Queued, because the guide is deleted in answer to its own signal.
    connect(guide_.get(), &LessonGuide::finished, this, &LearnCommands::end, Qt::QueuedConnection);
    connect(guide_.get(), &LessonGuide::viewWanted, this, [this](LessonPage::View view) {
        layout_.showView(view);
        if (!ui_.learnPanel->focusAnswer())
            layout_.focusPage();
    });
    connect(ui_.learnPanel, &LearnPanel::retrying, guide_.get(), [this] { layout_.focusPage(); });
    guide_->start();
    enableSteps();
}

void LearnCommands::end()
{
    if (guide_ && guide_->card().mood != GuideCard::Mood::Right)
        pagesLeftAt_[guide_->lessonNumber()] = guide_->pageNumber();
    guide_.reset();
    layout_.showView(LessonPage::View::Board);
    enableSteps();
}

/// The list of lessons ends the one in hand, and the board gives way to a lesson's stage.
void LearnCommands::followPage()
{
    if (guide_ && layout_.page() == WindowLayout::Page::Learning) {
        end();
        layout_.showPage(WindowLayout::Page::Learning);
    } else if (guide_ && guide_->onStage() && layout_.page() == WindowLayout::Page::Board &&
               !workspace_.study.job().busy()) {
        guide_->start();
    }
}

void LearnCommands::step(int direction)
{
    Study& study = workspace_.study;
    const bool leavesPage = guide_ && (direction > 0 ? study.atEnd() : study.atStart());
    if (layout_.page() == WindowLayout::Page::Stage && !leavesPage) {
        if (direction > 0)
            study.forward();
        else
            study.back();
        return;
    }
    if (guide_) {
        if (direction > 0)
            guide_->next();
        else
            guide_->back();
        return;
    }
    if (layout_.page() != WindowLayout::Page::Board)
        return;
    GameController& game = workspace_.game;
    const History::Entry& here = game.history()[game.history().current()];
    if (const int entry = direction > 0 ? here.resume : here.parent; entry != History::none)
        game.goTo(entry);
    else if (direction > 0 && game.computerToMove())
        game.stepOnce();
}

/// Otherwise the two keys are left to the list of numbers. A clicker must never reach a spin box.
void LearnCommands::enableSteps()
{
    for (QAction* action : {ui_.stepForward, ui_.stepBack})
        action->setEnabled(guide_ || ui_.present->isChecked() || layout_.page() != WindowLayout::Page::Stepping);
}

} // namespace ws
