#include "control/learn/puzzle_guide.h"

#include "control/fresh_seed.h"
#include "formats/words/wording.h"

#include <QRegularExpression>
#include <QSettings>

namespace ws {
namespace {

constexpr QStringView gradeLetters = u"EMH";

} // namespace

PuzzleGuide::PuzzleGuide(Workspace& workspace, Grade grade, Seed seed)
    : Guide(workspace), grade_(grade), seed_(seed)
{
    connect(&workspace.game, &GameController::valueKnown, this, &PuzzleGuide::judge);
    connect(&search_, &JobChannel::refused, &workspace.notices, &Notices::refuse);
}

std::pair<Grade, Seed> PuzzleGuide::readCode(const QString& code)
{
    static const QRegularExpression form(QStringLiteral(R"(^([EMH])[-–\s]*(\d{1,18})$)"));
    const QRegularExpressionMatch parts = form.match(code.trimmed().toUpper());
    if (!parts.hasMatch())
        throw Refusal(
            tr("%1 is not a puzzle code. A code is E, M or H and a number, such as M-4711.").arg(quoted(code)));
    return {static_cast<Grade>(gradeLetters.indexOf(parts.capturedView(1))), parts.capturedView(2).toULongLong()};
}

void PuzzleGuide::start()
{
    search_.run([grade = grade_, seed = seed_](const CancelToken& token) { return findPuzzle(grade, seed, token); },
                [this](const RowPtr& row) {
                    row_ = row;
                    solved_ = false;
                    workspace().game.borrow({History(row)}, GameController::Borrower::Guide);
                    workspace().display.imposeAnswers(false);
                    showCard();
                    emit viewWanted("board");
                });
}

void PuzzleGuide::next()
{
    row_.reset();
    seed_ = freshSeed();
    start();
}

QChar PuzzleGuide::letter() const
{
    return gradeLetters[static_cast<int>(grade_)];
}

void PuzzleGuide::showCard()
{
    const int grade = static_cast<int>(grade_);
    const std::array titles{tr("Easy puzzle %1"), tr("Medium puzzle %1"), tr("Hard puzzle %1")};
    const std::array tasks{
        tr("You are Player 1. Win against perfect play. Always taking the larger end loses."),
        tr("You are Player 1. Win against perfect play. Only one line wins, and it isn't the greedy one."),
        tr("You are Player 1. Win against perfect play. Only one line wins, and looking four moves ahead won't "
           "find it.")};
    const QString code = QStringLiteral("%1-%2").arg(letter()).arg(seed_);
    const int solved = QSettings().value(solvedKey()).toInt();
    setCard({.title = tr("%1 · %Ln solved", nullptr, solved).arg(titles[grade].arg(code)),
             .text = tasks[grade],
             .nextLabel = tr("Next Puzzle")});
}

void PuzzleGuide::judge()
{
    const GameController& game = workspace().game;
    if (game.history().sharedRow() != row_ || !judgePlay(row_->total() / 2 + 1))
        return;
    if (game.game().seats != Game::usualSeats()) {
        setFeedback(tr("That counts only with you as Player 1 against Perfect."), GuideCard::Mood::Neutral);
        return;
    }
    if (!std::exchange(solved_, true)) {
        QSettings settings;
        settings.setValue(solvedKey(), settings.value(solvedKey()).toInt() + 1);
    }
    showCard();
    setFeedback(tr("Solved. %1.").arg(Wording::result(game.row(), *game.value())), GuideCard::Mood::Right);
}

} // namespace ws
