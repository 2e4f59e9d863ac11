#include "gui/window/docks.h"

#include "gui/tree/tree_canvas.h"

#include <QAbstractItemView>
#include <QDockWidget>
#include <QEvent>
#include <QMainWindow>
#include <QTabBar>
#include <QVBoxLayout>

namespace ws {

Docks::Docks(QMainWindow& window) : window_(window)
{
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    window.installEventFilter(this);
}

QDockWidget* Docks::add(const char* name, const QString& title, QWidget* page)
{
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName(name);
    dock->setWidget(new QWidget);
    auto* holder = new QVBoxLayout(dock->widget());
    holder->setContentsMargins({});
    holder->addWidget(page);
    // Qt only moves a dock aside when another's tab is in front. Its page must stop working and taking the focus.
    page->hide();
    connect(dock, &QDockWidget::visibilityChanged, page, &QWidget::setVisible);
    dock->installEventFilter(this);
    docks_ << dock;
    return dock;
}

void Docks::arrangeAsUsual()
{
    QDockWidget* const strip = docks_[0];
    QDockWidget* const front = docks_[1];
    for (QDockWidget* dock : std::as_const(docks_)) {
        dock->setFloating(false);
        window_.addDockWidget(dock == strip ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea, dock);
        if (dock != strip && dock != front)
            window_.tabifyDockWidget(front, dock);
        dock->show();
    }
    front->raise();
    window_.resizeDocks({front}, {window_.width() * 3 / 8}, Qt::Horizontal);
    window_.resizeDocks({strip}, {1}, Qt::Vertical);
}

// Not a focus proxy, which would make Tab skip the tools above the view.
void Docks::focus(const QDockWidget& dock)
{
    for (QWidget* child : dock.findChildren<QWidget*>()) {
        if (child->isVisible() && (qobject_cast<QAbstractItemView*>(child) || qobject_cast<TreeCanvas*>(child))) {
            child->setFocus(Qt::ShortcutFocusReason);
            return;
        }
    }
}

void Docks::hideAll()
{
    setAside_ = window_.saveState();
    for (QDockWidget* dock : std::as_const(docks_))
        dock->hide();
    enableTabBars(false);
}

void Docks::fillWindow()
{
    setAside_ = window_.saveState();
    docks_[0]->hide();
    if (std::ranges::none_of(docks_, &QWidget::isVisible))
        docks_[1]->show();
    window_.centralWidget()->hide();
}

void Docks::bringBack()
{
    window_.centralWidget()->show();
    window_.restoreState(std::exchange(setAside_, std::nullopt).value());
    enableTabBars(true);
}

QByteArray Docks::state() const
{
    return setAside_ ? *setAside_ : window_.saveState();
}

bool Docks::eventFilter(QObject*, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Move || type == QEvent::Resize || type == QEvent::Show || type == QEvent::Hide)
        emit rearranged();
    return false;
}

/// Qt leaves the hidden docks' tab bar off screen, where Tab would still stop.
void Docks::enableTabBars(bool enabled)
{
    for (QTabBar* bar : window_.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly))
        bar->setEnabled(enabled);
}

} // namespace ws
