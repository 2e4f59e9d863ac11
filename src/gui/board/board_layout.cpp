#include "gui/board/board_layout.h"

#include "gui/board/coin_painter.h"

namespace ws {
namespace {

constexpr double spacingMillimetres = 3;

double millimetresAt(const Row& row, int index)
{
    return coinMillimetres(row[index], row.unit());
}

BoardLayout::Tray layOutTray(const QRectF& whole, double unit, const Row& row, std::span<const int> taken)
{
    const QRectF inner = whole.adjusted(0.9 * unit, 0.55 * unit, -0.9 * unit, -0.4 * unit);
    BoardLayout::Tray tray;
    tray.whole = whole;
    tray.name = {inner.left(), inner.top(), 4.7 * unit, 1.5 * unit};
    tray.seat = {tray.name.right() + 0.2 * unit, inner.top(), 6.3 * unit, 1.5 * unit};
    tray.description = {tray.name.bottomLeft(), QPointF(tray.seat.right() + 2.4 * unit, inner.bottom())};
    tray.total = {inner.right() - 6 * unit, whole.top(), 6 * unit, whole.height()};

    const double largest = 0.8 * whole.height();
    const double left = tray.description.right() + 0.4 * unit + largest / 2;
    const double room = std::max(0.0, tray.total.left() - largest / 2 - left);
    taken = taken.last(std::min(taken.size(), static_cast<std::size_t>(1 + room / (0.4 * largest))));
    const double pitch = std::min(0.94 * largest, room / std::max(1.0, static_cast<double>(taken.size()) - 1));
    for (const int index : taken) {
        const QPointF centre(left + pitch * static_cast<double>(tray.coins.size()), whole.center().y() - 1);
        tray.coins.push_back({index, centre, largest * millimetresAt(row, index) / largestCoinMillimetres});
    }
    return tray;
}

void placeWholeRow(BoardLayout& layout, const Row& row)
{
    double length = -spacingMillimetres;
    for (int index = 0; index < row.size(); ++index)
        length += millimetresAt(row, index) + spacingMillimetres;
    const double scale = std::min(layout.row.width() / length, layout.row.height() / largestCoinMillimetres);
    double x = layout.row.center().x() - scale * length / 2;
    for (int index = 0; index < row.size(); ++index) {
        const double diameter = scale * millimetresAt(row, index);
        layout.places.push_back({index, {x + diameter / 2, layout.row.center().y()}, diameter});
        x += diameter + scale * spacingMillimetres;
    }
}

void placeEnds(BoardLayout& layout, const Row& row, Stretch left, int capacity)
{
    const double pitch = layout.row.width() / capacity;
    const double scale = std::min(pitch, layout.row.height()) / largestCoinMillimetres;
    const auto place = [&](int index, double column) {
        const QPointF centre(layout.row.left() + (column + 0.5) * pitch, layout.row.center().y());
        layout.places.push_back({row.placeOf(index), centre, scale * millimetresAt(row, index)});
    };
    if (left.size() <= capacity) {
        for (int i = 0; i < left.size(); ++i)
            place(left.begin + i, (capacity - left.size()) / 2.0 + i);
        return;
    }
    const int atEachEnd = (capacity - 2) / 2;
    for (int i = 0; i < atEachEnd; ++i)
        place(left.begin + i, i);
    for (int i = atEachEnd; i > 0; --i)
        place(left.end - i, capacity - i);
    layout.gap = layout.row.adjusted(atEachEnd * pitch, 0, -atEachEnd * pitch, 0);
    layout.coinsInGap = left.size() - 2 * atEachEnd;
}

} // namespace

BoardLayout::BoardLayout(const BoardState& state, QSizeF size, double em)
    : bounds({}, size), unit(std::max(4.0, std::min({size.height() / 22, size.width() / 38, 1.5 * em})))
{
    const QRectF inner = bounds.adjusted(0.8 * unit, 0.7 * unit, -0.8 * unit, -0.7 * unit);
    const QSizeF traySize(inner.width(), 4 * unit);
    for (const Player player : bothPlayers) {
        const double top = player == Player::First ? inner.bottom() - traySize.height() : inner.top();
        trays[player] = layOutTray({{inner.left(), top}, traySize}, unit, *state.row, state.taken[player]);
    }

    const QRectF felt = inner.adjusted(0.4 * unit, traySize.height(), -0.4 * unit, -traySize.height());
    const double rowHeight = std::clamp(felt.height() - 8 * unit, unit, 8 * unit);
    const double spare = std::max(0.0, felt.height() - rowHeight - 8 * unit);
    value = {felt.center().x() - 5.5 * unit, felt.top() + 0.5 * unit + spare / 4, 11 * unit, 1.6 * unit};
    row = {felt.left(), felt.top() + 3.4 * unit + spare / 2, felt.width(), rowHeight};
    message = {QPointF(felt.left(), row.bottom() + 1.9 * unit), felt.bottomRight()};

    const int capacity = std::max(4, static_cast<int>(row.width() / (2.9 * unit)));
    if (state.row->size() <= capacity + 2)
        placeWholeRow(*this, *state.row);
    else
        placeEnds(*this, *state.row, state.position.stretch, capacity);
}

const CoinPlace* BoardLayout::placeOf(int index) const
{
    const auto found = std::ranges::find(places, index, &CoinPlace::index);
    return found == places.end() ? nullptr : &*found;
}

const CoinPlace* BoardLayout::placeAt(QPointF point) const
{
    const auto found = std::ranges::find_if(places, [&](const CoinPlace& place) {
        return place.rect().adjusted(-2, -unit / 2, 2, unit / 2).contains(point);
    });
    return found == places.end() ? nullptr : &*found;
}

std::vector<CoinPlace> BoardLayout::coins(const Row& dealt, Stretch left) const
{
    std::vector<CoinPlace> all;
    std::ranges::copy_if(places, std::back_inserter(all),
                         [&](const CoinPlace& place) { return dealt.holds(left, place.index); });
    for (const Tray& tray : trays.values)
        all.insert(all.end(), tray.coins.begin(), tray.coins.end());
    return all;
}

std::vector<std::pair<Move, CoinPlace>> BoardLayout::offers(const Row& dealt, const Position& position) const
{
    std::vector<std::pair<Move, CoinPlace>> all;
    for (const Move move : position.choices(dealt)) {
        if (const CoinPlace* place = placeOf(dealt.placeOf(position.take(dealt, move).key())))
            all.emplace_back(move, *place);
    }
    return all;
}

} // namespace ws
