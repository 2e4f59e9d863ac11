#include "gui/study/worksheet.h"

#include "coins/dealing/exercise.h"
#include "formats/words/amount_text.h"
#include "formats/words/rules_text.h"
#include "gui/study/diagram_painter.h"
#include "study/coins/coin_course.h"
#include "study/coins/recurrence.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace ws {
namespace {

constexpr int dotsPerInch = 144;
constexpr double em = 21;
constexpr int partsPerPage = 2;

QString taskOf(const QString& topic, Rules rules)
{
    const QString values =
        rules.info().lowerWins
            ? Worksheet::tr(
                  "Each leaf is the final total of MIN, who moves first. A last coin goes to whoever is to move.")
            : Worksheet::tr(
                  "Each leaf is the final total of MAX, who moves first. A last coin goes to whoever is to move.");
    if (topic == topics::minimax)
        return Worksheet::tr("%1 Above each node is what was taken to get there. Fill in every node, and mark the "
                             "best first move.")
            .arg(values);
    if (topic == topics::alphaBeta)
        return Worksheet::tr("%1 Search from left to right, and note α and β as you go. Cross out each move that "
                             "is cut when α ≥ β.")
            .arg(values);
    return Worksheet::tr("A cell holds what the player to move collects from those coins. Fill them in, the fewest "
                         "coins first:\n%1")
        .arg(Recurrence::inLetters(rules));
}

/// One PDF file: the sheets, or their key.
class Booklet {
public:
    Booklet(QPageSize::PageSizeId paper, bool isKey) : isKey_(isKey)
    {
        buffer_.open(QIODevice::WriteOnly);
        writer_.setResolution(dotsPerInch);
        writer_.setPageSize(QPageSize(paper));
        writer_.setPageMargins({12, 12, 12, 12}, QPageLayout::Millimeter);
        writer_.setTitle(title());
        painter_.begin(&writer_);
    }

    void add(const Row& row, const Course& course, const QStringList& topics, const QString& version)
    {
        for (int part = 0; part < topics.size(); ++part) {
            if (part % partsPerPage == 0)
                startPage(row, version);
            const double height = (writer_.height() - headerHeight) / partsPerPage;
            paintPart(row, course.topics[course.indexOf(topics[part])], part + 1,
                      {0, headerHeight + part % partsPerPage * height, 1.0 * writer_.width(), height - em});
        }
    }

    QByteArray finish()
    {
        painter_.end();
        return buffer_.data();
    }

private:
    static constexpr double headerHeight = 9 * em;

    QString title() const
    {
        return isKey_ ? Worksheet::tr("Coins in a line: key") : Worksheet::tr("Coins in a line");
    }

    void startPage(const Row& row, const QString& version)
    {
        if (std::exchange(begun_, true))
            writer_.newPage();
        const double width = writer_.width();
        look_.write(painter_, {0, 0, width / 2, 2 * em},
                    row.rules() == Rules() ? title() : title() + " · " + rulesTitle(row.rules()), Qt::black,
                    1.5 * em, alignLeft, true);
        if (!isKey_) {
            look_.write(painter_, {0.5 * width, 0, 0.1 * width, 2 * em}, Worksheet::tr("Name"), Qt::black, em);
            painter_.setPen(QPen(Qt::black, 1));
            painter_.drawLine(QLineF(0.6 * width, 1.5 * em, width, 1.5 * em));
        }
        look_.write(
            painter_, {0, 2 * em, width, 1.6 * em},
            (version + u' ' + Worksheet::tr("Two players take turns. %1").arg(ruleSentence(row.rules()))).trimmed(),
            Qt::black, em, alignLeft);

        const double pitch = std::min(4 * em, width / row.size());
        painter_.setPen(QPen(Qt::black, 2));
        painter_.setBrush(Qt::NoBrush);
        if (row.rules().info().circular) { // A loop joins the two ends.
            const double half = (row.size() / 2.0 + 0.3) * pitch;
            painter_.drawRoundedRect(QRectF(width / 2 - half, 4.2 * em + 0.42 * pitch, 2 * half, 0.62 * pitch), em,
                                     em);
        }
        for (int index = 0; index < row.size(); ++index) {
            const QRectF coin(width / 2 + (index - row.size() / 2.0 + 0.08) * pitch, 4.2 * em, 0.84 * pitch,
                              0.84 * pitch);
            painter_.setPen(QPen(Qt::black, 2));
            painter_.setBrush(Qt::white);
            painter_.drawEllipse(coin);
            look_.write(painter_, coin.adjusted(4, 0, -4, 0), amountText(row[index], row.unit()), Qt::black,
                        1.3 * em, Qt::AlignCenter, true);
        }
    }

    void paintPart(const Row& row, const Course::Topic& topic, int number, const QRectF& area)
    {
        const Walkthrough& walk = *topic.walkthrough;
        const int last = walk.stepCount() - 1;
        const Narration result = walk.narration(last);
        look_.write(painter_, {area.topLeft(), QSizeF(area.width(), 1.6 * em)},
                    QStringLiteral("%1. %2").arg(QString::number(number), topic.title), Qt::black, 1.15 * em,
                    alignLeft, true);
        look_.write(painter_, {area.left(), area.top() + 1.7 * em, area.width(), 3 * em},
                    isKey_ ? result.sentence + u'\n' + result.aside : taskOf(topic.name, row.rules()), Qt::black,
                    em, Qt::AlignTop | Qt::TextWordWrap);

        const QRectF room = area.adjusted(0, 4.8 * em, 0, 0);
        Diagram diagram = *walk.diagram({isKey_ ? last : 0},
                                        {room.size(), em, isKey_ ? Room::Values::Key : Room::Values::ToFillIn});
        for (Diagram::Card& card : diagram.cards)
            card.fill = Diagram::Fill::Paper;
        paintDiagramIn(painter_, look_, diagram, room);
    }

    bool isKey_;
    bool begun_ = false;
    Look look_ = Look::forPhotocopier();
    QBuffer buffer_;
    QPdfWriter writer_{&buffer_};
    QPainter painter_;
};

} // namespace

RowPtr Worksheet::rowOf(int version) const
{
    return versions == 0 ? row : dealExercise(row->rules(), coins, seed * mostVersions + version);
}

Worksheet::Files Worksheet::print(const CancelToken& token) const
{
    Booklet sheets(paper, false);
    Booklet key(paper, true);
    const int count = std::max(1, versions);
    for (int version = 0; version < count; ++version) {
        token.advance(version, count);
        const RowPtr own = rowOf(version);
        const Course course = coinCourse(own, Position::start(*own));
        const QString label = versions == 0 ? QString() : tr("Version %1, seed %2.").arg(version + 1).arg(seed);
        sheets.add(*own, course, topics, label);
        key.add(*own, course, topics, label);
    }
    return {sheets.finish(), key.finish()};
}

} // namespace ws
