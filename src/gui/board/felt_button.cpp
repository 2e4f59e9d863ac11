#include "gui/board/felt_button.h"

#include "gui/board/felt.h"

#include <QPainter>

namespace ws {
namespace {
constexpr double textShare = 0.44;
} // namespace

FeltButton::FeltButton(const QString& name, const QString& text, QWidget* board) : QPushButton(text, board)
{
    setObjectName(name);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    hide();
}

double FeltButton::widthAt(double height) const
{
    const QFontMetricsF metrics(Look::of(*this).font(textShare * height, isDefault()));
    return std::max(2.8 * height, metrics.horizontalAdvance(text()) + 1.1 * height);
}

void FeltButton::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF face = QRectF(rect()).adjusted(1, 1, -1, -1);
    const bool touched = underMouse() || isDown();
    painter.setPen(hasFocus() ? QPen(QColor(felt::chalk), 2) : QPen(felt::softChalk(isDefault() ? 0 : 0.3), 1));
    painter.setBrush(isDefault() ? QColor(felt::brass).lighter(touched ? 112 : 100)
                                 : withAlpha(Qt::black, touched ? 0.1 : 0.28));
    painter.drawRoundedRect(face, face.height() / 4.5, face.height() / 4.5);
    Look::of(*this).write(painter, face.adjusted(4, 0, -4, 0), text(),
                          QColor(isDefault() ? felt::inkOnBrass : felt::chalk), textShare * height(),
                          Qt::AlignCenter, isDefault());
}

} // namespace ws
