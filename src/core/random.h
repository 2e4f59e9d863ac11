#pragma once

#include <cstdint>
#include <span>

namespace ws {

using Seed = std::uint64_t;

/// A SplitMix64 generator. People share seeds, so its output must never change; the standard library's
/// distributions and shuffle differ between platforms and can't be used.
class Random {
public:
    explicit Random(Seed seed) : state_(seed) {}

    std::uint64_t next();
    /// Passes over `count` results of next(), in constant time.
    void skip(std::uint64_t count);
    /// Uniform, both bounds included. Requires low <= high, less than 2^63 apart.
    std::int64_t between(std::int64_t low, std::int64_t high);
    void shuffle(std::span<std::int64_t> values);

private:
    std::uint64_t state_;
};

} // namespace ws
