#include "gui/window/launch.h"

#include "formats/words/rules_text.h"
#include "formats/words/seat_text.h"

#include <QFileOpenEvent>

namespace ws {

Launch::Launch(const QStringList& arguments)
{
    parser_.setApplicationDescription(tr("Play coins-in-a-line and explore stepping numbers."));
    parser_.addHelpOption();
    parser_.addVersionOption();
    parser_.addPositionalArgument("file", tr("A saved game, or a file with a row."), "[file]");
    const QString seats = tr("human, %1.").arg(strategyNames());
    parser_.addOptions({{"coins", tr("Play this row."), "row"},
                        {"rules", tr("The game: %1.").arg(rulesNames()), "name"},
                        {"first", tr("Who plays first: %1").arg(seats), "seat"},
                        {"second", tr("Who plays second."), "seat"}});
    parser_.process(arguments);
}

void Launch::apply(GameController& game, Notices& notices, GameLoader& loader)
{
    loader_ = &loader;
    QCoreApplication::instance()->installEventFilter(this);
    try {
        GameLoader::Choices choices;
        choices.usualRules = true;
        auto& seats = choices.seats;
        if (parser_.isSet("rules"))
            choices.rules = readRules(parser_.value("rules"));
        for (const Player player : bothPlayers) {
            if (const QString option = player == Player::First ? "first" : "second"; parser_.isSet(option))
                seats[player] = readSeat(parser_.value(option));
            else if (parser_.isSet("coins"))
                seats[player] = Game::usualSeats()[player];
        }
        const QStringList files = parser_.positionalArguments();
        if (files.size() + parser_.values("coins").size() > 1)
            throw Refusal(tr("Give one file or one row. Put a row in quotes: --coins \"3 9 1 2\"."));
        if (parser_.isSet("coins")) {
            loader.paste(parser_.value("coins"), choices);
        } else if (!files.isEmpty()) {
            loader.open(files.front(), choices);
        } else {
            for (const Player player : bothPlayers) {
                if (seats[player])
                    game.setSeat(player, *seats[player]);
            }
            if (choices.rules && choices.rules != game.row().rules())
                loader.changeRules(*choices.rules);
        }
    } catch (const Refusal& refusal) {
        notices.refuse(refusal);
    }
}

bool Launch::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::FileOpen)
        loader_->open(static_cast<QFileOpenEvent*>(event)->file());
    return event->type() == QEvent::FileOpen;
}

} // namespace ws
