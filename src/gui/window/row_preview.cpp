#include "gui/window/row_preview.h"

#include "formats/words/wording.h"
#include "gui/board/coin_painter.h"

#include <QPainter>

namespace ws {

void RowPreview::setRow(RowPtr row)
{
    row_ = std::move(row);
    setAccessibleDescription(row_ ? Wording::coins(*row_, row_->whole(), 20) : QString());
    update();
}

void RowPreview::draw(QPainter& painter, const Look& look)
{
    if (!row_)
        return;
    const double pitch = std::min(sheet().height(),
                                  std::max(2.6 * look.em, std::min(4.2 * look.em, sheet().width() / row_->size())));
    const int places = std::min(row_->size(), static_cast<int>(sheet().width() / pitch + 0.01));
    for (int index = 0; index < places; ++index) {
        const QPointF centre = sheet().center() + QPointF((index + 0.5 - places / 2.0) * pitch, -2);
        const CoinFace coin = CoinFace::of(*row_, index);
        if (index + 1 == places && places < row_->size())
            look.write(painter, {centre - QPointF(pitch, pitch) / 2, QSizeF(pitch, pitch)}, "…", look.text,
                       2 * look.em);
        else
            stampCoin(painter, look, coin, centre, pitch * coin.millimetres() / largestCoinMillimetres);
    }
}

} // namespace ws
