#include "gui/common/caption.h"

#include <QAccessible>
#include <QEvent>

namespace ws {

Caption::Caption(QWidget* parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setMinimumWidth(1); // One long word must not widen the window.
}

int Caption::heightForWidth(int width) const
{
    return std::max(QLabel::heightForWidth(width), lines_ * (fontMetrics().lineSpacing() + 1));
}

bool Caption::event(QEvent* event)
{
    if (textScale_ > 0 && event->type() == QEvent::Polish) {
        parentWidget()->installEventFilter(this);
        scaleFont();
    }
    return QLabel::event(event);
}

bool Caption::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        scaleFont();
    return false;
}

void Caption::scaleFont()
{
    QFont heading = parentWidget()->font();
    heading.setPointSizeF(QFontInfo(heading).pointSizeF() * textScale_);
    heading.setBold(true);
    setFont(heading);
}

void announce(QWidget& widget, const QString& text)
{
    if (widget.accessibleDescription() == text)
        return;
    // Linux's screen readers speak a new description of the widget that has focus. Others need an announcement.
    widget.setAccessibleDescription(text);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    if (widget.hasFocus()) {
        QAccessibleAnnouncementEvent event(&widget, text);
        QAccessible::updateAccessibility(&event);
    }
#endif
}

void alert(QWidget& source, const QString& text)
{
    source.setAccessibleName(text);
    QWidget* focused = source.window()->focusWidget();
    announce(focused != nullptr ? *focused : source, text);
}

} // namespace ws
