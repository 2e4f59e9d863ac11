#include "gui/board/board_layout.h"

#include "gui/board/coin_painter.h"

namespace ws {
namespace {

BoardLayout::Tray layOutTray(const QRectF& whole, double unit, const Row& row, std::span<const int> taken)
{
    const QRectF inner = whole.adjusted(unit, 0.5 * unit, -unit, -0.4 * unit);
    BoardLayout::Tray tray;
    tray.whole = whole;
    tray.name = {inner.topLeft(), QSizeF(6.6 * unit, 1.5 * unit)};
    tray.seat = {QPointF(inner.left() - 0.35 * unit, tray.name.bottom()),
                 QPointF(tray.name.right(), inner.bottom())};
    tray.total = {QPointF(inner.right() - 6 * unit, inner.top() - 0.2 * unit),
                  inner.bottomRight() - QPointF(0, 0.9 * unit)};
    tray.count = {tray.total.bottomLeft(), inner.bottomRight()};

    // The latest coins lie side by side and the rest in a pile, so that no amount is partly hidden.
    constexpr int mostUnderPile = 3;
    const double largest = 0.8 * whole.height();
    const double step = 0.04 * largest;
    const double left = tray.name.right() + 0.3 * unit + largest / 2;
    const double room = std::max(0.0, tray.total.left() - largest / 2 - left);
    const int spread = 1 + static_cast<int>(room / (0.9 * largest));
    const double pitch = std::min(0.96 * largest, room / std::max(1, spread - 1));
    const int shown = std::min(static_cast<int>(taken.size()), spread + mostUnderPile);
    int place = std::min(0, spread - shown); // Below 0 it is under the top of the pile.
    for (const int index : taken.last(shown)) {
        const QPointF centre(left + place * (place < 0 ? step : pitch), whole.center().y() - 1);
        const double share = CoinFace::of(row, index).millimetres() / largestCoinMillimetres;
        tray.coins.push_back({index, centre, largest * share});
        ++place;
    }
    return tray;
}

} // namespace

BoardLayout::BoardLayout(const BoardState& state, QSizeF size)
    : bounds({}, size), unit(std::max(4.0, std::min(size.height() / 31, size.width() / 31)))
{
    const Row& dealt = *state.row;
    const QRectF inner = bounds.adjusted(0.7 * unit, 0.7 * unit, -0.7 * unit, -0.7 * unit);
    const QSizeF traySize(inner.width(), 3.9 * unit);
    for (const Player player : bothPlayers) {
        const double top = player == state.style.viewer() ? inner.bottom() - traySize.height() : inner.top();
        trays[player] = layOutTray({{inner.left(), top}, traySize}, unit, dealt, state.taken[player]);
    }

    // The felt is filled from the top down, one band after another.
    QRectF felt =
        inner.adjusted(0.5 * unit, traySize.height() + 0.3 * unit, -0.5 * unit, -traySize.height() - 0.5 * unit);
    double y = felt.top();
    const auto band = [&](double units, double width = 1000) {
        const double wide = std::min(felt.width(), width * unit);
        return QRectF(felt.center().x() - wide / 2, std::exchange(y, y + units * unit), wide, units * unit);
    };
    if (state.showsResult()) {
        const double starsHeight = state.stars ? 3 : 0;
        const double detailHeight = state.style.you || !state.speech.detail.isEmpty() ? 2.6 : 0;
        const double height = 11.9 + starsHeight + detailHeight;
        y = felt.center().y() - height * unit / 2;
        card = {felt.center().x() - 14 * unit, y, 28 * unit, height * unit};
        felt = card.adjusted(unit, 0, -unit, 0);
        band(0.8);
        title = band(1.2);
        headline = band(3.4);
        stars = band(starsHeight);
        detail = band(detailHeight);
        race = band(1.6, 20);
        goal = band(1.9);
        buttons = band(2);
        return;
    }
    const double spare = felt.height() / unit - 9.6;
    const double rowHeight = std::min(spare, dealt.rules().info().circular ? 20.0 : 13.0);
    band((spare - rowHeight) / 2);
    title = band(1.1);
    headline = band(1.8);
    detail = band(1.9);
    rowArea = band(rowHeight - 0.3);
    band(0.3);
    race = band(1.4, 24);
    goal = band(1.5);
    buttons = band(1.9);

    row = dealt.size() <= BoardState::mostCoinsShown ? CoinPlaces::whole(dealt, rowArea)
                                                     : CoinPlaces::ends(dealt, state.position.stretch, rowArea);
    for (const Move move : state.position.choices(dealt)) {
        if (const CoinPlace* place = row.find(dealt.placeOf(state.position.take(dealt, move).key())))
            offers.push_back({move, *place});
    }
}

End BoardLayout::endTowards(End arrow) const
{
    const bool crossed = row.shape == CoinPlaces::Shape::Ring && offers.size() == 2 &&
                         offers[0].coin.centre.x() > offers[1].coin.centre.x() + 1;
    return crossed == (arrow == End::Left) ? End::Right : End::Left;
}

std::vector<CoinPlace> BoardLayout::coins(const BoardState& state) const
{
    std::vector<CoinPlace> all;
    std::ranges::copy_if(row.places, std::back_inserter(all), [&](const CoinPlace& place) {
        return state.row->holds(state.position.stretch, place.index);
    });
    for (const Tray& tray : trays.values)
        all.insert(all.end(), tray.coins.begin(), tray.coins.end());
    return all;
}

} // namespace ws
