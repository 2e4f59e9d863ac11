#include "coins/dealing/examples.h"

#include "core/translatable.h"

namespace ws {

const std::vector<Example>& examples()
{
    constexpr Unit pence{Currency::Pound, 2};
    constexpr Unit cents{Currency::Dollar, 2};
    static const std::vector<Example> all{
        {translatable("Example", "&Lucky Winner"),
         translatable("Example", "Whoever gets the £2 wins. Can you make the other player uncover it?"),
         makeRow({100, 50, 1, 10, 5, 20, 200, 2}, pence)},
        {translatable("Example", "&Safe Is Not Best"),
         translatable("Example", "Taking every other coin wins here, but there is a way to get more."),
         makeRow({100, 1, 10, 5, 20, 200, 2, 50}, pence)},
        {translatable("Example", "&Alice and Bob"),
         translatable("Example", "The first player can win, but loses by always taking the larger end."),
         makeRow({200, 600, 500, 200, 700, 300, 500, 400}, cents)},
        {translatable("Example", "&Greedy Trap"),
         translatable("Example", "The larger end is the wrong one to take."), makeRow({3, 9, 1, 2})},
        {translatable("Example", "&Odd Row"), translatable("Example", "Moving first does not always win."),
         makeRow({0, 0, 7, 6, 5, 6, 1})},
    };
    return all;
}

} // namespace ws
