#pragma once

#include "coins/game/billing.h"
#include "coins/game/row.h"
#include "core/cancel_token.h"
#include "core/random.h"

namespace ws {

// Rows with a wanted property, found by dealing until the solver proves one. People share the seeds, so a seed must
// keep its row.

/// The puzzle of a code such as M-4711. Player 1 can win against perfect play, and loses by playing greedily. From
/// Medium up the row is odd, and each turn has only one winning move; in Hard, looking four moves ahead loses too.
RowPtr findPuzzle(Grade grade, Seed seed, const CancelToken& token);

enum class Curiosity : std::uint8_t { GreedyLoses, ParityLeavesMoney, SecondPlayerWins, SmallerEndIsBest };

RowPtr findExample(Curiosity curiosity, Seed seed, const CancelToken& token);

} // namespace ws
