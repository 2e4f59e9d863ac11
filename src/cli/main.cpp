#include "cli/commands.h"
#include "cli/console.h"
#include "formats/rows/read_options.h"

namespace {

using namespace ws;
using namespace ws::cli;

constexpr int refused = 2;

struct Main {
    Q_DECLARE_TR_FUNCTIONS(Main)
};

QString overview(const QList<Command>& commands)
{
    QString text = Main::tr("Usage: winning-steps-cli COMMAND [options]\n\n");
    for (const Command& command : commands)
        text += QStringLiteral("  %1 %2\n      %3\n").arg(command.name, command.operands, command.summary);
    return text +
           Main::tr("\nROW is the coins as arguments, or --file PATH. COMMAND --help lists a command's options.");
}

int run(const QStringList& words)
{
    const QList<Command> commands = gameCommands() + exportCommands() + steppingCommands();
    const QString name = words.value(1);
    if (name == u"--help" || name == u"-h" || name == u"--version") {
        printLine(name == u"--version" ? QStringLiteral("winning-steps-cli " WINNING_STEPS_VERSION)
                                       : overview(commands));
        return 0;
    }
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end()) {
        const QString cause =
            name.isEmpty() ? Main::tr("A command is missing.") : Main::tr("%1 is not a command.").arg(quoted(name));
        throw Refusal(cause + u'\n' + overview(commands));
    }
    const Arguments arguments(*command, words.mid(2));
    if (!arguments.has("help"))
        return command->run(arguments);
    write(arguments.helpText().toUtf8());
    return 0;
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    prepareConsole();
    try {
        return run(QCoreApplication::arguments());
    } catch (const OutputClosed&) {
        return 0;
    } catch (const AmbiguousRow& question) {
        remark(Main::tr("%1 Decide with %2.").arg(question.message(), question.option()));
    } catch (...) {
        remark(messageOf(std::current_exception()));
    }
    return refused;
}
