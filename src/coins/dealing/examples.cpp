#include "coins/dealing/examples.h"

#include "core/translatable.h"

namespace ws {

const std::vector<Example>& examples()
{
    constexpr Unit pence{Currency::Pound, 2};
    constexpr Unit cents{Currency::Dollar, 2};
    static const std::vector<Example> all{
        {translatable("Example", "&Lucky Winner"), makeRow({100, 50, 1, 10, 5, 20, 200, 2}, pence)},
        {translatable("Example", "&Safe Is Not Best"), makeRow({100, 1, 10, 5, 20, 200, 2, 50}, pence)},
        {translatable("Example", "&Alice and Bob"), makeRow({200, 600, 500, 200, 700, 300, 500, 400}, cents)},
        {translatable("Example", "&Greedy Trap"), makeRow({3, 9, 1, 2})},
        {translatable("Example", "&Odd Row"), makeRow({0, 0, 7, 6, 5, 6, 1})},
    };
    return all;
}

} // namespace ws
