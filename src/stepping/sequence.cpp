#include "stepping/sequence.h"

#include <algorithm>

namespace ws::stepping {
namespace {

/// These keep the table within about a tenth of a second and 100 MiB.
constexpr int mostCells = 600'000;
constexpr int mostStates = 30'000;

/// How a state's ways are summed from the row before. Under a wide rule, neighbouring digits allow nearly the same
/// followers, and then it is quicker to correct the neighbour's sum.
struct SumPlan {
    bool fromNeighbour = false;
    std::vector<int> added{};
    std::vector<int> removed{};
};

SumPlan planFor(const Automaton& automaton, int state)
{
    const auto targets = [&](int from) {
        std::vector<int> states;
        for (const Automaton::Edge edge : automaton.edges(from))
            states.push_back(edge.state);
        std::ranges::sort(states);
        return states;
    };
    SumPlan plain{.added = targets(state)};
    if (state == 0)
        return plain;
    SumPlan corrected{.fromNeighbour = true};
    const std::vector<int> neighbours = targets(state - 1);
    std::ranges::set_difference(plain.added, neighbours, std::back_inserter(corrected.added));
    std::ranges::set_difference(neighbours, plain.added, std::back_inserter(corrected.removed));
    return corrected.added.size() + corrected.removed.size() + 1 < plain.added.size() ? corrected : plain;
}

} // namespace

Sequence::Sequence(Rule rule, int maxLength, const CancelToken& token)
    : rule_(rule), automaton_(rule, std::min(mostStates, mostCells / maxLength)), shorter_{0, 0}
{
    std::vector<SumPlan> plans;
    ways_.reserve(static_cast<std::size_t>(maxLength) * automaton_.size());
    for (int state = 0; state < automaton_.size(); ++state) {
        plans.push_back(planFor(automaton_, state));
        ways_.emplace_back(automaton_.accepts(state) ? 1 : 0);
    }
    for (int more = 1; more < maxLength; ++more) {
        token.check();
        for (const SumPlan& plan : plans) {
            Number sum = plan.fromNeighbour ? ways_.back() : Number();
            for (const int state : plan.added)
                sum += ways(more - 1, state);
            for (const int state : plan.removed)
                sum -= ways(more - 1, state);
            ways_.push_back(std::move(sum));
        }
    }
    for (int length = 1; length <= maxLength; ++length) {
        Number count = shorter_.back();
        for (const Automaton::Edge first : automaton_.openings(length))
            count += ways(length - 1, first.state);
        shorter_.push_back(std::move(count));
    }
}

void Sequence::forEachGroupBelow(std::string_view digits,
                                 const std::function<void(int, Automaton::Edge)>& use) const
{
    std::span<const Automaton::Edge> edges = automaton_.openings(static_cast<int>(digits.size()));
    for (int place = 0; place < std::ssize(digits); ++place) {
        const int own = digitValue(digits[place]);
        auto edge = edges.begin();
        for (; edge != edges.end() && edge->digit < own; ++edge)
            use(place, *edge);
        if (edge == edges.end() || edge->digit != own)
            return;
        edges = automaton_.edges(edge->state);
    }
}

Number Sequence::countBelow(std::string_view digits) const
{
    const int length = static_cast<int>(digits.size());
    Number count = shorter_[length];
    forEachGroupBelow(digits,
                      [&](int place, Automaton::Edge edge) { count += ways(length - place - 1, edge.state); });
    return count;
}

std::optional<Digits> Sequence::at(Number rank) const
{
    if (rank < 0 || rank >= shorter_.back())
        return std::nullopt;
    const int length =
        static_cast<int>(std::upper_bound(shorter_.begin(), shorter_.end(), rank) - shorter_.begin()) - 1;
    rank -= shorter_[length];

    Digits digits;
    const Automaton::Edge* edge = automaton_.openings(length).data();
    for (int more = length - 1; more >= 0; --more) {
        for (; rank >= ways(more, edge->state); ++edge)
            rank -= ways(more, edge->state);
        digits += digitCharacter(edge->digit);
        edge = automaton_.edges(edge->state).data();
    }
    return digits;
}

} // namespace ws::stepping
