#include "stepping/odometer.h"

#include <algorithm>

namespace ws::stepping {

Odometer::Odometer(const Sequence& sequence, Digits start) : sequence_(sequence), digits_(std::move(start))
{
    std::span<const Automaton::Edge> edges = sequence.automaton().openings(static_cast<int>(digits_.size()));
    for (const char digit : digits_) {
        const Automaton::Edge* edge = &*std::ranges::find(edges, digitValue(digit), &Automaton::Edge::digit);
        wheels_.push_back({edge, edges.data() + edges.size()});
        edges = sequence.automaton().edges(edge->state);
    }
}

void Odometer::advance()
{
    for (auto place = static_cast<int>(wheels_.size()) - 1; place >= 0; --place) {
        ++wheels_[place].edge;
        if (settle(place))
            return fillAfter(place);
    }
    do { // Under some rules, a length has no numbers.
        digits_ += '0';
        wheels_.emplace_back();
        const auto openings = sequence_.automaton().openings(static_cast<int>(wheels_.size()));
        wheels_.front() = {openings.data(), openings.data() + openings.size()};
    } while (!settle(0));
    fillAfter(0);
}

inline bool Odometer::settle(int place)
{
    const int more = static_cast<int>(wheels_.size()) - 1 - place;
    for (Wheel& wheel = wheels_[place]; wheel.edge != wheel.end; ++wheel.edge) {
        if (!sequence_.ways(more, wheel.edge->state).is_zero()) {
            digits_[place] = digitCharacter(wheel.edge->digit);
            return true;
        }
    }
    return false;
}

inline void Odometer::fillAfter(int place)
{
    for (; place + 1 < std::ssize(wheels_); ++place) {
        const auto edges = sequence_.automaton().edges(wheels_[place].edge->state);
        wheels_[place + 1] = {edges.data(), edges.data() + edges.size()};
        settle(place + 1);
    }
}

} // namespace ws::stepping
