#include "gui/board/coin_painter.h"

#include "formats/words/amount_text.h"
#include "gui/common/look.h"

#include <QPainter>
#include <QPainterPath>
#include <QPixmapCache>

#include <cmath>
#include <numbers>

namespace ws {
namespace {

struct Metal {
    QRgb light, middle, dark, ink;
};

constexpr Metal copper{0xffd0ac, 0xdb8d5c, 0x8c4622, 0x421b07};
constexpr Metal silver{0xffffff, 0xd0d5db, 0x7b838d, 0x23282f};
constexpr Metal gold{0xfff4c0, 0xe6c05a, 0x96701c, 0x422e03};
constexpr Metal ivory{0xfffef8, 0xf1e8d0, 0xb3a483, 0x2b2618};
constexpr Metal redEnamel{0xf29b90, 0xc1402f, 0x6e1d13, 0xffffff};

struct Design {
    Currency currency;
    Amount hundredths;
    double millimetres;
    const Metal* ring;
    const Metal* core = nullptr; ///< Only for two-metal coins.
    int sides = 0;
};

constexpr std::array designs{
    Design{Currency::Pound, 1, 20.3, &copper},
    Design{Currency::Pound, 2, 25.9, &copper},
    Design{Currency::Pound, 5, 18.0, &silver},
    Design{Currency::Pound, 10, 24.5, &silver},
    Design{Currency::Pound, 20, 21.4, &silver, nullptr, 7},
    Design{Currency::Pound, 50, 27.3, &silver, nullptr, 7},
    Design{Currency::Pound, 100, 23.43, &gold, &silver, 12},
    Design{Currency::Pound, 200, 28.4, &gold, &silver},
    Design{Currency::Dollar, 1, 19.05, &copper},
    Design{Currency::Dollar, 5, 21.21, &silver},
    Design{Currency::Dollar, 10, 17.91, &silver},
    Design{Currency::Dollar, 25, 24.26, &silver},
    Design{Currency::Dollar, 50, 30.61, &silver},
    Design{Currency::Dollar, 100, 26.49, &gold},
    Design{Currency::Euro, 1, 16.25, &copper},
    Design{Currency::Euro, 2, 18.75, &copper},
    Design{Currency::Euro, 5, 21.25, &copper},
    Design{Currency::Euro, 10, 19.75, &gold},
    Design{Currency::Euro, 20, 22.25, &gold},
    Design{Currency::Euro, 50, 24.25, &gold},
    Design{Currency::Euro, 100, 23.25, &gold, &silver},
    Design{Currency::Euro, 200, 25.75, &silver, &gold},
};

/// From cool for the lowest to hot for the highest.
constexpr std::array<Metal, 6> enamels{{{0xd5dde6, 0x8d9aa9, 0x4d5866, 0},
                                        {0x9fe3ec, 0x2fa3b8, 0x145866, 0},
                                        {0x8fb9ee, 0x3a70bd, 0x1b3d70, 0},
                                        {0xc7a6f2, 0x8250cc, 0x432478, 0},
                                        {0xf7a8d0, 0xcc3f88, 0x731c4a, 0},
                                        {0xffe08a, 0xe0a21b, 0x85590a, 0}}};

Design designOf(const CoinFace& coin)
{
    const auto& [amount, unit, rank] = coin;
    for (const Design& design : designs) {
        if (design.currency == unit.currency && design.hundredths * powerOfTen(unit.decimals - 2) == amount)
            return design;
    }
    const Metal& enamel = enamels[qRound(rank * (enamels.size() - 1))];
    return {Currency::None, 0, 23 + 6 * rank, amount < 0 ? &redEnamel : &enamel, &ivory};
}

// Coins are drawn with a radius of 50, lit from the upper left.

QPointF onCircle(double radius, double turns)
{
    const double angle = 2 * std::numbers::pi * turns;
    return {radius * std::sin(angle), -radius * std::cos(angle)};
}

QPainterPath outline(int sides, double radius)
{
    QPainterPath path;
    if (sides == 0) {
        path.addEllipse({}, radius, radius);
        return path;
    }
    // Seven-sided coins have bowed sides, so that they roll.
    const double bow = sides == 7 ? 1.01 : 0.975;
    path.moveTo(onCircle(radius * 1.02, 0));
    for (int side = 1; side <= sides; ++side)
        path.quadTo(onCircle(radius * bow, (side - 0.5) / sides), onCircle(radius * 1.02, 1.0 * side / sides));
    path.closeSubpath();
    return path;
}

QLinearGradient shaded(std::initializer_list<QRgb> colours)
{
    QLinearGradient gradient(-36, -44, 36, 44);
    double stop = 0;
    for (const QRgb colour : colours)
        gradient.setColorAt(stop++ / static_cast<double>(colours.size() - 1), QColor(colour));
    return gradient;
}

void paintShadow(QPainter& painter, double lift)
{
    const QPointF centre(2, 7 + 4 * lift);
    QRadialGradient shadow(centre, 59 + 4 * lift);
    shadow.setColorAt(0.68, withAlpha(Qt::black, 0.5 - 0.15 * lift));
    shadow.setColorAt(0.86, withAlpha(Qt::black, 0.17));
    shadow.setColorAt(1, withAlpha(Qt::black, 0));
    painter.setBrush(shadow);
    painter.drawEllipse(centre, shadow.radius(), shadow.radius());
}

/// A face sunk below its rim, whose wall is lit from the other side.
void paintField(QPainter& painter, const Metal& metal, int sides, double radius)
{
    painter.fillPath(outline(sides, radius), shaded({metal.dark, metal.middle, metal.light}));
    painter.fillPath(outline(sides, radius - 1.6), shaded({metal.middle, metal.light, metal.middle, metal.middle}));
}

void paintBeads(QPainter& painter, const Metal& metal, double radius)
{
    constexpr int beads = 36;
    painter.setBrush(withAlpha(QColor(metal.dark), 0.55));
    for (int bead = 0; bead < beads; ++bead)
        painter.drawEllipse(onCircle(radius, 1.0 * bead / beads), 1.1, 1.1);
}

void paintTokenEdge(QPainter& painter)
{
    constexpr int stripes = 8;
    painter.setBrush(QColor(ivory.middle));
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const double from = (stripe + 1.0 / 3) / stripes;
        const double to = (stripe + 2.0 / 3) / stripes;
        painter.drawConvexPolygon(
            QPolygonF({onCircle(40, from), onCircle(48.5, from), onCircle(48.5, to), onCircle(40, to)}));
    }
}

} // namespace

CoinFace CoinFace::of(const Row& row, int index)
{
    const auto range = static_cast<double>(row.highest() - row.lowest());
    return {row[index], row.unit(), range == 0 ? 0.5 : static_cast<double>(row[index] - row.lowest()) / range};
}

double CoinFace::millimetres() const
{
    return designOf(*this).millimetres;
}

QString CoinFace::inscription() const
{
    constexpr qsizetype longestLine = 7;
    constexpr qsizetype group = 3;
    QString text = amountText(amount, unit);
    if (text.size() <= longestLine)
        return text;
    const qsizetype point = text.contains(u'.') ? text.indexOf(u'.') : text.size();
    if (point < text.size())
        text.insert(point, u'\n');
    int groups = 0;
    for (qsizetype at = point - group; point > longestLine && at > 0 && text[at - 1].isDigit(); at -= group)
        text.insert(at, QLatin1String(++groups % 2 == 0 ? ",\n" : ","));
    return text;
}

QRectF coinBounds(double diameter)
{
    return {-0.66 * diameter, -0.66 * diameter, 1.36 * diameter, 1.44 * diameter};
}

void paintCoin(QPainter& painter, const Look& look, const CoinFace& coin, QPointF centre, double diameter,
               double lift)
{
    const Design design = designOf(coin);
    const Metal& ring = *design.ring;
    painter.save();
    painter.translate(centre);
    painter.scale(diameter / 100, diameter / 100);
    painter.setPen(Qt::NoPen);
    if (!look.printed) // In a PDF, a gradient that fades out can come out solid black.
        paintShadow(painter, lift);
    painter.translate(0, -10 * lift);

    const QPainterPath face = outline(design.sides, 50);
    painter.fillPath(face.translated(0.6, 3.2), QColor(ring.dark).darker(125));
    painter.fillPath(face, shaded({ring.light, ring.middle, ring.dark}));
    if (design.currency == Currency::None) {
        paintTokenEdge(painter);
    } else {
        paintField(painter, ring, design.sides, 45.5);
        if (diameter > 44 && design.sides != 7)
            paintBeads(painter, ring, 39.8);
    }
    if (design.core != nullptr)
        paintField(painter, *design.core, 0, design.currency == Currency::None ? 38 : 35);

    const Metal& field = design.core != nullptr ? *design.core : ring;
    const QString value = coin.inscription();
    const auto lines = static_cast<double>(value.count(u'\n') + 1);
    const int flags = Qt::AlignCenter | (lines > 1 ? Qt::TextWordWrap : 0);
    const QRectF box = design.core != nullptr ? QRectF(-31, -25, 62, 49) : QRectF(-36, -25, 72, 49);
    look.write(painter, box.translated(0.8, 1.3), value, QColor(field.light), 38.0 / lines, flags, true);
    painter.setPen(QColor(field.ink));
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, value);
    painter.restore();
}

void stampCoin(QPainter& painter, const Look& look, const CoinFace& coin, QPointF centre, double diameter)
{
    if (look.printed)
        return paintCoin(painter, look, coin, centre, diameter);
    const qreal ratio = painter.device()->devicePixelRatio();
    const QRect bounds = coinBounds(diameter).toAlignedRect();
    const QString key = QStringLiteral("coin %1 %2 %3 %4 %5")
                            .arg(amountText(coin.amount, coin.unit), look.baseFont.family())
                            .arg(coin.rank)
                            .arg(diameter)
                            .arg(ratio);
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(bounds.size() * ratio);
        picture.setDevicePixelRatio(ratio);
        picture.fill(Qt::transparent);
        QPainter onPicture(&picture);
        onPicture.setRenderHint(QPainter::Antialiasing);
        paintCoin(onPicture, look, coin, -bounds.topLeft(), diameter);
        onPicture.end();
        QPixmapCache::insert(key, picture);
    }
    painter.drawPixmap(centre.toPoint() + bounds.topLeft(), picture);
}

} // namespace ws
