#pragma once

#include <QLineF>
#include <QRectF>
#include <QString>

#include <optional>
#include <vector>

namespace ws {

/// Where a diagram is to go, and how much it may tell.
struct Room {
    enum class Values : std::uint8_t {
        Shown,
        Hidden,
        Key,      ///< Shown, with all the working that there is room for.
        ToFillIn, ///< The empty diagram, with only what a student is given.
    };

    QSizeF size;
    double em = 16; ///< The size of a value's text, if there is room.
    Values values = Values::Shown;

    /// On paper a large tree is not folded, and outgrows the room.
    bool onPaper() const { return values == Values::Key || values == Values::ToFillIn; }
};

/// A picture of one step, as plain shapes and words. The screen, slides and worksheets all paint this.
struct Diagram {
    enum class Ink : std::uint8_t { Text, Faint, Ghost, First, Second, Cut, None };
    enum class Fill : std::uint8_t {
        Paper,
        Solid,   ///< On the way down to the present step.
        Source,  ///< The present step reads it,
        Subject, ///< and writes this.
    };
    enum class Stroke : std::uint8_t { Ghost, Plain, Strong, Cut };

    struct Card {
        QRectF box{};
        QString value{};
        QString heading{}; ///< Smaller, above the value.
        Ink ink = Ink::Faint;
        Fill fill = Fill::Paper;
        bool dashed = false;
        bool ringed = false;
        bool struck = false;
        bool sideways = false;
        int key = -1;              ///< Cards with the same key stand for the same thing.
        std::optional<int> step{}; ///< Where a click on it goes.
    };

    struct Link {
        int from = 0; ///< A card's index.
        int to = 0;
        Stroke stroke = Stroke::Plain;
        QLineF line{};
        double bulge = 0; ///< How far its middle bows to the right.
        QString meaning{};
    };

    struct Label {
        QRectF box;
        QString text;
        Ink ink = Ink::Faint;
        double scale = 0.8;
        Qt::Alignment alignment = Qt::AlignCenter;
        bool bold = false;
        bool sideways = false;
    };

    QSizeF size; ///< No less than the room's.
    double em = 0;
    QRectF focus{}; ///< What must stay in sight.
    std::vector<Card> cards{};
    std::vector<Link> links{};
    std::vector<Label> labels{};
    bool gathers = false; ///< The cards of the step before slide together into these.

    /// Adds another diagram on the right.
    void append(Diagram other);
    /// Part of the way, from 0 to 1, to a diagram that gathers this one's cards.
    Diagram towards(const Diagram& gathered, double share) const;
    /// For Graphviz: the cards that are linked.
    QByteArray dot() const;
};

/// Text is made this much smaller before a diagram outgrows its room.
constexpr double mostShrinking = 0.72;

/// About how wide so many bold characters are.
inline double textWidth(qsizetype characters, double em)
{
    return 0.6 * em * static_cast<double>(characters);
}

} // namespace ws
