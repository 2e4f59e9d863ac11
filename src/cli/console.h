#pragma once

#include <QByteArrayView>
#include <QString>

namespace ws::cli {

/// Makes the standard streams carry UTF-8 bytes unchanged, on every platform.
void prepareConsole();

/// Nobody reads the output any more, as after "| head".
class OutputClosed : public std::exception {};

/// Writes to standard output. Throws OutputClosed, or Refusal for any other failure.
void write(QByteArrayView bytes);
void printLine(const QString& text);
/// A line on standard error.
void remark(const QString& text);

} // namespace ws::cli
