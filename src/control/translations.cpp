#include "control/translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace ws {

void installTranslations()
{
    const auto install = [](const QLocale& locale, const QString& name, const QString& folder) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        return translator->load(locale, name, "_", folder) && QCoreApplication::installTranslator(translator);
    };
    // Amounts always have a decimal point, so every other number must be written the English way too.
    const QLocale system;
    QLocale::setDefault(QLocale::English);
    install(QLocale::English, "winning-steps", ":/translations");
    if (system.language() != QLocale::English && install(system, "winning-steps", ":/translations"))
        install(system, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace ws
