#pragma once

#include <QCommandLineParser>
#include <QCoreApplication>

namespace ws::cli {

class Arguments;

struct Command {
    QString name;
    QString operands; ///< As the help shows them.
    QString summary;
    QList<QCommandLineOption> options;
    /// Returns the exit status, or throws Refusal before it has printed anything.
    int (*run)(const Arguments&);
};

/// What follows a command's name. Its functions throw Refusal for anything that is missing or malformed.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    Arguments(const Command& command, const QStringList& words);

    const QStringList& operands() const { return operands_; }
    QString helpText() const;

    bool has(const char* option) const { return parser_.isSet(QLatin1String(option)); }
    /// The value of an option that must be given.
    QString text(const char* option) const;
    /// The value, which must be one of `values`.
    QString choice(const char* option, const QStringList& values) const;
    quint64 number(const char* option, quint64 low, quint64 high, quint64 otherwise) const;

private:
    const Command& command_;
    QCommandLineParser parser_;
    QStringList operands_;
};

} // namespace ws::cli
