#include "control/learn/lesson.h"

#include "formats/files.h"
#include "formats/rows/row_reader.h"
#include "formats/words/rules_text.h"

#include <QDir>
#include <QFileSelector>
#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace ws {
namespace {

LessonPage::Task taskNamed(const QString& name)
{
    using enum LessonPage::Task;
    static const QHash<QString, LessonPage::Task> tasks{
        {"", None}, {"play", Play}, {"watch", Watch}, {"quiz", Quiz}};
    return tasks.value(name, Predict);
}

LessonPage::View viewNamed(const QString& name)
{
    using enum LessonPage::View;
    static const QHash<QString, LessonPage::View> views{{"tree", Tree}, {"table", Table}, {"compare", Compare}};
    return views.value(name, Board);
}

Lesson readLesson(const QString& path)
{
    QFileSelector selector; // Picks a translation from a folder such as "+de".
    selector.setExtraSelectors({QLocale::system().name().section(u'_', 0, 0)});
    QFile file(selector.select(path));
    openForReading(file);
    const QJsonObject object = QJsonDocument::fromJson(file.readAll()).object();
    Lesson lesson{QFileInfo(path).baseName().section(u'-', 1), object[u"title"].toString(), {}};
    for (const QJsonValueRef value : object[u"pages"].toArray()) {
        const QJsonObject page = value.toObject();
        const RowPtr row = readRow(page[u"row"].toString(object[u"row"].toString()));
        std::optional<stepping::Range> range;
        if (const QJsonArray bounds = page[u"range"].toArray(); !bounds.isEmpty())
            range.emplace(stepping::Rule(), bounds[0].toInt(), bounds[1].toInt());
        lesson.pages.push_back({.row = withRules(row, readRules(page[u"rules"].toString("ends"))),
                                .range = range,
                                .task = taskNamed(page[u"task"].toString()),
                                .fact = page[u"task"].toString(),
                                .topic = page[u"view"].toString(),
                                .view = viewNamed(page[u"view"].toString()),
                                .answers = page[u"answers"].toBool(),
                                .marksEvenPlaces = page[u"evenPlaces"].toBool(),
                                .text = page[u"text"].toString(),
                                .hint = page[u"hint"].toString(),
                                .conclusion = page[u"conclusion"].toString()});
    }
    return lesson;
}

} // namespace

std::vector<Lesson> loadLessons()
{
    std::vector<Lesson> lessons;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name))
        lessons.push_back(readLesson(file.filePath()));
    return lessons;
}

QString withoutFacts(QString text)
{
    static const QRegularExpression claim(QStringLiteral(R"(\{([^=]*)=[^}]*\})"));
    return text.replace(claim, "\\1");
}

} // namespace ws
