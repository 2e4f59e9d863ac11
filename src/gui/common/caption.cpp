#include "gui/common/caption.h"

#include "gui/common/look.h"

#include <QAccessible>
#include <QEvent>

#include <array>

namespace ws {

Caption::Caption(QWidget* parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setMinimumWidth(1); // One long word must not widen the window.
}

void Caption::setTone(Tone tone)
{
    tone_ = tone;
    setForegroundRole(QPalette::WindowText);
    applyTone();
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
    if (tone_ && event->type() == QEvent::PaletteChange)
        applyTone();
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

void Caption::applyTone()
{
    const Look look = Look::of(*this);
    const QColor colour = std::array{look.text, look.faint, look.good, look.bad}[static_cast<int>(*tone_)];
    if (palette().color(QPalette::WindowText) == colour)
        return;
    QPalette toned;
    toned.setColor(QPalette::WindowText, colour);
    setPalette(toned);
}

void announce(QWidget& widget, const QString& text)
{
    if (widget.accessibleDescription() == text)
        return;
    // On Linux, a screen reader speaks a new description of the widget that has the focus.
    widget.setAccessibleDescription(text);
#if (defined(Q_OS_WIN) || defined(Q_OS_MACOS)) && QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    if (QAccessibleAnnouncementEvent event(&widget, text); widget.hasFocus())
        QAccessible::updateAccessibility(&event);
#elif defined(Q_OS_WIN) // Older bridges drop a description, but turn a new value that is text into a notification.
    if (QAccessibleValueChangeEvent event(&widget, text); widget.hasFocus())
        QAccessible::updateAccessibility(&event);
#endif
}

void announceAgain(QWidget& widget, const QString& text)
{
    announce(widget, widget.accessibleDescription() == text ? text + u' ' : text);
}

void alert(QWidget& source, const QString& text)
{
    source.setAccessibleName(text);
    QWidget* focused = source.window()->focusWidget();
    announce(focused != nullptr ? *focused : source, text);
}

} // namespace ws
