#include "formats/words/rules_text.h"

#include "formats/refusal.h"

#include <QCoreApplication>

namespace ws {
namespace {
struct RulesText {
    Q_DECLARE_TR_FUNCTIONS(RulesText)
};
} // namespace

Rules readRules(const QString& name)
{
    if (const auto rules = Rules::named(name.toLower().toStdString()))
        return *rules;
    throw Refusal(RulesText::tr("%1 is not one of the games. They are %2.").arg(quoted(name), rulesNames()));
}

QString rulesName(Rules rules)
{
    return QString::fromStdString(rules.name());
}

QString rulesNames()
{
    QStringList names;
    for (Rules rules : Rules::all()) {
        const int most = rules.info().mostParameter;
        rules.parameter = 0;
        names << (most == 0 ? rulesName(rules)
                            : RulesText::tr("%1:K (K from 1 to %2)").arg(rulesName(rules)).arg(most));
    }
    return names.join(u", ");
}

QString rulesTitle(Rules rules)
{
    const QString title = QCoreApplication::translate("Rules", rules.info().title);
    return rules.parameter > 0 ? title + u' ' + QString::number(rules.parameter) : title;
}

QString ruleSentence(Rules rules)
{
    const QString sentence = QCoreApplication::translate("Rules", rules.info().rule);
    return rules.parameter > 0 ? sentence.arg(rules.parameter) : sentence;
}

void requireFits(Rules rules, int coins)
{
    if (coins > rules.info().mostCoins)
        throw Refusal(RulesText::tr("The row is past the limit of %1 coins for the game %2.")
                          .arg(grouped(rules.info().mostCoins), quoted(rulesName(rules))));
}

void requireSameRules(Rules own, Rules named)
{
    if (own != named)
        throw Refusal(
            RulesText::tr("This game has the rules %1, not those of --rules.").arg(quoted(rulesName(own))));
}

QString wholeTreeObstacle(Rules rules)
{
    return RulesText::tr(
               "The whole tree has a limit of %1 coins in this game: it may have %2 nodes, and be %3 moves deep.")
        .arg(grouped(mostCoinsInWholeTree(rules)), grouped(limits::wholeTreeNodes),
             grouped(limits::wholeTreeDepth));
}

} // namespace ws
