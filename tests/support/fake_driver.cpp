// For LD_PRELOAD: stands between the engine and SDL, and plays a driver that is slow, is reset or has a dense screen.
// A test switches each of those on with a file in the home folder. What the engine does is printed.
#include <SDL.h>
#include <SDL_syswm.h>
#include <X11/keysym.h>
#include <dlfcn.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <string_view>

#define REAL(function) reinterpret_cast<decltype(&(function))>(dlsym(RTLD_NEXT, #function))

namespace {

std::atomic<bool> making_window = false;
std::atomic<bool> context_lost = false;

std::filesystem::path switch_file(const char* name) { return std::filesystem::path(std::getenv("HOME")) / name; }

bool is_on(const char* name) { return std::filesystem::exists(switch_file(name)); }

void tell(const char* line) {
    std::printf("%s\n", line);
    std::fflush(stdout);
}

void stall_while(const char* name) {
    if (is_on(name)) tell(name);
    while (is_on(name)) SDL_Delay(5);
}

/// Leaves a press of J in Xlib's queue, as a swap does that reads from the server while the main thread is asleep.
void read_a_key(SDL_Window* window) {
    constexpr Uint32 kMillisecondsToFallAsleep = 300;
    SDL_Delay(kMillisecondsToFallAsleep);
    SDL_SysWMinfo system{};
    SDL_VERSION(&system.version);
    SDL_GetWindowWMInfo(window, &system);
    XEvent event{};
    event.xkey.type = KeyPress;
    event.xkey.display = system.info.x11.display;
    event.xkey.window = system.info.x11.window;
    event.xkey.keycode = XKeysymToKeycode(event.xkey.display, XK_j);
    XPutBackEvent(event.xkey.display, &event);
}

unsigned reset_status() {
    constexpr unsigned kUnknownContextReset = 0x8255;
    return context_lost ? kUnknownContextReset : 0;
}

}  // namespace

SDL_Window* SDL_CreateWindow(const char* title, int x, int y, int w, int h, Uint32 flags) {
    making_window = true;
    stall_while("stall_window");
    SDL_Window* window = REAL(SDL_CreateWindow)(title, x, y, w, h, flags);
    making_window = false;
    return window;
}

void SDL_PumpEvents() {
    if (making_window) tell("two threads");
    REAL(SDL_PumpEvents)();
}

char* SDL_GetClipboardText() {
    if (making_window) tell("two threads");
    return REAL(SDL_GetClipboardText)();
}

SDL_GLContext SDL_GL_CreateContext(SDL_Window* window) {
    context_lost = false;
    return REAL(SDL_GL_CreateContext)(window);
}

void* SDL_GL_GetProcAddress(const char* proc) {
    if (std::string_view(proc).starts_with("glGetGraphicsResetStatus")) return reinterpret_cast<void*>(reset_status);
    return REAL(SDL_GL_GetProcAddress)(proc);
}

void SDL_GL_SwapWindow(SDL_Window* window) {
    if (is_on("tell_swaps")) tell("swap");
    if (std::filesystem::remove(switch_file("lose_context"))) context_lost = true;
    if (context_lost) return;
    stall_while("stall_swap");
    REAL(SDL_GL_SwapWindow)(window);
    if (std::filesystem::remove(switch_file("read_in_swap"))) read_a_key(window);
}

int SDL_WaitEventTimeout(SDL_Event* event, int timeout) {
    return REAL(SDL_WaitEventTimeout)(event, timeout > 0 && is_on("wait_for_ever") ? -1 : timeout);
}

void SDL_GL_GetDrawableSize(SDL_Window* window, int* w, int* h) {
    REAL(SDL_GL_GetDrawableSize)(window, w, h);
    if (!is_on("dense")) return;
    *w *= 2;
    *h *= 2;
}

void SDL_SetTextInputRect(const SDL_Rect* rect) {
    std::printf("caret %d %d\n", rect->x, rect->y);
    std::fflush(stdout);
    REAL(SDL_SetTextInputRect)(rect);
}
