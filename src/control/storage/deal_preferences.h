#pragma once

#include "coins/dealing/graded_deal.h"
#include "coins/game/history.h"

#include <QCoreApplication>

namespace ws {

/// What the user last chose in New Game. New Deal takes its coins and grade.
struct DealPreferences {
    DealWish wish{.coins = {.count = 0}};
    Seat opponent = Seat::of(strategies::perfect);

    static DealPreferences load();
    void save() const;
    Seats seats() const;
};

/// A game dealt to a wish, and what to tell its player if the wish could not be met.
struct WishedGame {
    Game game;
    QString remark;

    static WishedGame deal(const DealWish& wish, Seats seats, const CancelToken& token);

    Q_DECLARE_TR_FUNCTIONS(WishedGame)
};

} // namespace ws
