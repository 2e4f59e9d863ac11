#include "gui/window/window_layout.h"

#include "gui/board/board_painter.h"
#include "gui/board/board_view.h"
#include "gui/common/analysis_frame.h"
#include "gui/compare/compare_page.h"
#include "gui/learn/learn_page.h"
#include "gui/review/review_page.h"
#include "gui/stepping/stepping_page.h"
#include "gui/study/stage.h"
#include "gui/table/table_page.h"
#include "gui/tree/tree_page.h"
#include "gui/window/moves_strip.h"
#include "gui/window/side_dock.h"
#include "ui_main_window.h"

#include <QScreen>
#include <QScrollArea>
#include <QSettings>

namespace ws {

WindowLayout::WindowLayout(Workspace& workspace, QMainWindow& window, Ui::MainWindow& ui, MainBar& bar,
                           Exporter& exporter)
    : workspace_(workspace), window_(window), ui_(ui), bar_(bar)
{
    buildPages(exporter);
    buildDock(exporter);
    restore();
    connectActions();
    showPage(Page::Board);
    window.installEventFilter(this);
}

void WindowLayout::buildPages(Exporter& exporter)
{
    board_ = new BoardView(workspace_,
                           {ui_.undo, ui_.redo, ui_.hint, ui_.newDeal, ui_.rematch, ui_.review, ui_.backToGame});
    exporter.addActions(*board_, tr("Copy Board as Image"), tr("Export Board…"), [this] {
        return Exportable{tr("board"), [state = BoardState::of(workspace_)](const CancelToken&) {
                              return BoardPainter::picture(state);
                          }};
    });

    steppingPage_ = new LatePage<SteppingPage>([this, &exporter] {
        auto* page = new SteppingPage(workspace_.notices, workspace_.study, exporter);
        connect(page, &SteppingPage::rangeChanged, this, &WindowLayout::steppingRangeChanged);
        return page;
    });
    learnPage_ = new LatePage<LearnPage>([this] {
        auto* page = new LearnPage;
        connect(page, &LearnPage::lessonChosen, this, &WindowLayout::lessonChosen);
        connect(page, &LearnPage::puzzleChosen, this, &WindowLayout::puzzleChosen);
        return page;
    });
    stage_ = new LatePage<Stage>([this, &exporter] {
        return new Stage(workspace_.study, workspace_.display, workspace_.notices, exporter, ui_.backToGame);
    });
    // In the order of Page.
    for (QWidget* page : std::initializer_list<QWidget*>{board_, steppingPage_, learnPage_, stage_})
        ui_.pages->addWidget(page);
}

void WindowLayout::buildDock(Exporter& exporter)
{
    const auto framed = [this](auto* page) {
        auto* frame = new AnalysisFrame(page->analysis(), workspace_.display, page);
        frame->addActions(page->actions());
        return frame;
    };
    dock_ = new SideDock(window_, new MovesStrip(workspace_.game));
    // In the order of Tab.
    auto& tree =
        dock_->addPage(tr("Tree"), [this, &exporter] { return new TreePage(workspace_, exporter, ui_.stepMenu); });
    auto& table = dock_->addPage(tr("Table"), [this, framed, &exporter] {
        return framed(new TablePage(workspace_, exporter, ui_.showBottomUp));
    });
    dock_->addPage(tr("Review"), [this, framed] {
        auto* review = new ReviewPage(workspace_);
        connect(review, &ReviewPage::retrying, ui_.showBoard, &QAction::trigger);
        return framed(review);
    });
    dock_->addPage(tr("Compare"), [this, framed] { return framed(new ComparePage(workspace_)); });

    connect(ui_.exportMenu, &QMenu::aboutToShow, this, [this, &tree, &table] {
        ui_.exportMenu->clear();
        QList<QWidget*> views{board_, &tree.page(), &table.page()};
        if (page() == Page::Stage)
            views = {&stage_->page()};
        for (const QWidget* view : std::as_const(views)) {
            ui_.exportMenu->addSeparator();
            ui_.exportMenu->addActions(view->actions());
        }
    });
}

void WindowLayout::restore()
{
    const QSettings settings;
    if (!window_.restoreGeometry(settings.value("geometry").toByteArray())) {
        const QSize screen = window_.screen()->availableSize();
        window_.resize(QSize(1280, 720).boundedTo(screen));
        if (screen.height() < window_.height() + 40) // No room for a title bar.
            window_.setWindowState(Qt::WindowMaximized);
    }
    window_.restoreState(settings.value("analysis/place").toByteArray());
    dock_->setShare(settings.value("analysis/share", dock_->share()).toDouble());
    ui_.analysis->setChecked(settings.value("analysis/open", true).toBool());
}

void WindowLayout::connectActions()
{
    connect(ui_.showBoard, &QAction::triggered, this, [this] { showPage(Page::Board); });
    connect(ui_.showStepping, &QAction::triggered, this, [this] { showPage(Page::Stepping); });
    connect(ui_.showLearning, &QAction::triggered, this,
            [this](bool on) { showPage(on ? Page::Learning : Page::Board); });
    for (const auto& [action, tab] : {std::pair(ui_.showTree, Tab::Tree),
                                      {ui_.showTable, Tab::Table},
                                      {ui_.review, Tab::Review},
                                      {ui_.showCompare, Tab::Compare}}) {
        connect(action, &QAction::triggered, this, [this, wanted = tab] {
            showTab(wanted);
            if (QGuiApplication::keyboardModifiers() != Qt::NoModifier) // The keys asked, so the keys go there.
                dock_->focusPage();
        });
    }
    connect(&workspace_.study, &Study::opened, this, [this] { showPage(Page::Stage); });
    connect(ui_.backToGame, &QAction::triggered, this, [this] {
        if (page() == Page::Learning)
            showPage(Page::Board);
        focusPage();
    });
    connect(ui_.resetLayout, &QAction::triggered, this, [this] {
        dock_->dockAsUsual();
        showPage(Page::Board);
        showTab(Tab::Tree);
    });
    connect(ui_.analysis, &QAction::toggled, this, [this](bool open) {
        if (!open)
            showPage(Page::Board);
        arrange();
    });
    connect(ui_.maximise, &QAction::toggled, this, &WindowLayout::arrange);
    connect(&workspace_.game, &GameController::replaced, this, [this] {
        workspace_.study.close();
        if (page() != Page::Board || !workspace_.game.borrower())
            showPage(Page::Board);
        const bool nothingToReview = workspace_.game.history().size() == 1;
        if (nothingToReview && dock_->page() == static_cast<int>(Tab::Review))
            dock_->showPage(static_cast<int>(Tab::Tree));
    });
    connect(&workspace_.game, &GameController::personMoved, board_, qOverload<>(&QWidget::setFocus));
}

WindowLayout::Page WindowLayout::page() const
{
    return static_cast<Page>(ui_.pages->currentIndex());
}

WindowLayout::Page WindowLayout::home() const
{
    if (page() != Page::Stage)
        return page();
    const Course* course = workspace_.study.course();
    return course != nullptr && course->subject == Course::Subject::Numbers ? Page::Stepping : Page::Board;
}

void WindowLayout::showPage(Page page)
{
    if (page != Page::Stage && !presenting_)
        workspace_.study.close();
    ui_.maximise->setChecked(false);
    ui_.showLearning->setChecked(page == Page::Learning);
    ui_.pages->setCurrentIndex(static_cast<int>(page));
    arrange();
    focusPage();
}

void WindowLayout::focusPage()
{
    switch (page()) {
    case Page::Board: return board_->setFocus();
    case Page::Stepping: return steppingPage_->page().setFocus();
    case Page::Learning: return learnPage_->page().setFocus();
    case Page::Stage:
        if (!stage_->page().isAncestorOf(QApplication::focusWidget())) // A quiz puts the focus where it needs it.
            stage_->page().setFocus();
    }
}

void WindowLayout::showView(LessonPage::View view)
{
    showPage(Page::Board);
    switch (view) {
    case LessonPage::View::Tree: return showTab(Tab::Tree);
    case LessonPage::View::Table: return showTab(Tab::Table);
    case LessonPage::View::Compare: return showTab(Tab::Compare);
    case LessonPage::View::Board: dock_->showPage(static_cast<int>(Tab::Tree)); // The dock stays open or closed.
    }
}

void WindowLayout::showTab(Tab tab)
{
    if (page() != Page::Board)
        showPage(Page::Board);
    ui_.analysis->setChecked(true);
    dock_->showPage(static_cast<int>(tab));
}

void WindowLayout::arrange()
{
    const bool onBoard = page() == Page::Board;
    const bool maximised = ui_.maximise->isChecked();
    ui_.maximise->setEnabled(onBoard);
    ui_.analysis->setEnabled(onBoard);
    dock_->setVisible(onBoard && (maximised || ui_.analysis->isChecked()));
    ui_.centre->setVisible(!maximised);
    dock_->setShare(dock_->share());
    bar_.follow({.stepping = home() == Page::Stepping, .answers = home() == Page::Board, .analysis = onBoard});
}

void WindowLayout::setPresenting(bool presenting)
{
    remember();
    presenting_ = presenting;
    QFont font;
    if (presenting)
        font.setPixelSize(std::max(QFontInfo(window_.font()).pixelSize(), window_.screen()->size().height() / 42));
    ui_.centre->setFont(font);
    ui_.toolBar->setVisible(!presenting);
    ui_.menuBar->setMaximumHeight(presenting ? 0 : QWIDGETSIZE_MAX); // A hidden one would lose its shortcuts.
    window_.setWindowState(window_.windowState().setFlag(Qt::WindowFullScreen, presenting));
}

void WindowLayout::remember()
{
    if (presenting_ || !window_.isVisible())
        return;
    QSettings settings;
    settings.setValue("geometry", window_.saveGeometry());
    settings.setValue("analysis/place", window_.saveState());
    settings.setValue("analysis/share", dock_->share());
    settings.setValue("analysis/open", ui_.analysis->isChecked());
}

bool WindowLayout::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Close)
        remember();
    return false;
}

} // namespace ws
