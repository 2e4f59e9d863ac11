#pragma once

#include "gui/board/board_layout.h"
#include "gui/common/look.h"
#include "gui/export/picture.h"

#include <QCoreApplication>
#include <QPen>

namespace ws {

/// Paints everything on the board but its coins. The felt is dark under any palette, so its inks are its own.
class BoardPainter {
    Q_DECLARE_TR_FUNCTIONS(BoardPainter)

public:
    static constexpr QRgb chalk = 0xf6f3e8;
    static constexpr QRgb brass = 0xffd36b;

    BoardPainter(QPainter& painter, const BoardState& state, const BoardLayout& layout, const Look& look)
        : painter_(painter), state_(state), layout_(layout), look_(look), unit_(layout.unit)
    {
    }

    void paintFelt();
    void paintMarkings();

    /// The whole board, coins and all.
    static Picture picture(const BoardState& state);

private:
    void paintTray(Player player);
    void paintValue();
    void paintEmptyPlaces();
    void paintGap();
    void paintParitySets();
    void paintMarkedStretch();
    void paintEndTags();
    void paintResult();
    void paintPanel(const QRectF& box, double radius, const QColor& fill, const QPen& border = Qt::NoPen);
    QString text(Amount amount) const;

    QPainter& painter_;
    const BoardState& state_;
    const BoardLayout& layout_;
    const Look& look_;
    double unit_;
};

} // namespace ws
