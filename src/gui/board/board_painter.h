#pragma once

#include "gui/board/board_layout.h"
#include "gui/board/felt.h"
#include "gui/export/picture.h"

#include <QPen>

namespace ws {

/// Paints everything on the board but its cloth, coins and buttons.
class BoardPainter {
    Q_DECLARE_TR_FUNCTIONS(BoardPainter)

public:
    BoardPainter(QPainter& painter, const BoardState& state, const BoardLayout& layout, const Look& look)
        : painter_(painter), state_(state), layout_(layout), look_(look), unit_(layout.unit)
    {
    }

    void paintMarkings();

    /// The whole board, coins and all.
    static Picture picture(BoardState state);

private:
    void paintTray(Player player);
    void paintSpeech(const QColor& headline, double size);
    void paintRace();

    // In row_painting.cpp.
    void paintRow();
    void paintTakenPlaces();
    void paintParitySets();
    void paintPlaceNumbers();
    void paintMarkedStretch();
    void paintOffers();
    void paintKey(const CoinPlace& coin, const QString& key);

    // In result_painting.cpp.
    void paintResult();
    void paintConfetti();
    void paintStars();

    void paintPanel(const QRectF& box, double radius, const QColor& fill, const QPen& border = Qt::NoPen);
    QColor colourOf(Player player) const { return felt::colourOf(state_.style.side(player)); }
    QString text(Amount amount) const;

    QPainter& painter_;
    const BoardState& state_;
    const BoardLayout& layout_;
    const Look& look_;
    double unit_;
};

} // namespace ws
