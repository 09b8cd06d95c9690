#include "report/terminal.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>

namespace emaki {
namespace {

std::string without_controls(std::string_view text) {
    std::string safe(text);
    std::ranges::replace_if(
        safe, [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; }, '?');
    return safe;
}

}  // namespace

void ReportOutput::write(std::string_view text) const {
    output_.write(output_.is_terminal() ? without_controls(text) : std::string(text));
}

Progress::Progress() : on_terminal_(standard_error_is_terminal() || std::getenv("EMAKI_PROGRESS") != nullptr) {}

bool Progress::due() const {
    return on_terminal_ && (!shown_ || std::chrono::steady_clock::now() - shown_at_ > std::chrono::milliseconds(100));
}

void Progress::show(std::string_view text) {
    if (!on_terminal_) return;
    // A line that wrapped could not be rewritten.
    const std::size_t length = std::min<std::size_t>(text.find('\n'), standard_error_columns().value_or(80) - 1);
    std::fputs(("\r" + without_controls(text.substr(0, length)) + "\x1b[K").c_str(), stderr);
    std::fflush(stderr);
    shown_ = true;
    shown_at_ = std::chrono::steady_clock::now();
}

void Progress::clear() {
    if (shown_) std::fputs("\r\x1b[K", stderr);
    shown_ = false;
}

}  // namespace emaki
