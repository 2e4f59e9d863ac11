#pragma once

#include "control/storage/game_keeper.h"

#include <QAbstractListModel>
#include <QRegularExpression>

namespace ws {

/// The kept games, latest first. They arrive in batches, so the first are there at once however many follow.
class MyGamesModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit MyGamesModel(GameKeeper& keeper);

    /// Requires a valid index, of this model or of a proxy.
    static ListedGame gameAt(const QModelIndex& index) { return index.data(Qt::UserRole).value<ListedGame>(); }
    /// How many there are, those still to arrive included. Empty until that is known.
    std::optional<int> total() const;

    /// Of the finished games against the computer that have arrived.
    struct Record {
        int wins = 0;
        int draws = 0;
        int losses = 0;
        int streak = 0; ///< The wins since the last game that was not one.
    };
    Record record() const;

    /// Matches the text of the games that a search finds. Coins are found however they are spelt.
    static QRegularExpression searchFor(const QString& typed);

    static QString coinsText(const ListedGame& game);
    /// The rules, the players, the variations and the file.
    static QString detailsText(const ListedGame& game);
    /// The result, or whose turn it is.
    static QString standingText(const ListedGame& game);
    static QString dateText(const ListedGame& game);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    void totalChanged();
    void refused(const ws::Refusal& refusal);

private:
    static QString playersText(const Seats& seats);
    void followStatus();
    void fetchBatch();
    void drop(const QString& name);

    GameKeeper& keeper_;
    std::vector<ListedGame> games_;
    int arrived_ = 0; ///< The games before this have their summaries, and are rows.
    bool listed_ = false;
    JobChannel job_;
};

} // namespace ws
