#include "coins/solving/solver.h"
#include "formats/games/saved_game.h"
#include "formats/refusal.h"

#include <cstdlib>

/// Any bytes are loaded or refused, and a game that loads can be solved, saved and loaded again.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    using namespace ws;
    std::optional<Game> game;
    try {
        game = decodeGame(QByteArray(data, static_cast<qsizetype>(size)));
    } catch (const Refusal&) {
        return 0;
    }
    Solver(game->history.sharedRow()).value(game->history.position());
    const QByteArray saved = encodeGame(*game);
    if (encodeGame(decodeGame(saved)) != saved)
        std::abort();
    return 0;
}
