#include "gui/board/board_state.h"

namespace ws {
namespace {

Each<Player, std::vector<int>> latestCoins(const History& history, int entry, const Line& further)
{
    constexpr std::size_t movesKept = BoardState::mostCoinsShown;
    Line line = further;
    for (; entry > 0 && line.size() < movesKept; entry = history[entry].parent)
        line.insert(line.begin(), history[entry].move);

    return placesTaken(history.row(), history[entry].position, line);
}

} // namespace

BoardState BoardState::of(const Workspace& workspace, std::optional<Amount> valueMeanwhile)
{
    const GameController& game = workspace.game;
    BoardState state;
    state.row = game.history().sharedRow();
    state.position = workspace.shownPosition();
    state.preview = workspace.previewing();
    state.seats = game.game().seats;
    state.style = workspace.display.style();
    state.marksEvenPlaces = workspace.display.marksEvenPlaces();
    if (!state.position.over())
        state.lit = state.position.mover();
    if (state.preview) {
        const Preview& preview = *workspace.selection.preview();
        state.taken = latestCoins(game.history(), preview.entry, preview.line);
        state.value = preview.value;
    } else {
        state.taken = latestCoins(game.history(), game.history().current(), {});
        state.value = game.value() ? game.value() : valueMeanwhile;
        state.paritySets = game.paritySets();
        state.stars = workspace.progress.earned();
        if (game.hint())
            state.hinted = game.hint()->values.preferred();
        if (const auto& marked = workspace.selection.state(); marked && !workspace.selection.preview())
            state.marked = state.row->graph().stretchOf(*marked);
    }
    state.speech = Speech::of(workspace, state.value);
    return state;
}

bool BoardState::needsPointing(const Position& at) const
{
    if (at.over())
        return false;
    const Take::Place place = at.take(*row, {}).place;
    return place == Take::Place::Anywhere || place == Take::Place::Front;
}

} // namespace ws
