#pragma once

#include "coins/game/position.h"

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
    const std::optional<Stretch>& stretch() const { return stretch_; }
    const std::optional<Preview>& preview() const { return preview_; }

    void select(Stretch stretch) { set(stretch, std::nullopt); }
    void select(const Preview& preview) { set(preview.position.stretch, preview); }
    void clear()
    {
        if (stretch_)
            set(std::nullopt, std::nullopt);
    }

signals:
    void changed();

private:
    void set(std::optional<Stretch> stretch, std::optional<Preview> preview)
    {
        stretch_ = stretch;
        preview_ = std::move(preview);
        emit changed();
    }

    std::optional<Stretch> stretch_;
    std::optional<Preview> preview_;
};

} // namespace ws
