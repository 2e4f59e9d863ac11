#pragma once

#include "coins/game/position.h"
#include "study/diagram.h"
#include "study/question.h"

#include <QStringList>

namespace ws {

/// A place in a walkthrough. While a step's question is being asked, the step itself has not happened.
struct Moment {
    int step = 0;
    bool asking = false;

    int stepsDone() const { return asking ? step - 1 : step; }
    bool operator==(const Moment&) const = default;
};

/// Real Python.
struct Listing {
    QStringList lines; ///< The part worth showing.
    QString program;   ///< All of it, ready to run.

    /// The index of the first line that holds some code, or -1.
    int lineWith(const QString& code) const;
};

struct Narration {
    QString sentence;
    QString aside{}; ///< Stands above it: the recurrence, what the values mean, or the work done.
    int codeLine = -1;
};

/// What is on the felt at one step: the coins as they lie or, with no row, a number's digits.
struct Glimpse {
    RowPtr row{};
    Stretch left{};
    Each<Player, std::vector<int>> taken{}; ///< Their places, by side. Other coins that are gone belong to nobody.
    std::string digits{};
    int markedPlace = -1;
    Each<Player, QString> tallies{}; ///< By side.
    bool indexed = false;            ///< The diagram speaks of coins by their indexes.
};

/// One method, run on one input and told step by step. It never changes, so threads share it freely.
class Walkthrough {
public:
    /// A step that is larger than one.
    struct Stride {
        QString name;
        std::optional<int> target; ///< Empty if there is no such place ahead.
    };

    virtual ~Walkthrough() = default;

    virtual int stepCount() const = 0;
    virtual Narration narration(int step) const = 0;
    virtual Glimpse glimpse(Moment moment) const = 0;
    /// Empty, if the glimpse is all there is to see.
    virtual std::optional<Diagram> diagram(Moment, const Room&) const { return std::nullopt; }
    /// What a learner should predict before seeing a step. The first step has none.
    virtual std::optional<Question> question(int step) const = 0;
    /// The same ones at every step, the shortest first.
    virtual std::vector<Stride> strides(int) const { return {}; }
    /// Whether a lecture pauses at a step between the first and the last.
    virtual bool isHighlight(int step) const = 0;

    /// Without lines, if there is no code to show.
    const Listing& listing() const { return listing_; }

protected:
    explicit Walkthrough(Listing listing = {}) : listing_(std::move(listing)) {}

private:
    Listing listing_;
};

using WalkthroughPtr = std::shared_ptr<const Walkthrough>;

} // namespace ws
