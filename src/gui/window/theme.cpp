#include "gui/window/theme.h"

#include "gui/common/flat_style.h"
#include "gui/common/look.h"

#include <QApplication>

namespace ws {
namespace {

QPalette paletteOf(Theme theme)
{
    const auto either = [theme](QRgb light, QRgb dark) { return QColor(theme == Theme::Dark ? dark : light); };
    QPalette palette(either(0xffffff, 0x1b1e22), either(0xf5f6f8, 0x25292e));
    palette.setColor(QPalette::Base, either(0xffffff, 0x1b1e22));
    palette.setColor(QPalette::AlternateBase, either(0xf5f6f7, 0x25282d));
    palette.setColor(QPalette::Highlight, either(0x2264c7, 0x3f7fd4));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Midlight, either(0xe2e5e9, 0x383d44));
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
    const QString base = theme == Theme::System ? systemStyle : QStringLiteral("fusion");
    if (const auto* flat = qobject_cast<FlatStyle*>(QApplication::style());
        !flat || flat->baseStyle()->name() != base)
        QApplication::setStyle(new FlatStyle(base));
    if (theme == Theme::System) {
        QApplication::setPalette(QPalette());
        theme = Look::of(QApplication::palette(), {}).dark ? Theme::Dark : Theme::Light;
    }
    QApplication::setPalette(paletteOf(theme));
}

} // namespace ws
