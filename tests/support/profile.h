#pragma once

#include "control/translations.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace ws::test {

/// A user who has never run the program: empty settings and saves, which are gone afterwards.
class Profile {
public:
    Profile() { join(folder_.path()); }

    /// Makes this process the user whose settings are in that folder.
    static void join(const QString& folder)
    {
        QStandardPaths::setTestModeEnabled(true);
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder);
        QCoreApplication::setOrganizationName("winning-steps-tests");
        QCoreApplication::setApplicationName(QDir(folder).dirName().right(12));
        QLocale::setDefault(QLocale::English);
        installTranslations();
    }

    ~Profile() { saves().removeRecursively(); }
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;

    static QDir saves() { return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation); }
    QString folder() const { return folder_.path(); }
    QString path(const QString& name) const { return folder_.filePath(name); }

private:
    QTemporaryDir folder_;
};

/// Empty if the file can't be read.
inline QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace ws::test
