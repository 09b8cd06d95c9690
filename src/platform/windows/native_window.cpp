#include "platform/native_window.h"

#include <SDL.h>

#include <atomic>
#include <string_view>

namespace emaki {
namespace {

std::atomic<bool> windows_are_hidden = false;

}  // namespace

/// SDL's driver of that name has no OpenGL here.
void stay_off_screen() {
    windows_are_hidden = true;
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "windows", SDL_HINT_OVERRIDE);
}

bool is_off_screen() {
    const char* driver = SDL_getenv("SDL_VIDEODRIVER");
    return windows_are_hidden || (driver != nullptr && std::string_view(driver) == "offscreen");
}

std::uint32_t flags_for_screen(std::uint32_t flags) {
    // With a frame it could be no larger than the desktop.
    return is_off_screen() ? SDL_WINDOW_HIDDEN | SDL_WINDOW_BORDERLESS : flags;
}

bool has_opengl_es() { return false; }

void stop_input_method() {
    SDL_StopTextInput();
    SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
}

// SDL's own events tell all that is needed.
void watch_native_events() {}

NativeEvent read_native_event(const SDL_SysWMmsg& /*message*/) { return {}; }

bool fills_screen(SDL_Window* window) { return (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0; }

}  // namespace emaki
