#pragma once

#include <cstdint>
#include <string>

struct SDL_SysWMmsg;
struct SDL_Window;

namespace emaki {

/// What an event of the window system says that SDL's own events leave out.
struct NativeEvent {
    std::string typed;  ///< The character of the key whose SDL_KEYDOWN comes next.
    /// Those of SDL's modifiers that are up at that key. SDL misses a release that the input method takes.
    std::uint16_t modifiers_up = 0;
    bool state_changed = false;  ///< `fills_screen` may have a new answer.
};

/// Windows that are made from now on do not show. Call it before SDL's video starts.
void stay_off_screen();
/// Since that call, or because SDL_VIDEODRIVER is "offscreen".
[[nodiscard]] bool is_off_screen();
/// SDL's flags for a window, with what it takes to keep it off screen if it is to stay there.
[[nodiscard]] std::uint32_t flags_for_screen(std::uint32_t flags);
/// Whether the system's drivers usually have it.
[[nodiscard]] bool has_opengl_es();

/// Keeps keys from the input method. What they type then comes as SDL_TEXTINPUT, or else as `NativeEvent::typed`.
void stop_input_method();
/// Has SDL pass on the events that `read_native_event` takes, if this window system has any.
void watch_native_events();
[[nodiscard]] NativeEvent read_native_event(const SDL_SysWMmsg& message);
/// Whether the window is in fullscreen, at the program's wish or the window manager's.
[[nodiscard]] bool fills_screen(SDL_Window* window);

/// For a system that takes the graphics away, and does not tell of it through OpenGL.
[[nodiscard]] bool has_lost_graphics();
/// Returns when a new context can be made.
void await_graphics();

}  // namespace emaki
