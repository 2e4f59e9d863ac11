#include "cli/commands.h"
#include "cli/console.h"
#include "cli/row_input.h"
#include "formats/table_export.h"
#include "formats/tree_export.h"

namespace ws::cli {
namespace {

struct ExportCommands {
    Q_DECLARE_TR_FUNCTIONS(ExportCommands)
};

int tree(const Arguments& arguments)
{
    const QString format = arguments.choice("format", {"dot", "efg"});
    const RowPtr row = rowFrom(arguments, limits::wholeTreeCoins);
    if (format == u"efg") {
        write(efgText(*row, {}));
        return 0;
    }
    Solver solver(row);
    MoveTree whole(solver, Position::start(*row));
    whole.openEvenly(solver, 0, row->size());
    write(dotText(whole, true));
    return 0;
}

int table(const Arguments& arguments)
{
    const RowPtr row = rowFrom(arguments, limits::tableCoins);
    writeTableCsv(StretchTable(row, row->whole(), {}), write, {});
    return 0;
}

} // namespace

QList<Command> exportCommands()
{
    return {
        {"tree", "ROW --format dot|efg", ExportCommands::tr("The whole game tree."),
         withRowOptions({{"format", ExportCommands::tr("For Graphviz or for Gambit."), "dot|efg"}}), tree},
        {"table", "ROW", ExportCommands::tr("What the mover collects from every stretch, as CSV."),
         withRowOptions({}), table},
    };
}

} // namespace ws::cli
