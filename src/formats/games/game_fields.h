#pragma once

// The JSON fields that saved games and kept games share. Whatever reads throws Refusal for damage.

#include "coins/game/history.h"
#include "core/cancel_token.h"
#include "formats/refusal.h"

#include <QJsonArray>
#include <QJsonObject>

namespace ws::fields {

void require(bool valid, QStringView field);

template <class Value>
Value required(std::optional<Value> value, QStringView field)
{
    require(value.has_value(), field);
    return *value;
}

QJsonObject objectIn(const QByteArray& bytes);
/// The object on one line, with its line end.
QByteArray lineOf(const QJsonObject& object);

QJsonObject header(QStringView format, int version);
/// Returns the version. Refuses another format, and a version after `newest`.
int versionIn(const QJsonObject& object, QStringView format, int newest);

void putRow(QJsonObject& object, const Row& row);
RowPtr rowIn(const QJsonValue& value, Rules rules, const CancelToken& token);
Rules rulesIn(const QJsonObject& object);
QString seatName(Seat seat);
Seat seatIn(const QJsonValue& value, QStringView field);
Seats seatsIn(const QJsonObject& object);
int entryIn(const QJsonValue& value, const History& history, QStringView field);

/// The seats, the options, the billing and the place in the history.
void putState(QJsonObject& object, const Game& game);
void takeState(const QJsonObject& object, Game& game);

/// The moves that have been added, or chosen by another seat, since `before`. A run of moves, one after the other,
/// is `[parent, line, seat]`, with a second seat if that chose every other one.
QJsonArray runsOf(const History& history, const History& before);
void playRuns(const QJsonValue& runs, History& history, const CancelToken& token);

} // namespace ws::fields
