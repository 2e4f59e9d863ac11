#include "control/storage/deal_preferences.h"

#include "formats/words/rules_text.h"
#include "formats/words/wording.h"

#include <QSettings>

namespace ws {

DealPreferences DealPreferences::load()
{
    QSettings settings;
    settings.beginGroup("newGame");
    const auto number = [&](const char* key, auto usual, int low, int high) {
        return static_cast<decltype(usual)>(
            std::clamp(settings.value(key, static_cast<int>(usual)).toInt(), low, high));
    };
    constexpr int largest = 999'999'999;
    DealPreferences chosen;
    DealWish& wish = chosen.wish;
    wish.rules = Rules::named(settings.value("rules").toString().toStdString()).value_or(Rules());
    wish.coins = {.currency = number("currency", Currency::Pound, 0, static_cast<int>(Currency::Euro)),
                  .count = number("count", 0, 0, limits::storedCoins),
                  .low = number("low", 1, -largest, largest),
                  .high = number("high", 20, -largest, largest)};
    wish.seat = number("seat", Player::First, 0, 1);
    const int grade = number("grade", 0, -1, static_cast<int>(Grade::Hard));
    wish.grade = grade < 0 ? std::nullopt : std::optional(static_cast<Grade>(grade));
    chosen.opponent = Seat::named(settings.value("opponent").toString().toStdString()).value_or(chosen.opponent);
    return chosen;
}

void DealPreferences::save() const
{
    QSettings settings;
    settings.beginGroup("newGame");
    settings.setValue("rules", rulesName(wish.rules));
    settings.setValue("currency", static_cast<int>(wish.coins.currency));
    settings.setValue("count", wish.coins.count);
    settings.setValue("low", static_cast<int>(wish.coins.low));
    settings.setValue("high", static_cast<int>(wish.coins.high));
    settings.setValue("seat", static_cast<int>(wish.seat));
    settings.setValue("grade", wish.grade ? static_cast<int>(*wish.grade) : -1);
    settings.setValue("opponent", QString::fromStdString(opponent.name()));
}

Seats DealPreferences::seats() const
{
    Seats both;
    both[other(wish.seat)] = opponent;
    return both;
}

WishedGame WishedGame::deal(const DealWish& wish, Seats seats, const CancelToken& token)
{
    requireFits(wish.rules, wish.coins.count);
    const GradedDeal dealt = dealGraded(wish, token);
    WishedGame wished{{History(dealt.row), seats, {.seed = wish.coins.seed}, {.dealt = true, .grade = dealt.grade}},
                      {}};
    if (dealt.grade == wish.grade)
        return wished;
    if (dealt.grade) {
        wished.remark = tr("No %1 row was found for these choices, so this one is %2.")
                            .arg(Wording::grade(*wish.grade), Wording::grade(*dealt.grade));
    } else {
        const Amount value = Solver(dealt.row, token).value(Position::start(*dealt.row));
        wished.remark = tr("These choices gave no graded row, so this one is dealt plainly. %1")
                            .arg(Wording::prospect(*dealt.row, value, {.you = loneHuman(seats)}));
    }
    return wished;
}

} // namespace ws
