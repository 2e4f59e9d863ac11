#include "cli/console.h"

#include "formats/refusal.h"

#include <QCoreApplication>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

namespace ws::cli {

void prepareConsole()
{
#ifdef Q_OS_WIN
    static const UINT usualInput = GetConsoleCP();
    static const UINT usualOutput = GetConsoleOutputCP();
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        SetConsoleCP(usualInput);
        SetConsoleOutputCP(usualOutput);
    });
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#else
    std::signal(SIGPIPE, SIG_IGN);
#endif
    std::setvbuf(stdout, nullptr, _IONBF, 0); // Every write is a whole answer or a large block.
}

void write(QByteArrayView bytes)
{
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) == static_cast<std::size_t>(bytes.size()))
        return;
    const int cause = errno;
    if (cause == EPIPE || cause == EINVAL) // Windows reports a closed pipe as either.
        throw OutputClosed();
    throw Refusal(QCoreApplication::translate("Console", "The output could not be written: %1.")
                      .arg(QString::fromLocal8Bit(std::generic_category().message(cause).c_str())));
}

void printLine(const QString& text)
{
    write(text.toUtf8().append('\n'));
}

void remark(const QString& text)
{
    std::fprintf(stderr, "winning-steps-cli: %s\n", qUtf8Printable(text));
}

} // namespace ws::cli
