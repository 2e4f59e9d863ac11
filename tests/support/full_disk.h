#pragma once

#include <QtGlobal>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace ws::test {

/// While it lives, no file of this process can grow past a size.
class FullDisk {
public:
#ifdef Q_OS_UNIX
    static constexpr bool available = true;

    explicit FullDisk(int largestFile = 0)
    {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit tight{static_cast<rlim_t>(largestFile), usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &usual_); }
#else
    static constexpr bool available = false;

    explicit FullDisk(int = 0) {}
#endif
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

private:
#ifdef Q_OS_UNIX
    rlimit usual_{};
#endif
};

} // namespace ws::test

#define NEEDS_FULL_DISK()                                                                                          \
    if (!ws::test::FullDisk::available)                                                                            \
    QSKIP("This needs a limit on file size.")
