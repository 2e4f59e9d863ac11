#include "formats/rows/block_reader.h"

#include <atomic>
#include <condition_variable>
#include <future>
#include <mutex>

namespace ws {
namespace {

constexpr int blockSize = 256 * 1024; // With its coins it stays in the second-level cache.

class BlockReader {
public:
    BlockReader(TextSource& source, const PlainStyle& style, CoinCollector& collector, const CancelToken& token)
        : source_(source), style_(style), collector_(collector), token_(token)
    {
    }

    qint64 run(int threads)
    {
        // A text that is not plain, or not long, is found out before any thread is started.
        Block own;
        std::vector<std::future<void>> helpers;
        if (readBlock(own)) {
            for (int helper = 1; helper < threads; ++helper)
                helpers.push_back(std::async(std::launch::async, [this] { readBlocks(Block()); }));
            readBlocks(std::move(own));
        }
        for (std::future<void>& helper : helpers)
            helper.get();
        if (failure_)
            std::rethrow_exception(failure_);
        source_.putBack(unread_);
        return lineEnds_;
    }

private:
    struct Block {
        // Neither is filled in, so only what is used takes memory.
        std::unique_ptr<std::array<char, blockSize>> bytes{new std::array<char, blockSize>};
        std::unique_ptr<std::array<Amount, blockSize / 2 + 1>> coins{new std::array<Amount, blockSize / 2 + 1>};
    };

    void readBlocks(Block block)
    {
        while (readBlock(block)) {
        }
    }

    /// Returns whether there may be more.
    bool readBlock(Block& block)
    {
        std::unique_lock reading(sourceMutex_);
        if (stopped_)
            return false;
        const int number = blocksTaken_++;
        QByteArrayView text;
        std::exception_ptr failure = attempt([&] { text = takeText(block); });
        reading.unlock();

        const PlainRun run = text.empty() ? PlainRun() : readPlain(text, style_, block.coins->data());
        const std::span<const Amount> coins = collector_.condense(std::span(*block.coins).first(run.count));

        std::unique_lock turn(turnMutex_);
        turnChanged_.wait(turn, [&] { return blocksDone_ == number; });
        if (!failure)
            failure = attempt([&] { handOver(text, run, coins); });
        if (failure) {
            failure_ = failure;
            stopped_ = true;
        }
        ++blocksDone_;
        turnChanged_.notify_all();
        return !stopped_;
    }

    QByteArrayView takeText(Block& block)
    {
        token_.check();
        const QByteArrayView bytes(block.bytes->data(), source_.takeBytes(block.bytes->data(), blockSize));
        const qsizetype end = lastPlainBreak(bytes, style_);
        source_.putBack(bytes.sliced(end));
        return bytes.first(end);
    }

    void handOver(QByteArrayView text, const PlainRun& run, std::span<const Amount> coins)
    {
        const bool taken = !stopped_ && run.count > 0 && collector_.tryAdd(run, coins);
        lineEnds_ += taken ? run.lineEnds : 0;
        const QByteArrayView rest = text.sliced(taken ? run.bytes : 0);
        unread_.append(rest);
        if (!taken || !rest.empty())
            stopped_ = true;
    }

    /// A thread that left by an exception would leave the others waiting for its turn.
    template <class Action>
    static std::exception_ptr attempt(Action action)
    {
        try {
            action();
        } catch (...) {
            return std::current_exception();
        }
        return nullptr;
    }

    TextSource& source_;
    const PlainStyle& style_;
    CoinCollector& collector_;
    const CancelToken& token_;
    std::atomic<bool> stopped_ = false;

    std::mutex sourceMutex_;
    int blocksTaken_ = 0;

    std::mutex turnMutex_;
    std::condition_variable turnChanged_;
    int blocksDone_ = 0;
    qint64 lineEnds_ = 0;
    QByteArray unread_;
    std::exception_ptr failure_;
};

} // namespace

qint64 readPlainBlocks(TextSource& source, const PlainStyle& style, CoinCollector& collector, int threads,
                       const CancelToken& token)
{
    return BlockReader(source, style, collector, token).run(threads);
}

} // namespace ws
