#pragma once

#include "control/game/game_controller.h"
#include "control/notices.h"
#include "control/storage/game_library.h"

namespace ws {

/// Owns the user's game: replaces it without losing it, and has it written as it changes. A game is kept once a
/// person has moved in it, brought its row or saved it.
class GameKeeper : public QObject {
    Q_OBJECT

public:
    /// Resumes the game last used.
    GameKeeper(GameController& game, Notices& notices);
    ~GameKeeper() override;

    /// Starts a game that the program has dealt.
    void deal(Game game);
    /// Starts a game that the user has typed, pasted or opened.
    void bring(const KeptGame& brought, const std::function<void()>& started = {});
    /// Carries on with a half-played attempt at this game's puzzle, or else deals the game.
    void attempt(const Game& puzzle);
    /// Opens or deletes a game, by its name in the library.
    void open(const QString& name);
    void remove(const QString& name);

    bool canGoBack() const { return game_.borrower() || previous_; }
    /// Ends a loan of the board, or else changes places with the game before.
    void goBack();

    /// The file of the user's own game.
    const FileLink& file() const { return file_; }
    void setFile(const FileLink& file);
    /// Changes whenever the user's own game is replaced.
    int gameNumber() const { return gameNumber_; }

    const GameLibrary::Status& status() const { return status_; }
    /// Says again why games aren't being kept.
    void warn();
    /// No change is on its way to the library.
    bool settled() const { return !changed_ && savesUnderWay_ == 0; }
    /// Blocks until all has been written that can be.
    void finish();

    /// Runs `work(library)` after every change so far has reached it. The channel must use worker().
    template <class Work, class Done>
    void consult(JobChannel& channel, Work work, Done done)
    {
        if (changed_)
            save();
        channel.run([library = library_,
                     work = std::move(work)](const CancelToken& token) { return work(*library, token); },
                    std::move(done));
    }
    const std::shared_ptr<Worker>& worker() const { return worker_; }
    JobChannel& openingJob() { return opening_; }

signals:
    void fileChanged();
    void statusChanged();
    void removed(const QString& name);

private:
    RecordedGame inHand() const { return {record_, {game_.ownGame(), file_}}; }
    void takeUp(RecordedGame next);
    void reopen(RecordedGame opened);
    void keepFromNowOn();
    void saveSoon();
    void save();
    void report(const GameLibrary::Status& status);

    GameController& game_;
    Notices& notices_;
    std::shared_ptr<GameLibrary> library_;
    RecordPtr record_; ///< Only jobs look inside it.
    FileLink file_;
    int gameNumber_ = 0;
    std::optional<RecordedGame> previous_;
    GameLibrary::Status status_;
    bool changed_ = false;
    int savesUnderWay_ = 0;
    QTimer delay_;
    std::shared_ptr<Worker> worker_ = std::make_shared<Worker>();
    JobChannel opening_{worker_};
};

} // namespace ws
