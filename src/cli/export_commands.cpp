#include "cli/commands.h"
#include "cli/console.h"
#include "cli/row_input.h"
#include "formats/table_export.h"
#include "formats/tree_export.h"
#include "formats/words/rules_text.h"

namespace ws::cli {
namespace {

struct ExportCommands {
    Q_DECLARE_TR_FUNCTIONS(ExportCommands)
};

int tree(const Arguments& arguments)
{
    const QString format = arguments.choice("format", {"dot", "efg"});
    const std::vector<Game> games = RowInput(arguments).games(limits::storedCoins);
    for (const Game& game : games) {
        if (const GameGraph& graph = game.history.row().graph(); !graph.treeFits(graph.opening()))
            throw Refusal(wholeTreeObstacle(graph.rules));
    }
    for (const Game& game : games) {
        const Row& row = game.history.row();
        if (format == u"efg") {
            write(efgText(row, {}));
            continue;
        }
        Solver solver(game.history.sharedRow());
        MoveTree whole(solver, Position::start(row));
        whole.openAll(solver, 0);
        write(dotText(whole, true));
    }
    return 0;
}

int table(const Arguments& arguments)
{
    const std::vector<Game> games = RowInput(arguments).games(limits::tableCoins);
    for (const Game& game : games) {
        if (&game != &games.front())
            write("\n");
        writeTableCsv(StateTable(game.history.sharedRow(), game.history[0].position.state, {}), write, {});
    }
    return 0;
}

} // namespace

QList<Command> exportCommands()
{
    return {
        {"tree", "ROW --format dot|efg", ExportCommands::tr("The whole game tree."),
         withRowOptions({{"format", ExportCommands::tr("For Graphviz or for Gambit."), "dot|efg"}}), tree},
        {"table", "ROW", ExportCommands::tr("What the mover collects from every position, as CSV."),
         withRowOptions({}), table},
    };
}

} // namespace ws::cli
