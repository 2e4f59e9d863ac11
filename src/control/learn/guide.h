#pragma once

#include "control/workspace.h"

namespace ws {

/// What the panel above the board shows.
struct GuideCard {
    enum class Mood : std::uint8_t { Neutral, Right, Wrong };

    QString title;
    QString text;
    QString feedback{};
    Mood mood = Mood::Neutral;
    bool asksNumber = false;
    bool canRetry = false;
    bool canGoBack = false;
    QString nextLabel{};
};

/// A lesson or a puzzle. It borrows the board, and gives the user's game back when it is destroyed.
class Guide : public QObject {
    Q_OBJECT

public:
    ~Guide() override;

    const GuideCard& card() const { return card_; }
    virtual void start() = 0;
    virtual void next() = 0;
    virtual void back() {}
    virtual void answer(const QString& /*text*/) {}
    /// Takes back the move that went wrong.
    void retry() { workspace_.game.goTo(lastGoodEntry_); }

signals:
    void changed();
    /// Names one of the window's views, as lessons do.
    void viewWanted(const QString& name);
    /// It is over, or the user has started another game.
    void finished();

protected:
    explicit Guide(Workspace& workspace);

    Workspace& workspace() const { return workspace_; }
    void setCard(GuideCard card);
    void setFeedback(const QString& feedback, GuideCard::Mood mood, bool canRetry = false);
    /// Judges the game so far, in which the user must keep Player 1's value at `target` or more.
    /// Returns whether the user has done so to the end.
    bool judgePlay(Amount target);

private:
    Workspace& workspace_;
    GuideCard card_;
    int lastGoodEntry_ = 0;
};

} // namespace ws
