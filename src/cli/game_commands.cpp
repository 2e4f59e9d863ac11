#include "cli/commands.h"
#include "cli/console.h"
#include "cli/report.h"
#include "cli/row_input.h"
#include "coins/solving/stream_solver.h"
#include "coins/strategies/engine.h"
#include "formats/words/line_text.h"
#include "formats/words/seat_text.h"

namespace ws::cli {
namespace {

/// The answers to all cases. None is printed until all are there, so that a refusal prints nothing.
class Answers {
public:
    explicit Answers(const Arguments& arguments) : asJson_(arguments.has("json")) {}

    void add(const Report& report) { texts_ << report.text(asJson_); }
    int print() const
    {
        printLine(texts_.join(asJson_ ? "\n" : "\n\n"));
        return 0;
    }

private:
    bool asJson_;
    QStringList texts_;
};

struct SolverSink final : CoinSink {
    std::unique_ptr<StreamSolver> solver;

    void append(std::span<const Amount> coins) override { solver->append(coins); }
    void scale(Amount factor) override { solver->scale(factor); }
    std::span<const Amount> condense(std::span<Amount> coins) const noexcept override
    {
        return solver->condense(coins);
    }
};

int solve(const Arguments& arguments)
{
    RowInput input(arguments);
    Answers answers(arguments);
    const Rules rules = input.rules();
    SolverSink sink;
    sink.solver = StreamSolver::create(rules);
    if (sink.solver && !arguments.has("line") && !input.isGame()) {
        input.stream(sink, [&](const RowSummary& row) {
            Report report(row.count, row.unit);
            report.addSolution({rules, row.count},
                               {rules, Player::First, sink.solver->collectsByMove(row.count, row.total)},
                               row.total);
            answers.add(report);
            sink.solver = StreamSolver::create(rules);
        });
        return answers.print();
    }
    for (const Game& game : input.games(limits::storedCoins)) {
        Solver solver(game.history.sharedRow());
        const Row& row = solver.row();
        Report report(row.size(), row.unit());
        report.addSolution(row.graph(), solver.moveValues(Position::start(row)), row.total());
        if (arguments.has("line"))
            report.addLine(row, solver.bestLine());
        answers.add(report);
    }
    return answers.print();
}

int play(const Arguments& arguments)
{
    Match match{{{readSeat(arguments.text("first")), readSeat(arguments.text("second"))}}, {}, {}};
    match.options.seed = arguments.number("seed", 0, std::numeric_limits<Seed>::max(), 0);
    if (arguments.has("greedy-ties"))
        match.options.greedyTie = endNamed(arguments.choice("greedy-ties", {"left", "right"})).value();
    if (std::ranges::any_of(match.seats.values, &Seat::human))
        throw Refusal(
            Report::tr("A human can only play in the window. The strategies are %1.").arg(strategyNames()));
    Answers answers(arguments);
    for (const Game& game : RowInput(arguments).games(limits::wholeGameCoins)) {
        const Row& row = game.history.row();
        match.position = Position::start(row);
        requirePlayable(row, match.seats, match.position);
        Report report(row.size(), row.unit());
        report.addGame(row, Engine(game.history.sharedRow()).playOut(match, {}));
        answers.add(report);
    }
    return answers.print();
}

int reviewMoves(const Arguments& arguments)
{
    RowInput input(arguments);
    const bool ownMoves = input.isGame() && !arguments.has("moves");
    const QString moves = ownMoves ? QString() : arguments.text("moves");
    Answers answers(arguments);
    for (const Game& game : input.games(limits::wholeGameCoins)) {
        const History& history = game.history;
        const Line line = ownMoves ? history.lineTo(history.tip()) : readLine(moves, history.row());
        Solver solver(history.sharedRow());
        Report report(history.row().size(), history.row().unit());
        report.addReview(history.row(), line, review(solver, line, {}));
        answers.add(report);
    }
    return answers.print();
}

} // namespace

QList<Command> gameCommands()
{
    const QCommandLineOption json("json", Report::tr("Print one JSON object for each case."));
    return {
        {"solve", "ROW", Report::tr("Both totals with best play, and the best first move."),
         withRowOptions({{"line", Report::tr("Also give a whole best game.")}, json}), solve},
        {"play", "ROW --first STRATEGY --second STRATEGY", Report::tr("Let two strategies play."),
         withRowOptions({{"first", Report::tr("Player 1: %1.").arg(strategyNames()), "STRATEGY"},
                         {"second", Report::tr("Player 2, likewise."), "STRATEGY"},
                         {"seed", Report::tr("The seed for random (default 0)."), "N"},
                         {"greedy-ties", Report::tr("What greedy takes on a tie (default right)."), "left|right"},
                         json}),
         play},
        {"review", "ROW --moves LINE", Report::tr("What each move cost its player."),
         withRowOptions(
             {{"moves", Report::tr("The moves: as play prints them. A saved or copied game has its own."), "LINE"},
              json}),
         reviewMoves},
    };
}

} // namespace ws::cli
