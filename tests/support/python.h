#pragma once

#include <QProcess>
#include <QStandardPaths>

namespace ws::test {

inline bool hasPython()
{
    return !QStandardPaths::findExecutable("python3").isEmpty();
}

/// The words that some programs print, and then any error. Each has a namespace of its own, so that none can lean
/// on another's imports.
inline QStringList printedBy(const QStringList& programs)
{
    QProcess python;
    python.setProcessChannelMode(QProcess::MergedChannels);
    python.start("python3", {"-"});
    for (const QString& program : programs)
        python.write(QString("exec('''%1''', {})\n").arg(program).toUtf8());
    python.closeWriteChannel();
    python.waitForFinished(-1);
    return QString(python.readAll()).simplified().split(' ');
}

} // namespace ws::test
