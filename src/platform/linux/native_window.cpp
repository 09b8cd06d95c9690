#include "platform/native_window.h"

#include <SDL.h>
#include <SDL_syswm.h>
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <xkbcommon/xkbcommon.h>

#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <string_view>

namespace emaki {
namespace {

bool runs_on_x11() { return std::string_view(SDL_GetCurrentVideoDriver()) == "x11"; }

Atom state_property(::Display* server) { return XInternAtom(server, "_NET_WM_STATE", False); }

std::string text_of_key(XKeyEvent key) {
    const auto is_control = [](char byte) { return static_cast<unsigned char>(byte) < ' ' || byte == '\x7f'; };
    std::array<char, 8> text{};
    KeySym symbol = NoSymbol;
    // Its text is in the locale's encoding, but only it shows what Ctrl makes of the key.
    if (XLookupString(&key, text.data(), text.size(), &symbol, nullptr) == 1 && is_control(text[0])) return {};
    if (xkb_keysym_to_utf8(symbol, text.data(), text.size()) <= 0 || is_control(text[0])) return {};
    return text.data();
}

std::uint16_t modifiers_up_at(XKeyEvent key) {
    // The state is from before the key.
    const KeySym symbol = XLookupKeysym(&key, 0);
    if (IsModifierKey(symbol)) return 0;
    return ((key.state & ShiftMask) == 0 ? KMOD_SHIFT : 0) | ((key.state & ControlMask) == 0 ? KMOD_CTRL : 0) |
           ((key.state & Mod1Mask) == 0 ? KMOD_LALT : 0);
}

}  // namespace

void stay_off_screen() { SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE); }

bool is_off_screen() {
    const char* driver = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    return driver != nullptr && std::string_view(driver) == "offscreen";
}

std::uint32_t flags_for_screen(std::uint32_t flags) { return flags; }

bool has_opengl_es() { return true; }

void stop_input_method() {
    SDL_StopTextInput();
    // Under X11, SDL offers every key to the input method for as long as this event is enabled.
    if (!runs_on_x11()) SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
}

void watch_native_events() {
    if (runs_on_x11()) SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
}

NativeEvent read_native_event(const SDL_SysWMmsg& message) {
    if (message.subsystem != SDL_SYSWM_X11) return {};
    const XEvent& event = message.msg.x11.event;
    if (event.type == KeyPress) return {.typed = text_of_key(event.xkey), .modifiers_up = modifiers_up_at(event.xkey)};
    return {.state_changed =
                event.type == PropertyNotify && event.xproperty.atom == state_property(event.xproperty.display)};
}

bool fills_screen(SDL_Window* window) {
    SDL_SysWMinfo system{};
    SDL_VERSION(&system.version);
    if (SDL_GetWindowWMInfo(window, &system) == SDL_FALSE || system.subsystem != SDL_SYSWM_X11)
        return (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0;
    // Under X11, SDL's flag knows only what the program has asked for.
    constexpr long kMostStates = 64;
    ::Display* server = system.info.x11.display;
    Atom type = 0;
    int bits = 0;
    unsigned long count = 0;
    unsigned long bytes_left = 0;
    unsigned char* bytes = nullptr;
    if (XGetWindowProperty(server, system.info.x11.window, state_property(server), 0, kMostStates, False, XA_ATOM,
                           &type, &bits, &count, &bytes_left, &bytes) != Success)
        return false;
    const std::unique_ptr<unsigned char, decltype(&XFree)> owner(bytes, XFree);
    const std::span states(reinterpret_cast<const Atom*>(bytes), count);
    return std::ranges::count(states, XInternAtom(server, "_NET_WM_STATE_FULLSCREEN", False)) > 0;
}

}  // namespace emaki
