#pragma once

#include "control/game/game_controller.h"

#include <QObject>

#include <optional>

namespace ws {

/// A position to look at without going there.
struct Preview {
    int entry = 0; ///< It is reached from this entry of the history,
    Line line;     ///< by these moves.
    Position position;
    std::optional<Amount> value;
};

/// What the user has picked out. The board, the tree and the table all follow it, and so never talk to each other.
class Selection : public QObject {
    Q_OBJECT

public:
    /// It must be made before any view, so that none sees a selection from an earlier position.
    explicit Selection(const GameController& game)
    {
        connect(&game, &GameController::replaced, this, &Selection::clear);
        connect(&game, &GameController::changed, this, &Selection::clear);
    }

    const std::optional<State>& state() const { return state_; }
    const std::optional<Preview>& preview() const { return preview_; }

    void select(State state) { set(state, std::nullopt); }
    void select(const Preview& preview) { set(preview.position.state, preview); }
    void clear()
    {
        if (state_)
            set(std::nullopt, std::nullopt);
    }

signals:
    void changed();

private:
    void set(std::optional<State> state, std::optional<Preview> preview)
    {
        state_ = state;
        preview_ = std::move(preview);
        emit changed();
    }

    std::optional<State> state_;
    std::optional<Preview> preview_;
};

} // namespace ws
