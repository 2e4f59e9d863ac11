#pragma once

#include <algorithm>
#include <memory>
#include <vector>

namespace ws {

/// A sequence that is cheap to copy however long it is: copies share blocks of elements until one changes them.
/// Different copies may be used on different threads.
template <class T>
class SharedVector {
public:
    int size() const { return size_; }
    const T& operator[](int index) const { return (*blocks_[index / blockSize])[index % blockSize]; }
    const T& back() const { return (*this)[size_ - 1]; }

    /// The reference must not be kept past the next change or copy.
    T& edit(int index) { return ownBlock(index / blockSize)[index % blockSize]; }

    void append(T value)
    {
        if (size_ % blockSize == 0)
            blocks_.push_back(std::make_shared<Block>());
        ownBlock(size_ / blockSize).push_back(std::move(value));
        ++size_;
    }

    /// Requires a size no larger than the present one.
    void truncate(int size)
    {
        size_ = size;
        blocks_.resize((size + blockSize - 1) / blockSize);
        if (size % blockSize != 0)
            ownBlock(size / blockSize).resize(size % blockSize);
    }

    /// The indexes of the elements that `earlier` lacks, or whose `key` differs there. Shared blocks are not read.
    template <class Key>
    std::vector<int> changesSince(const SharedVector& earlier, Key key) const
    {
        std::vector<int> changes;
        for (int block = 0; block < std::ssize(blocks_); ++block) {
            if (block < std::ssize(earlier.blocks_) && blocks_[block] == earlier.blocks_[block])
                continue;
            for (int index = block * blockSize; index < std::min(size_, (block + 1) * blockSize); ++index) {
                if (index >= earlier.size_ || key((*this)[index]) != key(earlier[index]))
                    changes.push_back(index);
            }
        }
        return changes;
    }

private:
    using Block = std::vector<T>;
    static constexpr int blockSize = 1024;

    Block& ownBlock(int block)
    {
        std::shared_ptr<Block>& slot = blocks_[block];
        if (slot.use_count() > 1)
            slot = std::make_shared<Block>(*slot);
        else // Reading the count orders nothing. Dropping a reference comes after another thread's last use.
            std::shared_ptr<Block>(slot).reset();
        return *slot;
    }

    std::vector<std::shared_ptr<Block>> blocks_;
    int size_ = 0;
};

} // namespace ws
