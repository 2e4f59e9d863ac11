#include "gui/window/window_layout.h"

#include "control/workspace.h"
#include "gui/board/game_page.h"
#include "gui/board/moves_page.h"
#include "gui/common/analysis_frame.h"
#include "gui/compare/compare_page.h"
#include "gui/review/review_page.h"
#include "gui/stepping/stepping_page.h"
#include "gui/table/table_page.h"
#include "gui/tree/tree_page.h"

#include "ui_main_window.h"

#include <QDockWidget>
#include <QScreen>
#include <QSettings>

namespace ws {

WindowLayout::WindowLayout(Workspace& workspace, QMainWindow& window, Ui::MainWindow& ui, Exporter& exporter)
    : workspace_(workspace), window_(window), ui_(ui)
{

    buildPages(exporter);
    connectActions();

    const QSettings settings;
    if (!window.restoreGeometry(settings.value("geometry").toByteArray())) {
        const QSize screen = window.screen()->availableSize();
        window.resize(QSize(1280, 720).boundedTo(screen));
        if (screen.height() < window.height() + 40) // No room for a title bar.
            window.setWindowState(Qt::WindowMaximized);
    }
    docks_.arrangeAsUsual();
    window.restoreState(settings.value("docks").toByteArray());

    rememberSoon_.setSingleShot(true);
    rememberSoon_.setInterval(400);
    connect(&rememberSoon_, &QTimer::timeout, this, &WindowLayout::remember);
    connect(&docks_, &Docks::rearranged, &rememberSoon_, qOverload<>(&QTimer::start));
    window.installEventFilter(this);
}

WindowLayout::~WindowLayout()
{
    if (fontSetAside_)
        QApplication::setFont(*fontSetAside_);
}

void WindowLayout::buildPages(Exporter& exporter)
{
    auto* game = new GamePage(workspace_, exporter);
    steppingPage_ = new SteppingPage(workspace_.notices);
    ui_.tabs->addTab(game, tr("Coin Game"));
    ui_.tabs->addTab(steppingPage_, tr("Stepping Numbers"));

    treePage_ = new TreePage(workspace_, exporter);
    auto* table = new TablePage(workspace_, exporter);
    auto* review = new ReviewPage(workspace_);
    const auto framed = [this](auto* page) {
        return new AnalysisFrame(page->analysis(), workspace_.display, page);
    };
    moves_ = docks_.add("movesDock", tr("Moves"), new MovesPage(workspace_.game));
    tree_ = docks_.add("treeDock", tr("Move Tree"), treePage_);
    table_ = docks_.add("tableDock", tr("Table"), framed(table));
    compare_ = docks_.add("compareDock", tr("Compare"), framed(new ComparePage(workspace_)));
    review_ = docks_.add("reviewDock", tr("Review"), framed(review));

    for (const QDockWidget* dock : {tree_, table_, compare_, review_, moves_})
        ui_.docksMenu->addAction(dock->toggleViewAction());
    for (const QWidget* page : std::initializer_list<QWidget*>{game, treePage_, table}) {
        ui_.exportMenu->addSeparator();
        ui_.exportMenu->addActions(page->actions());
    }
    connect(game, &GamePage::reviewWanted, ui_.review, &QAction::trigger);
    connect(game, &GamePage::rematchWanted, ui_.rematch, &QAction::trigger);
    connect(game, &GamePage::backWanted, ui_.backToGame, &QAction::trigger);
    connect(review, &ReviewPage::retrying, this, &WindowLayout::showBoard);
    steppingPage_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    game->setFocus();
}

void WindowLayout::connectActions()
{
    connect(ui_.showBoard, &QAction::triggered, this, &WindowLayout::showBoard);
    connect(ui_.showStepping, &QAction::triggered, this, [this] { ui_.tabs->setCurrentWidget(steppingPage_); });
    for (const auto& [action, dock] : {std::pair(ui_.showTree, tree_),
                                       {ui_.showTable, table_},
                                       {ui_.showCompare, compare_},
                                       {ui_.review, review_}}) {
        connect(action, &QAction::triggered, this, [this, wanted = dock] {
            showDock(wanted);
            Docks::focus(*wanted);
        });
    }
    connect(ui_.showSearch, &QAction::triggered, this, [this] { showView("minimax"); });
    connect(ui_.backToGame, &QAction::triggered, this, [this] { ui_.tabs->currentWidget()->setFocus(); });
    connect(ui_.resetLayout, &QAction::triggered, this, [this] {
        showBoard();
        docks_.arrangeAsUsual();
    });
    connect(ui_.maximise, &QAction::toggled, this,
            [this](bool on) { on ? docks_.fillWindow() : docks_.bringBack(); });
#ifdef Q_OS_MACOS // There F11 shows the desktop.
    ui_.present->setShortcuts(QKeySequence::FullScreen);
#endif
    connect(ui_.present, &QAction::toggled, this, &WindowLayout::present);
    connect(ui_.tabs, &QTabWidget::currentChanged, this, &WindowLayout::makeWayForTab);
    connect(&workspace_.game, &GameController::replaced, this, [this] {
        if (!showsGame())
            showBoard();
    });
}

void WindowLayout::showView(const QString& name)
{
    using Mode = TreePage::Mode;
    const QHash<QString, Mode> treeModes{{"tree", Mode::Diagram},
                                         {"minimax", Mode::Minimax},
                                         {"alpha-beta", Mode::AlphaBeta},
                                         {"memoised", Mode::Memoised}};
    showBoard();
    if (name == u"stepping" || name == u"construction") {
        steppingPage_->reset();
        if (name == u"construction")
            steppingPage_->showConstruction();
        ui_.tabs->setCurrentWidget(steppingPage_);
    } else if (name == u"table" || name == u"compare") {
        showDock(name == u"table" ? table_ : compare_);
    } else {
        treePage_->setMode(treeModes.value(name));
        if (treeModes.contains(name) || tree_->isVisible())
            showDock(tree_);
    }
}

bool WindowLayout::showsGame() const
{
    return ui_.tabs->currentWidget() != steppingPage_;
}

void WindowLayout::showBoard()
{
    ui_.maximise->setChecked(false);
    ui_.tabs->setCurrentIndex(0);
    ui_.tabs->currentWidget()->setFocus();
}

void WindowLayout::showDock(QDockWidget* dock)
{
    ui_.tabs->setCurrentIndex(0);
    dock->show();
    dock->raise();
}

void WindowLayout::makeWayForTab()
{
    ui_.maximise->setChecked(false);
    ui_.maximise->setEnabled(showsGame());
    ui_.docksMenu->setEnabled(showsGame());
    // A hidden page must not keep the window wide.
    const auto policy = showsGame() ? QSizePolicy::Ignored : QSizePolicy::Preferred;
    steppingPage_->setSizePolicy(policy, policy);
    showsGame() ? docks_.bringBack() : docks_.hideAll();
    ui_.tabs->currentWidget()->setFocus();
}

void WindowLayout::present(bool presenting)
{
    constexpr double enlargement = 1.4;
    // The list of moves gives its room to the coins. Docks can only be changed while the board is in front.
    const int tab = ui_.tabs->currentIndex();
    showBoard();
    if (presenting) {
        remember();
        movesSetAside_ = moves_->isVisible();
        QFont large = fontSetAside_.emplace(QApplication::font());
        large.setPointSizeF(QFontInfo(large).pointSizeF() * enlargement);
        QApplication::setFont(large);
    } else {
        QApplication::setFont(std::exchange(fontSetAside_, std::nullopt).value());
    }
    moves_->setVisible(!presenting && movesSetAside_);
    ui_.tabs->setCurrentIndex(tab);
    window_.setWindowState(window_.windowState().setFlag(Qt::WindowFullScreen, presenting));
}

void WindowLayout::remember()
{
    if (fontSetAside_ || !window_.isVisible())
        return;
    QSettings settings;
    settings.setValue("geometry", window_.saveGeometry());
    settings.setValue("docks", docks_.state());
}

bool WindowLayout::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Close)
        remember();
    return false;
}

} // namespace ws
