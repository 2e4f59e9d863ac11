#include "control/storage/preferences.h"

#include <QSettings>

namespace ws {

Preferences::Preferences()
{
    const QSettings settings;
    for (const QString& key : settings.allKeys())
        values_[key] = settings.value(key);
}

void Preferences::set(const QString& key, const QVariant& value)
{
    if (std::exchange(values_[key], value) != value)
        writer_.submit(
            {}, [key, value](Job&) { QSettings().setValue(key, value); }, [] {}, {});
}

} // namespace ws
