#include "platform/child_process.h"

#include <fmt/core.h>

#include <cstdio>
#include <cstdlib>
#include <utility>

#include "platform/utf8_path.h"
#include "platform/windows/win32.h"

namespace emaki {
namespace {

/// As the C runtime of the other program takes it apart.
std::wstring command_line(const std::vector<std::string>& arguments) {
    std::string line;
    for (const std::string& argument : arguments) {
        line += line.empty() ? "\"" : " \"";
        std::size_t slashes = 0;
        for (const char byte : argument) {
            if (byte == '"') line.append(slashes + 1, '\\');
            slashes = byte == '\\' ? slashes + 1 : 0;
            line += byte;
        }
        line.append(slashes, '\\') += '"';
    }
    return widened(line);
}

/// With no `streams` it has this program's.
Handle start_process(const std::vector<std::string>& arguments, HANDLE streams = nullptr) {
    std::fflush(nullptr);
    const auto stream = [&](DWORD which) {
        HANDLE handle = streams != nullptr ? streams : GetStdHandle(which);
        SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
        return handle;
    };
    STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW),
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = stream(STD_INPUT_HANDLE),
                         .hStdOutput = stream(STD_OUTPUT_HANDLE),
                         .hStdError = stream(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started{};
    std::wstring line = command_line(arguments);
    const DWORD flags = GetConsoleCP() == 0 ? DETACHED_PROCESS : 0;
    if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, flags, nullptr, nullptr, &startup, &started) ==
        FALSE)
        throw std::system_error(last_system_error(), fmt::format("cannot run '{}'", arguments[0]));
    CloseHandle(started.hThread);
    return owned(started.hProcess);
}

}  // namespace

int run_program(std::vector<std::string> arguments) {
    const Handle process = start_process(arguments);
    WaitForSingleObject(process.get(), INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(process.get(), &status);
    return static_cast<int>(status);
}

BackgroundProgram::BackgroundProgram(std::vector<std::string> arguments) {
    const Handle nothing =
        owned(CreateFileW(L"NUL", GENERIC_READ | GENERIC_WRITE, kShareAll, nullptr, OPEN_EXISTING, 0, nullptr));
    process_ = reinterpret_cast<std::intptr_t>(start_process(arguments, nothing.get()).release());
}

BackgroundProgram::~BackgroundProgram() {
    if (process_ == 0) return;
    const Handle process = owned(reinterpret_cast<HANDLE>(process_));
    TerminateProcess(process.get(), 1);
    WaitForSingleObject(process.get(), INFINITE);
}

bool BackgroundProgram::has_ended() {
    if (process_ != 0 && WaitForSingleObject(reinterpret_cast<HANDLE>(process_), 0) != WAIT_TIMEOUT)
        CloseHandle(reinterpret_cast<HANDLE>(std::exchange(process_, 0)));
    return process_ == 0;
}

/// Windows cannot replace a process, so this one waits for the other, and a terminal with it.
void become_program(const std::filesystem::path& program, std::vector<std::string> arguments) {
    arguments.front() = to_utf8(program);
    std::_Exit(run_program(std::move(arguments)));
}

}  // namespace emaki
