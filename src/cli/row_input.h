#pragma once

#include "cli/arguments.h"
#include "coins/game/history.h"
#include "formats/rows/row_reader.h"

#include <QIODevice>

namespace ws::cli {

/// A command's own options, followed by those that say where its row is and how to read it.
QList<QCommandLineOption> withRowOptions(QList<QCommandLineOption> own);

/// The row or saved game that the operands or --file give. The reader's remarks go to standard error.
class RowInput {
    Q_DECLARE_TR_FUNCTIONS(RowInput)

public:
    explicit RowInput(const Arguments& arguments);

    Rules rules() const { return options_.rules; }
    /// It is a saved or a copied game, with rules and moves of its own.
    bool isGame() const { return isGame_; }
    /// One, or one for each case.
    std::vector<Game> games(int maxCoins);
    /// Requires that it is not a game.
    void stream(CoinSink& sink, const std::function<void(const RowSummary&)>& finished);

private:
    std::unique_ptr<QIODevice> device_;
    ReadOptions options_;
    bool rulesGiven_;
    bool isGame_;
};

} // namespace ws::cli
