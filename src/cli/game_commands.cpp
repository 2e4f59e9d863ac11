#include "cli/commands.h"
#include "cli/console.h"
#include "cli/row_input.h"
#include "coins/analysis/review.h"
#include "coins/solving/best_line.h"
#include "coins/solving/stream_solver.h"
#include "coins/strategies/engine.h"
#include "formats/words/amount_text.h"
#include "formats/words/line_text.h"
#include "formats/words/seat_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ws::cli {
namespace {

/// An answer, gathered both for people and as JSON.
class Report {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    Report(int coins, Unit unit) : unit_(unit)
    {
        json_[u"coins"] = coins;
        json_[u"currency"] = unit.currency == Currency::None ? QJsonValue() : currencyCode(unit.currency);
    }

    void addMove(const Row& row, const Position& before, End end, const QString& comment = {})
    {
        lines_ << tr("%1. Player %2 takes %3 from the %4%5")
                      .arg(QString::number(before.moves + 1), QString::number(before.moves % 2 + 1),
                           amountText(row[before.stretch.index(end)], unit_), endName(end), comment);
    }

    void addTotals(Amount first, Amount second)
    {
        json_[u"first"] = decimalText(first, unit_);
        json_[u"second"] = decimalText(second, unit_);
        json_[u"margin"] = decimalText(first - second, unit_);
        lines_ << tr("Player 1: %1").arg(amountText(first, unit_))
               << tr("Player 2: %1").arg(amountText(second, unit_))
               << tr("Margin:   %1").arg(signedAmountText(first - second, unit_));
    }

    void addSolution(const MoveValues& values, Amount total)
    {
        lines_ << tr("Coins:    %1").arg(json_[u"coins"].toInt());
        addTotals(values.best(), total - values.best());
        QStringList best;
        for (const End end : bothEnds) {
            if (values.isBest(end))
                best << endName(end);
        }
        json_[u"best"] = QJsonArray::fromStringList(best);
        lines_ << tr("Best:     %1").arg(best.join(tr(" or ")));
    }

    void addLine(const Line& line)
    {
        json_[u"line"] = lineText(line);
        lines_ << tr("Line:     %1").arg(lineText(line));
    }

    void addGame(const Row& row, const Line& line)
    {
        const Position end = Position::start(row).after(row, line);
        addTotals(end.totals[Player::First], end.totals[Player::Second]);
        addLine(line);
    }

    void addReview(const Row& row, const std::vector<ReviewedMove>& moves)
    {
        QJsonArray losses;
        for (const ReviewedMove& move : moves) {
            const std::array comments{QString(), tr(": leaves %1 on the table"), tr(": costs %1 and the draw"),
                                      tr(": costs %1 and the win")};
            addMove(row, move.before, move.end,
                    move.loss == 0 ? QString()
                                   : comments[static_cast<int>(move.verdict)].arg(amountText(move.loss, unit_)));
            losses.append(decimalText(move.loss, unit_));
        }
        json_[u"losses"] = losses;
    }

    QString text(bool asJson) const
    {
        return asJson ? QString::fromUtf8(QJsonDocument(json_).toJson(QJsonDocument::Compact)) : lines_.join(u'\n');
    }

private:
    Unit unit_;
    QJsonObject json_;
    QStringList lines_;
};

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
    StreamSolver solver;

    void append(std::span<const Amount> coins) override { solver.append(coins); }
    void scale(Amount factor) override { solver.scale(factor); }
    std::span<const Amount> condense(std::span<Amount> coins) const noexcept override
    {
        return StreamSolver::condense(coins);
    }
};

int solve(const Arguments& arguments)
{
    RowInput input(arguments);
    Answers answers(arguments);
    if (!arguments.has("line") && !input.isSavedGame()) {
        SolverSink sink;
        input.stream(sink, [&](const RowSummary& row) {
            Report report(row.count, row.unit);
            report.addSolution(std::exchange(sink.solver, {}).moveValues(row.count, row.total), row.total);
            answers.add(report);
        });
        return answers.print();
    }
    for (const Game& game : input.games(limits::storedCoins)) {
        Solver solver(game.history.sharedRow());
        const Row& row = solver.row();
        Report report(row.size(), row.unit());
        report.addSolution(solver.moveValues(Position::start(row)), row.total());
        if (arguments.has("line"))
            report.addLine(bestLine(solver));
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
    Answers answers(arguments);
    for (const Game& game : RowInput(arguments).games(limits::wholeGameCoins)) {
        const Row& row = game.history.row();
        match.position = Position::start(row);
        for (const Player player : bothPlayers) {
            if (match.seats[player].human())
                throw Refusal(
                    Report::tr("A human can only play in the window. The strategies are %1.").arg(strategyNames()));
            if (!match.seats[player].canPlay(player, match.position))
                throw Refusal(seatObstacle(match.seats[player]));
        }

        const Line line = Engine(game.history.sharedRow()).playOut(match, {});
        Report report(row.size(), row.unit());
        for (const End end : line) {
            report.addMove(row, match.position, end);
            match.position = match.position.after(row, end);
        }
        report.addGame(row, line);
        answers.add(report);
    }
    return answers.print();
}

int reviewMoves(const Arguments& arguments)
{
    RowInput input(arguments);
    const bool ownMoves = input.isSavedGame() && !arguments.has("moves");
    const QString moves = ownMoves ? QString() : arguments.text("moves");
    Answers answers(arguments);
    for (const Game& game : input.games(limits::wholeGameCoins)) {
        const History& history = game.history;
        const Line line = ownMoves ? history.lineTo(history.tip()) : readLine(moves, history.row());
        Solver solver(history.sharedRow());
        Report report(history.row().size(), history.row().unit());
        report.addReview(history.row(), review(solver, line, {}));
        report.addGame(history.row(), line);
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
             {{"moves", Report::tr("The moves: H for the head, T for the tail. A saved game has its own."), "LINE"},
              json}),
         reviewMoves},
    };
}

} // namespace ws::cli
