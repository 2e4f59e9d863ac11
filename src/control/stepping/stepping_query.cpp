#include "control/stepping/stepping_query.h"

#include <QSettings>

#include <algorithm>

namespace ws {

using stepping::Rule;

SteppingQuery SteppingQuery::load()
{
    QSettings settings;
    settings.beginGroup("stepping");
    const SteppingQuery usual{};
    return {
        .rule = {.base = std::clamp(settings.value("base", usual.rule.base).toInt(), Rule::minBase, Rule::maxBase),
                 .step = std::max(0, settings.value("step", usual.rule.step).toInt()),
                 .match = static_cast<Rule::Match>(
                     std::clamp(settings.value("match").toInt(), 0, static_cast<int>(Rule::Match::AtLeast))),
                 .wrap = settings.value("wrap").toBool(),
                 .allDigits = settings.value("allDigits").toBool()},
        .low = settings.value("low", usual.low).toString(),
        .high = settings.value("high", usual.high).toString(),
        .modulus = settings.value("modulus").toString()};
}

void SteppingQuery::save() const
{
    QSettings settings;
    settings.beginGroup("stepping");
    settings.setValue("base", rule.base);
    settings.setValue("step", rule.step);
    settings.setValue("match", static_cast<int>(rule.match));
    settings.setValue("wrap", rule.wrap);
    settings.setValue("allDigits", rule.allDigits);
    settings.setValue("low", low);
    settings.setValue("high", high);
    settings.setValue("modulus", modulus);
}

} // namespace ws
