#pragma once

#include "core/random.h"
#include "study/walkthrough.h"

#include <algorithm>
#include <functional>

namespace ws {

/// The walkthroughs of one input, in the order of a lecture.
struct Course {
    enum class Subject : std::uint8_t { Coins, Numbers };

    struct Topic {
        QString name; ///< As lessons and commands know it.
        QString title;
        WalkthroughPtr walkthrough{};
        QString obstacle{}; ///< Why there is no walkthrough.
    };

    std::vector<Topic> topics;
    /// The same topics on a fresh input that is good to practise on.
    std::function<Course(Seed)> practice{};
    Subject subject = Subject::Coins;

    /// The first topic's index, if there is none of that name.
    int indexOf(const QString& name) const
    {
        const auto found = std::ranges::find(topics, name, &Topic::name);
        return found == topics.end() ? 0 : static_cast<int>(found - topics.begin());
    }
};

} // namespace ws
