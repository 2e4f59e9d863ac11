#include "study/coins/coin_course.h"

#include "coins/dealing/exercise.h"
#include "formats/words/rules_text.h"
#include "study/coins/memo_walk.h"
#include "study/coins/play_walk.h"
#include "study/coins/search_walk.h"
#include "study/coins/table_walk.h"

namespace ws {
namespace {

struct CoinCourse {
    Q_DECLARE_TR_FUNCTIONS(CoinCourse)
};

} // namespace

Course coinCourse(const RowPtr& row, const Position& from)
{
    const QString tooLong = CoinCourse::tr("This can be stepped through on rows of up to %Ln coin(s).", nullptr,
                                           limits::picturedTableCoins);
    Course::Topic greedy{topics::greedy, CoinCourse::tr("Greedy play"), {}, tooLong};
    Course::Topic bestPlay{topics::bestPlay, CoinCourse::tr("Best play"), {}, tooLong};
    Course::Topic bottomUp{topics::bottomUp, CoinCourse::tr("Bottom-up table"), {}, tooLong};
    if (row->size() <= limits::picturedTableCoins) {
        greedy.walkthrough = std::make_shared<PlayWalk>(row, PlayWalk::Manner::Greedy);
        bestPlay.walkthrough = std::make_shared<PlayWalk>(row, PlayWalk::Manner::Best);
        bottomUp.walkthrough = std::make_shared<TableWalk>(row);
    }

    Course::Topic minimax{topics::minimax, CoinCourse::tr("Minimax")};
    Course::Topic alphaBeta{topics::alphaBeta, CoinCourse::tr("Alpha-beta")};
    Course::Topic memoised{topics::memoised, CoinCourse::tr("Memoised search"), {}, tooLong};
    if (row->graph().treeFits(from.state)) {
        const auto tree = std::make_shared<SearchTree>(row, from);
        SearchTrace pruned(tree, SearchMethod::AlphaBeta);
        if (row->graph().coinsInPlay(from.state) <= limits::picturedTableCoins)
            memoised.walkthrough =
                std::make_shared<MemoWalk>(SearchTrace(tree, SearchMethod::Memoised), pruned.searched());
        minimax.walkthrough = std::make_shared<SearchWalk>(SearchTrace(tree, SearchMethod::Minimax));
        alphaBeta.walkthrough = std::make_shared<SearchWalk>(std::move(pruned));
    } else {
        const QString advice = bottomUp.walkthrough ? CoinCourse::tr("Try a shorter row, or the bottom-up table.")
                                                    : CoinCourse::tr("Try a shorter row.");
        minimax.obstacle = alphaBeta.obstacle = memoised.obstacle = wholeTreeObstacle(row->rules()) + u' ' + advice;
    }

    const auto practice = [rules = row->rules()](Seed seed) {
        constexpr int mostLeaves = 16;
        const RowPtr fresh = dealExercise(rules, mostCoinsWithLeaves(rules, mostLeaves), seed);
        return coinCourse(fresh, Position::start(*fresh));
    };
    return {{greedy, bestPlay, minimax, alphaBeta, memoised, bottomUp}, practice};
}

} // namespace ws
