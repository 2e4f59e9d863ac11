#include "coins/solving/solver.h"

namespace ws {
namespace {

constexpr int leafSize = 128;
/// Keeping longer valleys would take n log n memory on rows that don't fuse, and save nothing.
constexpr std::size_t longestKept = leafSize / 2;

} // namespace

Solver::Solver(RowPtr row) : row_(std::move(row))
{
    buildIndex();
}

void Solver::buildIndex()
{
    for (int blockSize = leafSize; blockSize <= row_->size(); blockSize *= 2) {
        std::vector<std::vector<Amount>> level(row_->size() / blockSize);
        for (int i = 0; i < std::ssize(level); ++i) {
            if (!index_.empty() && (index_.back()[2 * i].empty() || index_.back()[2 * i + 1].empty()))
                continue;
            gather({i * blockSize, (i + 1) * blockSize});
            if (const auto valley = scratch_.coins(); valley.size() <= longestKept)
                level[i].assign(valley.begin(), valley.end());
        }
        index_.push_back(std::move(level));
    }
}

/// Leaves the valley of the stretch in scratch_, using the largest indexed block that fits at each point.
void Solver::gather(Stretch stretch)
{
    scratch_.clear();
    int unread = stretch.begin;
    for (int at = (stretch.begin + leafSize - 1) / leafSize * leafSize; at < stretch.end;) {
        const std::vector<Amount>* block = nullptr;
        int covered = leafSize;
        for (int level = 0; level < std::ssize(index_); ++level) {
            const int size = leafSize << level;
            if (at % size != 0 || at + size > stretch.end || index_[level][at / size].empty())
                break;
            block = &index_[level][at / size];
            covered = size;
        }
        if (block) {
            scratch_.append(row_->coins({unread, at}));
            scratch_.append(*block);
            unread = at + covered;
        }
        at += covered;
    }
    scratch_.append(row_->coins({unread, stretch.end}));
}

MoveValues Solver::moveValues(const Position& position)
{
    const Stretch stretch = position.stretch;
    const Amount left = row()[stretch.begin];
    if (stretch.size() == 1)
        return MoveValues::from(position, {{left, left}});
    gather({stretch.begin + 1, stretch.end - 1});
    return MoveValues::from(position, scratch_.marginsBetween(left, row()[stretch.end - 1]));
}

Amount Solver::value(const Position& position)
{
    gather(position.stretch);
    return position.valueGiven(scratch_.margin());
}

} // namespace ws
