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
#include <QTabBar>

namespace ws {
namespace {

/// Not a focus proxy, which would make Tab skip the tools above the view.
void focusMainView(const QDockWidget& dock)
{
    for (QWidget* child : dock.findChildren<QWidget*>()) {
        if (child->isVisible() && (qobject_cast<QAbstractItemView*>(child) || qobject_cast<TreeCanvas*>(child))) {
            child->setFocus(Qt::ShortcutFocusReason);
            return;
        }
    }
}

} // namespace

WindowLayout::WindowLayout(Workspace& workspace, QMainWindow& window, Ui::MainWindow& ui, Exporter& exporter)
    : workspace_(workspace), window_(window), ui_(ui)
{
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    buildPages(exporter);
    connectActions();

    if (!window.restoreGeometry(workspace.preferences.value("geometry").toByteArray()))
        window.resize(QSize(1280, 720).boundedTo(window.screen()->availableSize()));
    arrangeAsUsual();
    window.restoreState(workspace.preferences.value("docks").toByteArray());

    rememberSoon_.setSingleShot(true);
    rememberSoon_.setInterval(400);
    connect(&rememberSoon_, &QTimer::timeout, this, &WindowLayout::remember);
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
    moves_ = addDock("movesDock", tr("Moves"), new MovesPage(workspace_.game));
    tree_ = addDock("treeDock", tr("Move Tree"), treePage_);
    table_ = addDock("tableDock", tr("Table"), framed(table));
    compare_ = addDock("compareDock", tr("Compare"), framed(new ComparePage(workspace_)));
    review_ = addDock("reviewDock", tr("Review"), framed(review));

    for (const QWidget* page : std::initializer_list<QWidget*>{game, treePage_, table}) {
        ui_.exportMenu->addSeparator();
        ui_.exportMenu->addActions(page->actions());
    }
    connect(game, &GamePage::reviewWanted, ui_.review, &QAction::trigger);
    connect(review, &ReviewPage::retrying, this, &WindowLayout::showBoard);
    game->setFocus();
}

QDockWidget* WindowLayout::addDock(const char* name, const QString& title, QWidget* page)
{
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName(name);
    dock->setWidget(new QWidget);
    auto* holder = new QVBoxLayout(dock->widget());
    holder->setContentsMargins({});
    holder->addWidget(page);
    // Qt only moves a dock aside when another's tab is in front. Its page must stop working and taking the focus.
    connect(dock, &QDockWidget::visibilityChanged, page, &QWidget::setVisible);
    dock->installEventFilter(this);
    ui_.docksMenu->addAction(dock->toggleViewAction());
    docks_ << dock;
    return dock;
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
            focusMainView(*wanted);
        });
    }
    connect(ui_.showSearch, &QAction::triggered, this, [this] { showView("minimax"); });
    connect(ui_.backToGame, &QAction::triggered, this, [this] { ui_.tabs->currentWidget()->setFocus(); });
    connect(ui_.resetLayout, &QAction::triggered, this, [this] {
        showBoard();
        arrangeAsUsual();
    });
    connect(ui_.maximise, &QAction::toggled, this, &WindowLayout::maximiseDocks);
    connect(ui_.present, &QAction::toggled, this, &WindowLayout::present);
    connect(ui_.tabs, &QTabWidget::currentChanged, this, &WindowLayout::makeWayForTab);
    connect(&workspace_.game, &GameController::replaced, this, [this] {
        if (!showsGame())
            showBoard();
    });
}

void WindowLayout::arrangeAsUsual()
{
    for (QDockWidget* dock : std::as_const(docks_)) {
        dock->setFloating(false);
        window_.addDockWidget(dock == moves_ ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea, dock);
        if (dock != moves_ && dock != tree_)
            window_.tabifyDockWidget(tree_, dock);
        dock->show();
    }
    tree_->raise();
    window_.resizeDocks({tree_}, {window_.width() * 3 / 8}, Qt::Horizontal);
    window_.resizeDocks({moves_}, {1}, Qt::Vertical);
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
    if (showsGame()) {
        window_.restoreState(std::exchange(docksSetAside_, std::nullopt).value());
    } else {
        docksSetAside_ = window_.saveState();
        for (QDockWidget* dock : std::as_const(docks_))
            dock->hide();
    }
    // Qt leaves the hidden docks' tab bar off screen, where Tab would still stop.
    for (QTabBar* bar : window_.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly))
        bar->setEnabled(showsGame());
    ui_.tabs->currentWidget()->setFocus();
}

void WindowLayout::maximiseDocks(bool maximised)
{
    if (maximised) {
        docksSetAside_ = window_.saveState();
        moves_->hide();
        if (std::ranges::none_of(docks_, &QWidget::isVisible))
            tree_->show();
    }
    ui_.centre->setVisible(!maximised);
    if (!maximised)
        window_.restoreState(std::exchange(docksSetAside_, std::nullopt).value());
}

void WindowLayout::present(bool presenting)
{
    constexpr double enlargement = 1.4;
    if (presenting)
        remember();
    // The list of moves gives its room to the coins. Docks can only be changed while the board is in front.
    const int tab = ui_.tabs->currentIndex();
    showBoard();
    if (presenting)
        movesSetAside_ = moves_->isVisible();
    moves_->setVisible(!presenting && movesSetAside_);
    ui_.tabs->setCurrentIndex(tab);
    if (presenting) {
        QFont large = fontSetAside_.emplace(QApplication::font());
        large.setPointSizeF(QFontInfo(large).pointSizeF() * enlargement);
        QApplication::setFont(large);
    } else {
        QApplication::setFont(std::exchange(fontSetAside_, std::nullopt).value());
    }
    window_.setWindowState(window_.windowState().setFlag(Qt::WindowFullScreen, presenting));
}

void WindowLayout::remember()
{
    if (fontSetAside_ || !window_.isVisible())
        return;
    workspace_.preferences.set("geometry", window_.saveGeometry());
    workspace_.preferences.set("docks", docksSetAside_ ? *docksSetAside_ : window_.saveState());
}

bool WindowLayout::eventFilter(QObject*, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Close)
        remember();
    if (type == QEvent::Move || type == QEvent::Resize || type == QEvent::Show || type == QEvent::Hide)
        rememberSoon_.start();
    return false;
}

} // namespace ws
