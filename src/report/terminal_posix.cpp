#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <string>

#include "report/terminal.h"

namespace emaki {
namespace {

std::string without_controls(std::string_view text) {
    std::string safe(text);
    std::ranges::replace_if(
        safe, [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; }, '?');
    return safe;
}

}  // namespace

ReportOutput::ReportOutput() : descriptor_(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)) {
    std::fflush(stdout);
    dup2(STDERR_FILENO, STDOUT_FILENO);
}

ReportOutput::~ReportOutput() {
    std::fflush(stdout);
    dup2(descriptor_, STDOUT_FILENO);
    close(descriptor_);
}

void ReportOutput::write(std::string_view text) const {
    const std::string shown = isatty(descriptor_) != 0 ? without_controls(text) : std::string(text);
    for (std::string_view left = shown; !left.empty();) {
        const ssize_t written = ::write(descriptor_, left.data(), left.size());
        if (written < 0 && errno != EINTR) return;
        left.remove_prefix(std::max<ssize_t>(written, 0));
    }
}

Progress::Progress() : on_terminal_(isatty(STDERR_FILENO) != 0) {}

bool Progress::due() const {
    return on_terminal_ && (!shown_ || std::chrono::steady_clock::now() - shown_at_ > std::chrono::milliseconds(100));
}

void Progress::show(std::string_view text) {
    if (!on_terminal_) return;
    // A line that wrapped could not be rewritten.
    winsize size{};
    const bool sized = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 1;
    const std::size_t length = std::min<std::size_t>(text.find('\n'), sized ? size.ws_col - 1 : 79);
    std::fputs(("\r" + without_controls(text.substr(0, length)) + "\x1b[K").c_str(), stderr);
    shown_ = true;
    shown_at_ = std::chrono::steady_clock::now();
}

void Progress::clear() {
    if (shown_) std::fputs("\r\x1b[K", stderr);
    shown_ = false;
}

}  // namespace emaki
