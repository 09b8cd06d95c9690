#include "platform/process.h"

#include <fcntl.h>
#include <io.h>

#include <array>
#include <cstdio>
#include <cstdlib>

#include "platform/windows/win32.h"
// After windows.h.
#include <winternl.h>

namespace emaki {
namespace {

void discard_stream(int descriptor) {
    constexpr std::array kHandles{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    std::FILE* stream = std::array{stdin, stdout, stderr}.at(descriptor);
    if (std::freopen("NUL", descriptor == 0 ? "rb" : "wb", stream) == nullptr) return;
    // Python knows the streams by their numbers.
    if (_fileno(stream) != descriptor) _dup2(_fileno(stream), descriptor);
    SetStdHandle(kHandles.at(descriptor), reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)));
}

/// The manifest asks for this too, but is heeded only where a policy of the system allows it.
void allow_long_paths() {
    constexpr BYTE kIsLongPathAware = 0x80;
    NtCurrentTeb()->ProcessEnvironmentBlock->Reserved2[0] |= kIsLongPathAware;
}

}  // namespace

void prepare_process() {
    allow_long_paths();
    for (int descriptor = 0; descriptor < 3; ++descriptor) {
        // A program with no console has no streams either.
        if (_get_osfhandle(descriptor) < 0) discard_stream(descriptor);
        _setmode(descriptor, _O_BINARY);
    }
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    DWORD mode = 0;
    if (GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != FALSE)
        SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    // The console outlasts the program.
    static const UINT code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8) != FALSE) std::atexit([] { SetConsoleOutputCP(code_page); });
}

double busy_seconds() {
    FILETIME unused, in_kernel, in_program;
    GetThreadTimes(GetCurrentThread(), &unused, &unused, &in_kernel, &in_program);
    const auto seconds = [](FILETIME time) { return (time.dwHighDateTime * 0x1p32 + time.dwLowDateTime) / 1e7; };
    return seconds(in_kernel) + seconds(in_program);
}

bool leave_console_if_on_desktop() {
    std::array<DWORD, 2> processes{};
    DWORD mode = 0;
    if (GetConsoleProcessList(processes.data(), processes.size()) != 1 ||
        GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode) == FALSE)
        return false;
    for (int descriptor = 0; descriptor < 3; ++descriptor) discard_stream(descriptor);
    FreeConsole();
    return true;
}

}  // namespace emaki
