#include "support/random_games.h"
#include "support/window_driver.h"

#include <QHeaderView>
#include <QTranslator>

using namespace ws;
using namespace ws::test;

namespace {

/// Makes every text a third longer, as many languages do.
class PseudoTranslator : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char*, int) const override
    {
        if (QByteArrayView(context).startsWith('Q') || QByteArrayView(source).startsWith("Ctrl") ||
            qstrlen(source) < 4)
            return {};
        const QString text = QString::fromUtf8(source);
        return text + QStringLiteral(" öñé").repeated(text.size() / 12);
    }
};

bool isClipped(QWidget& widget)
{
    if (const auto* label = qobject_cast<QLabel*>(&widget); label != nullptr && !label->text().isEmpty()) {
        return label->wordWrap() ? label->heightForWidth(label->width()) > label->height()
                                 : label->sizeHint().width() > label->width();
    }
    if (const auto* button = qobject_cast<QAbstractButton*>(&widget))
        return button->minimumSizeHint().width() > button->width() && button->parentWidget()->layout() != nullptr;
    if (const auto* header = qobject_cast<QHeaderView*>(&widget);
        header != nullptr && header->orientation() == Qt::Horizontal) {
        for (int section = 0; section < std::min(header->count(), 10); ++section) {
            if (!header->isSectionHidden(section) &&
                header->sectionSizeHint(section) > header->sectionSize(section))
                return true;
        }
    }
    return false;
}

QStringList clippedIn(const QWidget& window)
{
    QStringList clipped;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->isVisible() && isClipped(*widget))
            clipped << QString("%1 %2 in %3")
                           .arg(widget->metaObject()->className(), widget->objectName(),
                                widget->parent()->objectName());
    }
    return clipped;
}

} // namespace

class FitTest : public WindowTest {
    Q_OBJECT

private slots:
    void init() { freshProfile(); }

    void noViewClipsItsTextOrGrowsTheWindow_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("roomy");
        for (const QSize size : {QSize(800, 600), {1024, 768}, {1920, 1080}}) {
            QTest::addRow("%d wide", size.width()) << size << false;
            QTest::addRow("%d wide, large font and long words", size.width()) << size << true;
        }
    }

    void noViewClipsItsTextOrGrowsTheWindow()
    {
        QFETCH(QSize, size);
        QFETCH(bool, roomy);
        const auto restoreFont = qScopeGuard([usual = QApplication::font()] { QApplication::setFont(usual); });
        PseudoTranslator translator;
        if (roomy) {
            QFont font = QApplication::font();
            font.setPointSize(13);
            QApplication::setFont(font);
            QCoreApplication::installTranslator(&translator);
        }
        WindowDriver app({"--coins", "1", "--second", "human"});
        app.window.resize(size);
        Random random(3);
        for (const Rules rules : Rules::all()) {
            app.window.loader().deal(randomRow(random, 6, 9, rules));
            while (!app.game().position().over())
                app.trigger("takeLeft");
            app.trigger("undo");
            for (const char* view : {"showTree", "showSearch", "showAlphaBeta", "showMemoised", "showBottomUp",
                                     "showTable", "showCompare", "review", "showLearning", "showStepping"}) {
                app.trigger(view);
                app.workspace.solver.worker->finishJobs();
                QTRY_VERIFY(!app.workspace.study.job().busy());
                QTRY_VERIFY2(clippedIn(app.window).isEmpty(),
                             qPrintable(view + (": " + clippedIn(app.window).join(", "))));
                QCoreApplication::processEvents();
                QVERIFY2(app.window.size() == size && size.expandedTo(app.window.minimumSizeHint()) == size, view);
            }
        }
    }
};

QTEST_MAIN(FitTest)
#include "fit_test.moc"
