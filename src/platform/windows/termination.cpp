#include "platform/termination.h"

#include <atomic>
#include <thread>

#include "platform/windows/win32.h"

namespace emaki {
namespace {

constexpr DWORD kMillisecondsToEnd = 15'000;

std::atomic<bool> is_asked_to_end = false;
std::function<void()> on_end_request;

/// The system ends the program as soon as it has its answer, so it gets none while the game writes.
void end_in_good_order() {
    if (!is_asked_to_end.exchange(true)) on_end_request();
    Sleep(kMillisecondsToEnd);
    TerminateProcess(GetCurrentProcess(), 1);
}

BOOL WINAPI on_console_event(DWORD /*kind*/) {
    end_in_good_order();
    return TRUE;
}

LRESULT CALLBACK on_window_message(HWND window, UINT message, WPARAM first, LPARAM second) {
    if (message == WM_ENDSESSION && first != FALSE) end_in_good_order();
    return DefWindowProcW(window, message, first, second);
}

/// Only a top-level window hears of logging off, and the game's own may be busy or not there yet.
void listen_for_logging_off() {
    const WNDCLASSW kind{.lpfnWndProc = on_window_message, .lpszClassName = L"EmakiSession"};
    RegisterClassW(&kind);
    CreateWindowExW(WS_EX_TOOLWINDOW, kind.lpszClassName, L"", WS_POPUP, 0, 0, 0, 0, nullptr, nullptr, nullptr,
                    nullptr);
    for (MSG message; GetMessageW(&message, nullptr, 0, 0) > 0;) DispatchMessageW(&message);
}

}  // namespace

/// Windows has no way to do this without a thread.
void catch_termination(std::function<void()> on_request) {
    on_end_request = std::move(on_request);
    SetConsoleCtrlHandler(on_console_event, TRUE);
    std::thread(listen_for_logging_off).detach();
}

bool is_terminating() { return is_asked_to_end; }

void poll_termination() {}

}  // namespace emaki
