#include "gui/window/theme.h"

#include <QApplication>
#include <QStyle>

namespace ws {
namespace {

QPalette paletteOf(Theme theme)
{
    const auto either = [theme](QRgb light, QRgb dark) { return QColor(theme == Theme::Dark ? dark : light); };
    QPalette palette(either(0xf4f4f2, 0x3c4047), either(0xf0f0ee, 0x31353b));
    palette.setColor(QPalette::Base, either(0xffffff, 0x1a1c1f));
    palette.setColor(QPalette::AlternateBase, either(0xf5f6f7, 0x25282d));
    palette.setColor(QPalette::Highlight, either(0x2a6fc4, 0x3b76c0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, either(0x1c62b9, 0x7cb7ff));
    palette.setColor(QPalette::PlaceholderText, either(0x70757a, 0x9298a0));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, either(0x1d2125, 0xe9ebee));
        palette.setColor(QPalette::Disabled, role, either(0xa0a3a7, 0x747980));
    }
    palette.setColor(QPalette::Disabled, QPalette::Light, palette.color(QPalette::Window));
    return palette;
}

} // namespace

void applyTheme(Theme theme)
{
    // The native styles of Windows and macOS ignore parts of a palette, and Fusion doesn't.
    static const QString systemStyle = QApplication::style()->name();
    const QString style = theme == Theme::System ? systemStyle : QStringLiteral("fusion");
    if (QApplication::style()->name() != style)
        QApplication::setStyle(style);
    QApplication::setPalette(theme == Theme::System ? QPalette() : paletteOf(theme));
}

} // namespace ws
