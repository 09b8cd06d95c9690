#include "platform/native_window.h"

#include <SDL.h>
#include <emscripten/emscripten.h>

#include "platform/web/imports.h"

namespace emaki {

void stay_off_screen() {}

bool is_off_screen() { return false; }

// The page gives the canvas its size, and only a player's gesture may fill the screen.
std::uint32_t flags_for_screen(std::uint32_t flags) {
    return (flags & ~SDL_WINDOW_FULLSCREEN_DESKTOP) | SDL_WINDOW_RESIZABLE;
}

bool has_opengl_es() { return true; }

void stop_input_method() { page_set_caret(0, 0, 0); }

void watch_native_events() {
    const auto wake = [](void* /*data*/, SDL_Event* /*event*/) {
        page_wake();
        return 0;
    };
    SDL_AddEventWatch(wake, nullptr);
}

NativeEvent read_native_event(const SDL_SysWMmsg& /*message*/) { return {}; }

bool fills_screen(SDL_Window* /*window*/) { return page_is_fullscreen(); }

bool has_lost_graphics() { return page_is_context_lost(); }

void await_graphics() { page_await_context(); }

}  // namespace emaki

extern "C" {

/// Text from an input method, a phone's keyboard or the clipboard, of which SDL knows nothing.
EMSCRIPTEN_KEEPALIVE void emaki_type(const char* text, bool is_finished) {
    SDL_Event event{};
    if (!is_finished) {
        event.editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(text)};
        SDL_PushEvent(&event);
        return;
    }
    event.type = SDL_TEXTINPUT;
    while (*text != '\0') {
        text += SDL_utf8strlcpy(event.text.text, text, sizeof(event.text.text));
        SDL_PushEvent(&event);
    }
}

EMSCRIPTEN_KEEPALIVE void emaki_press_key(SDL_Keycode key) {
    for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
        SDL_Event event{.key = {.type = type, .keysym = {.sym = key}}};
        SDL_PushEvent(&event);
    }
}

EMSCRIPTEN_KEEPALIVE void emaki_draw_again() {
    SDL_Event event{.window = {.type = SDL_WINDOWEVENT, .windowID = 1, .event = SDL_WINDOWEVENT_SIZE_CHANGED}};
    SDL_PushEvent(&event);
}

// The linker puts these in the place of SDL's own, which in a page spin, do nothing, or do it without a gesture.

int __wrap_SDL_WaitEventTimeout(SDL_Event* /*event*/, int milliseconds) {
    if (SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT) == SDL_FALSE) page_sleep(milliseconds / 1000.0, true);
    return 1;
}

void __wrap_SDL_PumpEvents() { emaki::let_page_work(); }

void __wrap_SDL_GL_SwapWindow(SDL_Window* /*window*/) { page_present(); }

int __wrap_SDL_GL_SetSwapInterval(int /*interval*/) { return 0; }

void __wrap_SDL_SetWindowSize(SDL_Window* /*window*/, int /*width*/, int /*height*/) {}

int __wrap_SDL_SetWindowFullscreen(SDL_Window* /*window*/, Uint32 flags) {
    page_set_fullscreen(flags != 0);
    return 0;
}

void __wrap_SDL_SetTextInputRect(const SDL_Rect* place) { page_set_caret(place->x, place->y, SDL_max(place->h, 1)); }

int __wrap_SDL_SetClipboardText(const char* text) {
    page_set_clipboard(text);
    return 0;
}

int __wrap_SDL_OpenURL(const char* url) {
    page_open_url(url);
    return 0;
}
}
