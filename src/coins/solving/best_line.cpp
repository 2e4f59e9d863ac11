#include "coins/solving/best_line.h"

#include "coins/game/size_limits.h"
#include "coins/solving/fusion.h"

namespace ws {
namespace {

/// Taking a fused coin means that the players take all the coins in it, in turn, from that end.
Line lineOfFusedCoins(const Row& row)
{
    struct Fused {
        Amount value;
        int length;
    };
    std::vector<Fused> valley;
    for (const Amount coin : row.coins()) {
        Fused next{coin, 1};
        while (valley.size() >= 2 && isPeak(valley.end()[-2].value, valley.back().value, next.value)) {
            next.value += valley.end()[-2].value - valley.back().value;
            next.length += valley.end()[-2].length + valley.back().length;
            valley.resize(valley.size() - 2);
        }
        valley.push_back(next);
    }

    Line line;
    line.reserve(row.size());
    for (Stretch left{0, static_cast<int>(valley.size())}; left.size() > 0;) {
        const End end = valley[left.begin].value >= valley[left.end - 1].value ? End::Left : End::Right;
        line.insert(line.end(), valley[left.index(end)].length, end);
        left = left.without(end);
    }
    return line;
}

} // namespace

Line bestLine(Solver& solver)
{
    const Row& row = solver.row();
    Line line;
    if (row.size() > limits::wholeGameCoins) {
        line = lineOfFusedCoins(row);
        line.resize(row.size() - limits::wholeGameCoins);
    }
    for (Position position = Position::start(row).after(row, line); !position.over();) {
        line.push_back(position.canonical(solver.moveValues(position).preferred()));
        position = position.after(row, line.back());
    }
    return line;
}

} // namespace ws
