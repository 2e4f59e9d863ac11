#pragma once

#include "stepping/sequence.h"

namespace ws::stepping {

/// Walks from one stepping number to the next, in memory for its digits alone and on average constant time.
class Odometer {
public:
    /// Requires a stepping number to start from. The sequence must outlive the odometer.
    Odometer(const Sequence& sequence, Digits start);

    const Digits& digits() const { return digits_; }

    /// Requires that the sequence has a larger number.
    void advance();

private:
    /// One place: its edge, and the end of those that it could take.
    struct Wheel {
        const Automaton::Edge* edge = nullptr;
        const Automaton::Edge* end = nullptr;
    };

    /// Turns a wheel on to an edge from which the number can be finished. Returns false if there is none.
    bool settle(int place);
    void fillAfter(int place);

    const Sequence& sequence_;
    Digits digits_;
    std::vector<Wheel> wheels_;
};

} // namespace ws::stepping
