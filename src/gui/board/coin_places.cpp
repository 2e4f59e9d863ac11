#include "gui/board/coin_places.h"

#include "gui/board/coin_painter.h"

#include <QLineF>

#include <cmath>
#include <numbers>

namespace ws {
namespace {

constexpr double spacingMillimetres = 3.5;

double millimetresAt(const Row& row, int index)
{
    return CoinFace::of(row, index).millimetres();
}

/// A coin in a slot that would just hold the largest there is.
CoinPlace inSlot(const Row& row, int index, QPointF centre, double slot)
{
    // Small slots can't spare the difference between real sizes.
    const double share = millimetresAt(row, index) / largestCoinMillimetres;
    return {row.placeOf(index), centre, slot * (0.35 + 0.61 * share)};
}

double wrappedSlot(const Row& row, const QRectF& area, int lines)
{
    const int perLine = (row.size() + lines - 1) / lines;
    return std::min(area.width() / (perLine + 1), area.height() / (1.12 * lines));
}

/// Every line runs from left to right, as the row is written everywhere else. Their number is odd, so that the
/// middle of the row, where most games end, is not broken.
CoinPlaces wrapped(const Row& row, const QRectF& area, int lines)
{
    const double slot = wrappedSlot(row, area, lines);
    const int perLine = (row.size() + lines - 1) / lines;
    const double width = std::min(area.width() - 2 * slot, 1.25 * slot * (perLine - 1));
    const double left = area.center().x() - width / 2;
    CoinPlaces wrapping;
    wrapping.shape = CoinPlaces::Shape::Wrapped;
    for (int line = 0; line < lines; ++line) {
        const Stretch coins{row.size() * line / lines, row.size() * (line + 1) / lines};
        const double y = area.top() + (line + 0.5) * area.height() / lines;
        for (int index = coins.begin; index < coins.end; ++index) {
            const double along = (index - coins.begin) / std::max(1.0, coins.size() - 1.0);
            wrapping.places.push_back(inSlot(row, index, {left + along * width, y}, slot));
        }
        // The track runs on past the coins where the row goes on.
        wrapping.track.moveTo(left - (line > 0 ? 0.9 * slot : 0), y);
        wrapping.track.lineTo(left + width + (line + 1 < lines ? 0.9 * slot : 0), y);
    }
    return wrapping;
}

/// Clockwise from the top. It is a circle while that leaves the coins large, and then grows sideways.
CoinPlaces inRing(const Row& row, const QRectF& area)
{
    constexpr int steps = 240;
    const auto straightFor = [&](double slot) {
        return std::max(0.0, (slot * row.size() - std::numbers::pi * (area.height() - slot)) / 2);
    };
    double slot = area.height() * (row.size() <= 6 ? 0.32 : 0.27);
    while (straightFor(slot) + area.height() > area.width() && slot > 4)
        slot *= 0.97;
    const double radius = (area.height() - slot) / 2;
    const double straight = straightFor(slot);
    const auto pointAt = [&](double share) {
        const double half = straight + std::numbers::pi * radius;
        const double side = share < 0.5 ? 1 : -1;
        const double along = std::fmod(share, 0.5) * 2 * half;
        const double angle = std::clamp((along - straight / 2) / radius, 0.0, std::numbers::pi);
        const double x = std::min({along, straight / 2, half - along}) + radius * std::sin(angle);
        return area.center() + side * QPointF(x, -radius * std::cos(angle));
    };
    CoinPlaces ring;
    ring.shape = CoinPlaces::Shape::Ring;
    for (int index = 0; index < row.size(); ++index)
        ring.places.push_back(inSlot(row, index, pointAt(1.0 * index / row.size()), slot));
    ring.track.moveTo(pointAt(0));
    for (int step = 1; step <= steps; ++step)
        ring.track.lineTo(pointAt(1.0 * (step % steps) / steps));
    return ring;
}

} // namespace

CoinPlaces CoinPlaces::straight(const Row& row, const QRectF& area)
{
    double length = -spacingMillimetres;
    for (int index = 0; index < row.size(); ++index)
        length += millimetresAt(row, index) + spacingMillimetres;
    const double scale = std::min(area.width() / length, 0.68 * area.height() / largestCoinMillimetres);
    CoinPlaces line;
    double x = area.center().x() - scale * length / 2;
    for (int index = 0; index < row.size(); ++index) {
        const double diameter = scale * millimetresAt(row, index);
        line.places.push_back({index, {x + diameter / 2, area.center().y()}, diameter});
        x += diameter + scale * spacingMillimetres;
    }
    return line;
}

CoinPlaces CoinPlaces::whole(const Row& row, const QRectF& area)
{
    if (row.rules().info().circular)
        return inRing(row, area);
    const int lines = wrappedSlot(row, area, 5) > wrappedSlot(row, area, 3) ? 5 : 3;
    const bool wraps = wrappedSlot(row, area, lines) > 1.45 * area.width() / row.size();
    return wraps ? wrapped(row, area, lines) : straight(row, area);
}

CoinPlaces CoinPlaces::ends(const Row& row, Stretch left, const QRectF& area)
{
    constexpr int capacity = 12;
    const double pitch = area.width() / capacity;
    CoinPlaces near;
    const auto place = [&](int index, double column) {
        near.places.push_back(inSlot(row, index, {area.left() + (column + 0.5) * pitch, area.center().y()},
                                     std::min(pitch, 0.7 * area.height())));
    };
    if (left.size() <= capacity) {
        for (int i = 0; i < left.size(); ++i)
            place(left.begin + i, (capacity - left.size()) / 2.0 + i);
        return near;
    }
    // A game that is played from the front has no use for its far end.
    const bool fromFront = row.graph().take(row.graph().opening(), {}).place == Take::Place::Front;
    const int atLeft = fromFront ? capacity - 3 : (capacity - 2) / 2;
    const int atRight = capacity - 2 - atLeft;
    for (int i = 0; i < atLeft; ++i)
        place(left.begin + i, i);
    for (int i = atRight; i > 0; --i)
        place(left.end - i, capacity - i);
    near.gap = area.adjusted(atLeft * pitch, 0, -atRight * pitch, 0);
    near.coinsInGap = left.size() - atLeft - atRight;
    return near;
}

const CoinPlace* CoinPlaces::find(int index) const
{
    const auto found = std::ranges::find(places, index, &CoinPlace::index);
    return found == places.end() ? nullptr : &*found;
}

} // namespace ws
