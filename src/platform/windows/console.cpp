#include "platform/console.h"

#include <io.h>

#include <cstdio>

#include "platform/windows/win32.h"

namespace emaki {
namespace {

HANDLE handle_of(int descriptor) { return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)); }

/// `_isatty` would also say so of NUL.
bool is_console(int descriptor) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(descriptor), &mode) != FALSE;
}

}  // namespace

ReservedOutput::ReservedOutput() : descriptor_(_dup(1)) {
    std::fflush(stdout);
    _dup2(2, 1);
}

ReservedOutput::~ReservedOutput() {
    std::fflush(stdout);
    _dup2(descriptor_, 1);
    _close(descriptor_);
}

bool ReservedOutput::is_terminal() const { return is_console(descriptor_); }

void ReservedOutput::write(std::string_view text) const {
    for (int written = 0; !text.empty(); text.remove_prefix(written)) {
        written = _write(descriptor_, text.data(), static_cast<unsigned>(text.size()));
        if (written <= 0) return;
    }
}

bool standard_error_is_terminal() { return is_console(2); }

std::optional<int> standard_error_columns() {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (GetConsoleScreenBufferInfo(handle_of(2), &screen) == FALSE || screen.dwSize.X <= 1) return std::nullopt;
    return screen.dwSize.X;
}

}  // namespace emaki
