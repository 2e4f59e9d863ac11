#include "gui/window/side_dock.h"

#include "gui/tree/tree_canvas.h"

#include <QAbstractItemView>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QMainWindow>
#include <QStackedWidget>
#include <QTabBar>

namespace ws {
namespace {

void leaveFocusOnClick(QWidget& page)
{
    for (QWidget* child : page.findChildren<QWidget*>()) {
        if ((child->focusPolicy() & Qt::TabFocus) != 0)
            child->setFocusPolicy(Qt::TabFocus);
    }
}

QFrame* newRule()
{
    auto* rule = new QFrame;
    rule->setFixedHeight(1);
    rule->setBackgroundRole(QPalette::Midlight);
    rule->setAutoFillBackground(true);
    return rule;
}

} // namespace

SideDock::SideDock(QMainWindow& window, QWidget* foot)
    : QDockWidget(tr("Analysis"), &window), window_(window), tabs_(new QTabBar), pages_(new QStackedWidget)
{
    setObjectName("analysisDock");
    setAllowedAreas(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea);
    if (QGuiApplication::platformName().startsWith(u"wayland")) // There a floating dock can't be dragged back.
        setFeatures(DockWidgetClosable);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    tabs_->setAccessibleName(tr("Analysis"));
    tabs_->setExpanding(false);
    tabs_->setFocusPolicy(Qt::TabFocus);
    connect(tabs_, &QTabBar::currentChanged, pages_, &QStackedWidget::setCurrentIndex);

    // The room beside the tabs is the handle by which the dock is dragged.
    auto* title = new QWidget;
    auto* titleLayout = new QHBoxLayout(title);
    titleLayout->setContentsMargins(6, 0, 6, 0);
    titleLayout->addWidget(tabs_);
    titleLayout->addStretch();
    setTitleBarWidget(title);

    setWidget(new QWidget);
    auto* layout = new QVBoxLayout(widget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(newRule());
    layout->addWidget(pages_, 1);
    layout->addWidget(newRule());
    layout->addWidget(foot);
    leaveFocusOnClick(*foot);
    window.installEventFilter(this);
    dockAsUsual();
}

LatePage<QWidget>& SideDock::addPage(const QString& title, const std::function<QWidget*()>& build)
{
    auto* late = new LatePage<QWidget>([build] {
        QWidget* page = build();
        leaveFocusOnClick(*page);
        page->setBackgroundRole(QPalette::Base);
        return page;
    });
    pages_->addWidget(late);
    tabs_->addTab(title);
    tabs_->updateGeometry(); // A hidden tab bar doesn't tell its layout that it has grown.
    return *late;
}

int SideDock::page() const
{
    return tabs_->currentIndex();
}

void SideDock::showPage(int index)
{
    tabs_->setCurrentIndex(index);
}

// Not a focus proxy, which would make Tab skip the tools above the view.
void SideDock::focusPage() const
{
    for (QWidget* child : pages_->currentWidget()->findChildren<QWidget*>()) {
        if (child->isVisible() && (qobject_cast<QAbstractItemView*>(child) || qobject_cast<TreeCanvas*>(child))) {
            child->setFocus(Qt::ShortcutFocusReason);
            return;
        }
    }
}

void SideDock::dockAsUsual()
{
    setFloating(false);
    window_.addDockWidget(Qt::RightDockWidgetArea, this);
    setShare(usualShare);
}

void SideDock::setShare(double share)
{
    share_ = std::clamp(share, 0.15, 0.85);
    keepShare();
}

bool SideDock::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == &window_ && event->type() == QEvent::Resize)
        keepShare();
    return false;
}

void SideDock::resizeEvent(QResizeEvent* event)
{
    QDockWidget::resizeEvent(event);
    const bool dragged = QGuiApplication::mouseButtons() == Qt::LeftButton && window_.width() == sharedWidth_ &&
                         window_.cursor().shape() == Qt::SplitHCursor;
    if (dragged && !isFloating())
        share_ = 1.0 * width() / window_.width();
}

void SideDock::showEvent(QShowEvent* event)
{
    QDockWidget::showEvent(event);
    QMetaObject::invokeMethod(this, &SideDock::keepShare, Qt::QueuedConnection);
}

void SideDock::keepShare()
{
    sharedWidth_ = window_.width();
    if (!isFloating())
        window_.resizeDocks({this}, {qRound(share_ * sharedWidth_)}, Qt::Horizontal);
}

} // namespace ws
