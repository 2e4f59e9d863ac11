#pragma once

#include <QLocale>
#include <QString>

#include <exception>
#include <functional>
#include <utility>

namespace ws {

/// Input or a request that can't be accepted. The message names the cause, in plain text for the user.
class Refusal : public std::exception {
public:
    explicit Refusal(QString message) : message_(std::move(message)) {}

    const QString& message() const { return message_; }

private:
    QString message_;
};

/// Hands `use` any exception as a Refusal. One that is a Refusal already keeps its own type.
void explainFailure(const std::exception_ptr& failure, const std::function<void(const Refusal&)>& use);
QString messageOf(const std::exception_ptr& failure);

/// The user's own text for use in a message: quoted, on one line and of a readable length.
inline QString quoted(QStringView text)
{
    constexpr int longest = 60;
    const QString shown = text.left(longest).toString().simplified();
    return u'“' + shown + (text.size() > longest ? "…”" : "”");
}

/// A count, with its thousands grouped.
inline QString grouped(qint64 count)
{
    return QLocale(QLocale::English).toString(count);
}

/// "128 bytes" or "1.5 GiB"
inline QString sizeText(qint64 bytes)
{
    return QLocale(QLocale::English).formattedDataSize(bytes, 1);
}

} // namespace ws
