#include "gui/board/coin_painter.h"
#include "gui/common/look.h"
#include "support/window_driver.h"

#include <QPainter>

using namespace ws;
using namespace ws::test;

namespace {

/// What is under the lower part of a place, clear of its digits: a chip's ivory, or else the felt.
bool showsChip(const QImage& image, const CoinPlace& place, double scale = 1)
{
    const QColor colour = image.pixelColor(((place.centre + QPointF(0, 0.3 * place.diameter)) * scale).toPoint());
    return colour.red() > 170 && colour.blue() > 130;
}

} // namespace

class BoardPictureTest : public WindowTest {
    Q_OBJECT

private slots:
    void init() { freshProfile(); }

    void aClickTakesTheCoinThatIsDrawnThere_data()
    {
        QTest::addColumn<QString>("rules");
        for (const Rules rules : Rules::all())
            QTest::newRow(rules.name().c_str()) << QString::fromStdString(rules.name());
    }

    /// The place comes from the screen reader's button, and the picture from the window.
    void aClickTakesTheCoinThatIsDrawnThere()
    {
        QFETCH(QString, rules);
        WindowDriver app({"--coins", "11 22 33 44 55", "--rules", rules, "--second", "human"});
        app.trigger("animate");
        const QString name = rules == "ring" ? "Take coin 1, 11" : "Take left coin, 11";
        QTRY_VERIFY(app.named(name));
        const QRect button = app.named(name)->geometry();
        const CoinPlace place{0, button.center(), static_cast<double>(button.width())};
        QVERIFY(showsChip(app.board().viewport()->grab().toImage(), place));

        QTest::mouseClick(app.board().viewport(), Qt::LeftButton, {}, button.center());
        QVERIFY(app.named("Player 1 total, 11"));
        QVERIFY(!showsChip(app.board().viewport()->grab().toImage(), place));
    }

    void aLongAmountBreaksOnlyWhereItCanBeRead()
    {
        const auto inscription = [](QStringView amount) { return CoinFace::of(*readRow(amount), 0).inscription(); };
        QCOMPARE(inscription(u"€999.99"), "€999.99");
        QCOMPARE(inscription(u"€1250.75"), "€1250\n.75");
        QCOMPARE(inscription(u"-123456789"), "-123,\n456,789");
        QCOMPARE(inscription(u"$1234567890123.5"), "$1,\n234,567,\n890,123\n.50");
    }

    void aLongRowReadsFromLeftToRightAndTraysHideNoAmountInPart()
    {
        WindowDriver app({"--coins", QString("875 ").repeated(40), "--second", "human"});
        for (int move = 0; move < 34; ++move)
            app.trigger(move % 2 == 0 ? "takeLeft" : "takeRight");
        const BoardLayout layout(app.board().state(), QSizeF(830, 710));

        QCOMPARE(layout.row.shape, CoinPlaces::Shape::Wrapped);
        QVERIFY(std::ranges::is_sorted(layout.row.places, {}, [](const CoinPlace& place) {
            return std::pair(place.centre.y(), place.centre.x());
        }));
        const std::vector<CoinPlace>& tray = layout.trays[Player::First].coins;
        QCOMPARE(tray.back().index, 16);
        for (std::size_t coin = 1; coin < tray.size(); ++coin) {
            const double showing = (tray[coin].centre.x() - tray[coin - 1].centre.x()) / tray[coin].diameter;
            QVERIFY(showing < 0.1 || showing > 0.85);
        }
    }

    void aCoinFromTheCacheIsTheCoinThatWasAskedFor()
    {
        const Look look = Look::of(QApplication::palette(), QApplication::font());
        const auto picture = [](const std::function<void(QPainter&)>& paint) {
            QImage image(200, 200, QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            painter.setRenderHint(QPainter::Antialiasing);
            paint(painter);
            return image;
        };
        const auto distance = [](const QImage& one, const QImage& other) {
            return std::transform_reduce(
                one.constBits(), one.constBits() + one.sizeInBytes(), other.constBits(), 0,
                [](int a, int b) { return std::max(a, b); }, [](int a, int b) { return std::abs(a - b); });
        };
        const std::array coins{CoinFace{5, {}, 0}, CoinFace{5, {}, 1}, CoinFace{6, {}, 1},
                               CoinFace{5, {Currency::Pound, 2}, 1}};
        for (const double diameter : {60.0, 90.0, 60.0}) {
            for (const CoinFace& coin : coins) {
                const QImage painted = picture([&](QPainter& on) {
                    paintCoin(on, look, coin, {100, 100}, diameter);
                });
                const QImage stamped = picture([&](QPainter& on) {
                    stampCoin(on, look, coin, {100, 100}, diameter);
                });
                QCOMPARE_LT(distance(painted, stamped), 40);
            }
        }
    }

    void anExportLeavesOutWhatTheBoardHasJustSaid()
    {
        WindowDriver app({"--coins", "11 22 33 44"});
        QTRY_VERIFY(app.game().value());
        for (const char* file : {"first.png", "second.png"}) {
            app.board().actions().back()->trigger();
            app.chooseFile(profile->path(file));
            TRY_CONTAINS(app.notice(), file);
        }
        QCOMPARE(QImage(profile->path("second.png")), QImage(profile->path("first.png")));
    }

    void anExportShowsTheCoinsWhereTheyLie()
    {
        WindowDriver app({"--coins", "11 22 33 44", "--second", "human"});
        QVERIFY(app.clickCoin("Take right coin, 44"));

        app.board().actions().back()->trigger();
        app.chooseFile(profile->path("board.png"));
        TRY_CONTAINS(app.notice(), "Exported");

        const QImage image(profile->path("board.png"));
        const BoardLayout layout(app.board().state(), QSizeF(image.size()) / 2);
        for (const CoinPlace& place : layout.row.places)
            QCOMPARE(showsChip(image, place, 2), place.index < 3);
        QVERIFY(showsChip(image, layout.trays[Player::First].coins.at(0), 2));
    }
};

QTEST_MAIN(BoardPictureTest)
#include "board_picture_test.moc"
#include "formats/rows/row_reader.h"
