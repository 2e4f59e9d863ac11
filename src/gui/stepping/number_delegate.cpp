#include "gui/stepping/number_delegate.h"

#include "control/stepping/number_page_model.h"
#include "formats/number_text.h"
#include "gui/common/look.h"

#include <QPainter>

namespace ws {

void NumberDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    painter->fillRect(option.rect, option.palette.window()); // Over the view's own mark of the selection.
    const QString number = index.data().toString();
    if (number.isEmpty())
        return;
    const Look look = Look::of(*option.widget);
    const bool isTile = index.model()->columnCount() > 1;
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const double gap = isTile ? 3 : 1;
    const QRectF card = QRectF(option.rect).adjusted(gap, gap, -gap, -gap);
    const QColor ink = selected ? look.paper : look.text;
    const QColor faint = selected ? look.paper : look.faint;

    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(look.played, 2.5) : QPen(look.line, 1));
    painter->setBrush(selected ? look.player[Player::First] : look.paper);
    painter->drawRoundedRect(card, 2 * gap + 1, 2 * gap + 1);

    const auto fitted = [&](const QString& text, double width, const QFont& font) {
        const QFontMetricsF metrics(font);
        const double each = std::max(metrics.horizontalAdvance(u'0'), metrics.horizontalAdvance(text.right(8)) / 8);
        return shortened(text, std::max(4, static_cast<int>(width / each)));
    };
    const QString place = index.data(NumberPageModel::indexRole).toString();
    if (isTile) {
        const QRectF inner = card.adjusted(5, 1, -5, -1);
        const double small = std::max(0.72 * look.em, 0.2 * card.height());
        look.write(*painter, inner, fitted(place, inner.width(), look.font(small)), faint, small,
                   Qt::AlignLeft | Qt::AlignTop);
        look.write(*painter, inner.adjusted(0, 0.8 * small, 0, 0), number, ink, 0.38 * card.height(),
                   Qt::AlignCenter, true);
    } else {
        const QRectF left(card.left() + 8, card.top(), std::min(0.22 * card.width(), 9 * look.em), card.height());
        const QRectF right(left.topRight() + QPointF(8, 0), card.bottomRight() - QPointF(8, 0));
        look.write(*painter, left, fitted(place, left.width(), look.font(0.85 * look.em)), faint, 0.85 * look.em,
                   alignLeft);
        look.write(*painter, right, fitted(number, right.width() - look.em, look.font(look.em)), ink, look.em,
                   alignLeft);
    }
    painter->restore();
}

} // namespace ws
