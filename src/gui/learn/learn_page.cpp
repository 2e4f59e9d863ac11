#include "gui/learn/learn_page.h"

#include "control/learn/lesson.h"
#include "control/learn/progress.h"
#include "control/learn/puzzles.h"
#include "formats/words/rules_text.h"
#include "formats/words/wording.h"
#include "gui/common/caption.h"
#include "gui/learn/tile.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>

namespace ws {
namespace {

constexpr int starsPerLevel = 3;

Caption* newCaption(const QString& text, double headingScale = 0)
{
    auto* caption = new Caption;
    caption->setText(text);
    caption->setProperty("textScale", headingScale);
    return caption;
}

/// The endless tile leads to the first level after the ladder that has not been won.
Level levelToPlay(Level level)
{
    while (level.number > Level::levelsPerGame && Progress::stars(QString::fromStdString(level.name())) > 0)
        ++level.number;
    return level;
}

} // namespace

LearnPage::LearnPage()
{
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(22, 12, 22, 10);
    addLessons(*page);
    addLadder(*page);
    addCodeField(*page);
    page->addStretch();
}

// Not a focus proxy, which would make Tab skip the tiles before it.
void LearnPage::focusInEvent(QFocusEvent*)
{
    if (suggested_ != nullptr)
        suggested_->setFocus();
}

void LearnPage::addLessons(QVBoxLayout& page)
{
    page.addWidget(lessonsTitle_ = newCaption({}, 1.35));
    auto* row = new QHBoxLayout;
    page.addLayout(row);
    for (const Lesson& lesson : loadLessons()) {
        const int number = static_cast<int>(lessons_.size());
        auto* tile = new Tile(lesson.title);
        tile->setObjectName(lesson.name);
        tile->setMinimumHeight(fontMetrics().height() * 5);
        connect(tile, &Tile::clicked, this, [this, number] { emit lessonChosen(number); });
        row->addWidget(tile, 1);
        lessons_ << tile;
    }
}

void LearnPage::addLadder(QVBoxLayout& page)
{
    page.addSpacing(12);
    page.addWidget(puzzlesTitle_ = newCaption({}, 1.35));
    page.addWidget(newCaption(
        tr("Beat Perfect. There is a star for the win, one for doing it unaided, and one for the best total.")));
    auto* grid = new QGridLayout;
    page.addLayout(grid);
    grid->setColumnStretch(0, 3);
    for (const Rules rules : Rules::all()) {
        auto* words = new QVBoxLayout;
        words->setSpacing(0);
        words->addWidget(newCaption(rulesTitle(rules), 1.05));
        words->addWidget(newCaption(ruleSentence(rules)));
        grid->addLayout(words, rules.game, 0, Qt::AlignVCenter);
        for (Level level{rules}; level.number <= Level::levelsPerGame + 1; ++level.number) {
            const bool endless = level.number > Level::levelsPerGame;
            auto* tile = new Tile(endless ? tr("Endless")
                                          : tr("%1 · %2").arg(QString::number(level.number),
                                                              Wording::grade(level.wish().grade.value())));
            tile->setObjectName(QString::fromStdString(level.name()));
            tile->setAccessibleName(tr("%1, %2").arg(rulesTitle(rules), tile->text()));
            connect(tile, &Tile::clicked, this,
                    [this, level] { emit puzzleChosen(QString::fromStdString(levelToPlay(level).name())); });
            grid->addWidget(tile, rules.game, level.number);
            grid->setColumnStretch(level.number, 1);
            levels_.append({level, tile});
        }
    }
}

void LearnPage::addCodeField(QVBoxLayout& page)
{
    auto* code = new QLineEdit;
    code->setObjectName("puzzleCode");
    code->setAccessibleName(tr("Puzzle code"));
    code->setPlaceholderText(tr("A shared code, such as M-4711"));
    auto* play = new QPushButton(tr("Play"));
    auto* row = new QHBoxLayout;
    row->addWidget(code, 1);
    row->addWidget(play);
    row->addWidget(codeNote_ = newCaption({}), 2);
    codeNote_->setObjectName("codeNote");
    page.addSpacing(6);
    page.addLayout(row);
    connect(code, &QLineEdit::returnPressed, play, &QPushButton::click);
    connect(play, &QPushButton::clicked, this, [this, code] {
        try {
            emit puzzleChosen(Puzzles::readName(code->text()));
        } catch (const Refusal& refusal) {
            codeNote_->setText(refusal.message());
            announce(*code, refusal.message());
        }
    });
}

void LearnPage::showProgress()
{
    int done = 0;
    for (int lesson = 0; lesson < lessons_.size(); ++lesson) {
        const bool finished = Progress::lessonDone(lessons_[lesson]->objectName());
        const QString standing = (finished ? tr("✓ Lesson %1") : tr("Lesson %1")).arg(lesson + 1);
        lessons_[lesson]->setStanding(standing, finished ? tr("Done") : standing, finished);
        lessons_[lesson]->setSuggested(!finished && done == lesson);
        done += finished ? 1 : 0;
    }
    lessonsTitle_->setText(tr("Lessons · %1 of %2 done").arg(done).arg(lessons_.size()));

    int earned = 0;
    Tile* next = nullptr;
    for (const auto& [level, tile] : std::as_const(levels_)) {
        if (level.number > Level::levelsPerGame) {
            const int won = levelToPlay(level).number - level.number;
            tile->setStanding(tr("%1 won").arg(won), tr("%1 won").arg(won), won > 0);
            continue;
        }
        const int stars = std::clamp(Progress::stars(tile->objectName()), 0, starsPerLevel);
        tile->setStanding(QString(stars, u'★') + QString(starsPerLevel - stars, u'☆'),
                          tr("%1 of 3 stars").arg(stars), stars > 0);
        next = next == nullptr && stars == 0 ? tile : next;
        tile->setSuggested(tile == next);
        earned += stars;
    }
    puzzlesTitle_->setText(
        tr("Puzzles · %1 of %2 stars").arg(earned).arg(Rules::all().size() * Level::levelsPerGame * starsPerLevel));
    const int solved = Progress::codesSolved();
    codeNote_->setText(solved > 0 ? tr("%1 solved from codes").arg(grouped(solved)) : QString());
    suggested_ = next != nullptr ? next : lessons_.front();
}

} // namespace ws
