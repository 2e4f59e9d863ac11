#include "gui/my_games/kept_game_delegate.h"

#include "control/storage/my_games_model.h"
#include "gui/board/coin_painter.h"
#include "gui/common/icons.h"
#include "gui/common/look.h"

#include <QAbstractItemView>
#include <QPainter>

namespace ws {
namespace {

void paintCoins(QPainter& painter, const Look& look, const GameSummary& summary, const QRectF& area)
{
    const double pitch = 1.06 * area.height();
    const int places = std::max(2, static_cast<int>(area.width() / pitch));
    const Row row(summary.firstCoins, summary.unit);
    int shown = static_cast<int>(summary.firstCoins.size());
    if (summary.coinCount > std::min(shown, places))
        shown = std::min(shown, places - 2); // Leaves room to count the rest.
    for (int index = 0; index < shown; ++index)
        stampCoin(painter, look, CoinFace::of(row, index), {area.left() + (index + 0.5) * pitch, area.center().y()},
                  area.height());
    if (shown < summary.coinCount)
        look.write(painter, area.adjusted(shown * pitch + 0.4 * look.em, 0, 0, 0),
                   u'+' + grouped(summary.coinCount - shown), look.faint, look.em, alignLeft);
}

} // namespace

QRect KeptGameDelegate::binIn(const QRect& row)
{
    const int side = row.height() / 2;
    return {row.right() - side - side / 4, row.center().y() - side / 2, side, side};
}

QSize KeptGameDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const
{
    return {0, 5 * option.fontMetrics.height()};
}

void KeptGameDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const ListedGame game = MyGamesModel::gameAt(index);
    const Look look = Look::of(*option.widget);
    const QRectF card = QRectF(option.rect).adjusted(4, 3, -4, -3);
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
    const QColor blue = look.player[Player::First];

    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(selected ? QPen(blue, 2) : QPen(look.line, 1));
    painter->setBrush(look.tint(blue, hovered ? 0.1 : 0));
    painter->drawRoundedRect(card, 7, 7);

    const QRect bin = binIn(option.rect);
    const QRectF inner(card.topLeft() + QPointF(0.8, 0.55) * look.em,
                       QPointF(bin.left() - 0.8 * look.em, card.bottom() - 0.4 * look.em));
    const QRectF top = inner.adjusted(0, 0, 0, -1.8 * look.em);
    const QRectF bottom = inner.adjusted(0, inner.height() - 1.4 * look.em, 0, 0);
    const double split = 0.64 * inner.width();
    const auto leftOf = [&](const QRectF& line) { return line.adjusted(0, 0, split - inner.width(), 0); };
    const auto rightOf = [&](const QRectF& line) { return line.adjusted(split, 0, 0, 0); };

    if (game.summary)
        paintCoins(*painter, look, *game.summary, leftOf(top));
    else
        look.write(*painter, top, MyGamesModel::coinsText(game), look.bad, look.em, alignLeft);
    const QString details =
        option.fontMetrics.elidedText(MyGamesModel::detailsText(game), Qt::ElideRight, qRound(split));
    look.write(*painter, leftOf(bottom), details, look.faint, look.em, alignLeft);
    look.write(*painter, rightOf(top), MyGamesModel::standingText(game), look.text, 1.1 * look.em, alignRight,
               true);
    look.write(*painter, rightOf(bottom), MyGamesModel::dateText(game), game.unsaved ? look.bad : look.faint,
               look.em, alignRight);
    painter->setOpacity(hovered || selected ? 1 : 0.45);
    icon(Glyph::Bin)
        .paint(painter, bin.adjusted(bin.width() / 4, bin.width() / 4, -bin.width() / 4, -bin.width() / 4));
    painter->restore();
}

} // namespace ws
