#include "support/window_driver.h"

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
