#include "platform/console.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>

namespace emaki {

ReservedOutput::ReservedOutput() : descriptor_(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)) {
    std::fflush(stdout);
    dup2(STDERR_FILENO, STDOUT_FILENO);
}

ReservedOutput::~ReservedOutput() {
    std::fflush(stdout);
    dup2(descriptor_, STDOUT_FILENO);
    close(descriptor_);
}

bool ReservedOutput::is_terminal() const { return isatty(descriptor_) != 0; }

void ReservedOutput::write(std::string_view text) const {
    while (!text.empty()) {
        const ssize_t written = ::write(descriptor_, text.data(), text.size());
        if (written < 0 && errno != EINTR) return;
        text.remove_prefix(std::max<ssize_t>(written, 0));
    }
}

bool standard_error_is_terminal() { return isatty(STDERR_FILENO) != 0; }

std::optional<int> standard_error_columns() {
    winsize size{};
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col <= 1) return std::nullopt;
    return size.ws_col;
}

}  // namespace emaki
