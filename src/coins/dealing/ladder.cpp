#include "coins/dealing/ladder.h"

#include <array>
#include <charconv>

namespace ws {

std::optional<Level> Level::named(std::string_view name)
{
    constexpr int lastNumber = 999'999'999;
    const std::size_t dash = name.rfind('-');
    const std::optional<Rules> rules = Rules::named(name.substr(0, dash));
    if (!rules || dash == std::string_view::npos)
        return std::nullopt;
    Level level{*rules, 0};
    std::from_chars(name.data() + dash + 1, name.data() + name.size(), level.number);
    return level.number > 0 && level.number <= lastNumber && level.name() == name ? std::optional(level)
                                                                                  : std::nullopt;
}

std::string Level::name() const
{
    return rules.name() + '-' + std::to_string(number);
}

Level Level::next() const
{
    const std::vector<Rules> games = Rules::all();
    if (number != levelsPerGame)
        return {rules, number + 1};
    return rules.game + 1 < std::ssize(games) ? Level{games[rules.game + 1], 1} : Level{games.front(), number + 1};
}

DealWish Level::wish() const
{
    struct Rung {
        Grade grade;
        int count;
        Amount highest;
        Player seat = Player::First;
    };
    constexpr std::array<Rung, levelsPerGame> rungs{{{Grade::Easy, 6, 9},
                                                     {Grade::Easy, 7, 9, Player::Second},
                                                     {Grade::Medium, 8, 12},
                                                     {Grade::Medium, 9, 15, Player::Second},
                                                     {Grade::Hard, 11, 15},
                                                     {Grade::Hard, 13, 20}}};
    constexpr int endlessRungs = 4;
    const Rung& rung = rungs[number <= levelsPerGame ? number - 1 : levelsPerGame - 1 - number % endlessRungs];
    return {.coins = {Currency::None, rung.count, static_cast<Seed>(number) * 100 + rules.game, 1, rung.highest},
            .rules = rules,
            .seat = rung.seat,
            .grade = rung.grade};
}

Level::Dealt Level::deal(const CancelToken& token) const
{
    DealWish wanted = wish();
    GradedDeal dealt = dealGraded(wanted, token);
    if (dealt.grade != wanted.grade) {
        wanted.seat = other(wanted.seat);
        dealt = dealGraded(wanted, token);
    }
    return {dealt, wanted.seat};
}

} // namespace ws
