#include "formats/games/game_fields.h"

#include "formats/rows/row_reader.h"
#include "formats/words/amount_text.h"
#include "formats/words/line_text.h"
#include "formats/words/rules_text.h"

#include <QJsonDocument>

namespace ws::fields {
namespace {
struct GameFields {
    Q_DECLARE_TR_FUNCTIONS(GameFields)
};

constexpr std::array gradeNames{"easy", "medium", "hard"};

/// Empty if it can't be played.
Line lineIn(const QJsonValue& text, const History& history)
{
    try {
        return readLine(text.toString(), history.row(), history.position());
    } catch (const Refusal&) {
        return {};
    }
}

} // namespace

void require(bool valid, QStringView field)
{
    if (!valid)
        throw Refusal(
            GameFields::tr("The saved game is damaged: its %1 field is missing or wrong.").arg(quoted(field)));
}

QJsonObject objectIn(const QByteArray& bytes)
{
    QJsonParseError error{};
    QJsonObject object = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError)
        throw Refusal(GameFields::tr("The saved game is damaged or cut off (%1).").arg(error.errorString()));
    return object;
}

QByteArray lineOf(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

QJsonObject header(QStringView format, int version)
{
    return {{"format", format.toString()}, {"version", version}};
}

int versionIn(const QJsonObject& object, QStringView format, int newest)
{
    if (object[u"format"].toString() != format)
        throw Refusal(GameFields::tr("This is not a game saved by Winning Steps."));
    const int version = object[u"version"].toInt();
    require(version >= 1, u"version");
    if (version > newest)
        throw Refusal(
            GameFields::tr(
                "This game was saved by a newer Winning Steps, in format version %1. Please update to open it.")
                .arg(version));
    return version;
}

void putRow(QJsonObject& object, const Row& row)
{
    object[u"row"] = rowText(row);
    object[u"rules"] = rulesName(row.rules());
}

Rules rulesIn(const QJsonObject& object)
{
    return required(Rules::named(object[u"rules"].toString().toStdString()), u"rules");
}

RowPtr rowIn(const QJsonValue& value, Rules rules, const CancelToken& token)
{
    require(value.isString(), u"row");
    try {
        return readRow(value.toString(), {.decimal = DecimalMark::Point, .rules = rules}, token);
    } catch (const Refusal& refusal) {
        throw Refusal(GameFields::tr("The saved game's row is damaged. %1").arg(refusal.message()));
    }
}

QString seatName(Seat seat)
{
    return QString::fromStdString(seat.name());
}

Seat seatIn(const QJsonValue& value, QStringView field)
{
    return required(Seat::named(value.toString().toStdString()), field);
}

Seats seatsIn(const QJsonObject& object)
{
    return {{seatIn(object[u"first"], u"first"), seatIn(object[u"second"], u"second")}};
}

int entryIn(const QJsonValue& value, const History& history, QStringView field)
{
    const int entry = value.toInt(-1);
    require(entry >= 0 && entry < history.size(), field);
    return entry;
}

void putState(QJsonObject& object, const Game& game)
{
    object[u"first"] = seatName(game.seats[Player::First]);
    object[u"second"] = seatName(game.seats[Player::Second]);
    object[u"greedyTies"] = endName(game.options.greedyTie);
    object[u"seed"] = QString::number(game.options.seed);
    const Billing& billing = game.billing;
    if (billing.dealt)
        object[u"deal"] = billing.grade ? gradeNames[static_cast<int>(*billing.grade)] : "plain";
    if (!billing.puzzle.empty()) {
        object[u"puzzle"] = QString::fromStdString(billing.puzzle);
        object[u"aided"] = billing.aided;
    }
    object[u"current"] = game.history.current();
    object[u"tip"] = game.history.tip();
}

void takeState(const QJsonObject& object, Game& game)
{
    game.seats = seatsIn(object);
    game.options.greedyTie = required(endNamed(object[u"greedyTies"].toString()), u"greedyTies");
    bool isNumber = false;
    game.options.seed = object[u"seed"].toString().toULongLong(&isNumber);
    require(isNumber, u"seed");
    game.billing = {.dealt = object.contains(u"deal"),
                    .puzzle = object[u"puzzle"].toString().toStdString(),
                    .aided = object[u"aided"].toBool()};
    for (const Grade grade : {Grade::Easy, Grade::Medium, Grade::Hard}) {
        if (object[u"deal"] == gradeNames[static_cast<int>(grade)])
            game.billing.grade = grade;
    }
    game.history.goTo(entryIn(object[u"tip"], game.history, u"tip"));
    game.history.goTo(entryIn(object[u"current"], game.history, u"current"));
}

QJsonArray runsOf(const History& history, const History& before)
{
    const std::vector<int> entries = history.changesSince(before);
    QJsonArray runs;
    for (std::span rest(entries); !rest.empty();) {
        const auto continuesRun = [&](std::size_t at) {
            const History::Entry& entry = history[rest[at]];
            return entry.parent == rest[at - 1] && (at < 2 || entry.playedBy == history[rest[at - 2]].playedBy);
        };
        Line line{history[rest.front()].move};
        while (line.size() < rest.size() && continuesRun(line.size()))
            line.push_back(history[rest[line.size()]].move);

        const int parent = history[rest.front()].parent;
        QJsonArray run{parent, lineText(history.row(), history[parent].position, line),
                       seatName(history[rest.front()].playedBy)};
        if (line.size() > 1)
            run.append(seatName(history[rest[1]].playedBy));
        runs.append(run);
        rest = rest.subspan(line.size());
    }
    return runs;
}

void playRuns(const QJsonValue& runs, History& history, const CancelToken& token)
{
    require(runs.isArray(), u"moves");
    for (const QJsonValueRef value : runs.toArray()) {
        const QJsonArray run = value.toArray();
        history.goTo(entryIn(run.at(0), history, u"moves"));
        const Line line = lineIn(run.at(1), history);
        require(!line.empty(), u"moves");
        const std::array seats{seatIn(run.at(2), u"moves"), seatIn(run.at(line.size() > 1 ? 3 : 2), u"moves")};
        for (std::size_t move = 0; move < line.size(); ++move) {
            token.check();
            history.play(line[move], seats[move % 2]);
        }
    }
}

} // namespace ws::fields
