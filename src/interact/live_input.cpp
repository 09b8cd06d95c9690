#include "interact/live_input.h"

#include <SDL.h>

#include "embed/object.h"
#include "interact/event_wait.h"
#include "platform/page.h"
#include "platform/sleep.h"
#include "platform/termination.h"

namespace emaki {

void LiveInput::hold(double time) {
    const PythonPause pause;
    sleep_seconds(time - clock_.now());
}

bool LiveInput::is_closing() {
    // A window that is not open yet has no events, and another thread may be making it.
    if (display_.is_open()) SDL_PumpEvents();
    return InputSource::is_closing();
}

void LiveInput::sleep_until(double deadline) {
    if (clock_.now() >= deadline) return;
    const PythonPause pause;
    while (!is_terminating() && !wait_for_event(std::min(deadline, controllers_.next_poll()) - clock_.now()) &&
           clock_.now() < deadline) {
        controllers_.poll();
    }
}

void LiveInput::wait(double deadline, bool /*settled*/, Inbox& inbox) {
    display_.finish_preparing();
    if (const double hide_at = pointer_used_at_ + params_.mouse_hide_time.value_or(kNever); clock_.now() < hide_at) {
        deadline = std::min(deadline, hide_at);
        if (std::exchange(pointer_hidden_, false)) SDL_ShowCursor(SDL_ENABLE);
    } else if (!std::exchange(pointer_hidden_, true)) {
        SDL_ShowCursor(SDL_DISABLE);
    }

    // The input method dropped its unfinished text when it was switched off, but an input may still show it.
    if (!std::exchange(took_text_, display_.takes_text()) && took_text_ && composing_) {
        take_unfinished_text({}, inbox);
    } else {
        sleep_until(std::min({deadline, controllers_.next_repeat(), touch_.due()}));
    }
    inbox.terminated = is_terminating();
    SDL_PumpEvents();
    controllers_.poll();
    for (SDL_Event event; SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;)
        take(event, inbox);
    touch_.hold(clock_.now(), inbox.events);
    if (const auto name = controllers_.take_repeat()) add(InputEvent::Type::kNamed, inbox).names = {*name};
}

InputEvent& LiveInput::add(InputEvent::Type type, Inbox& inbox) const {
    return inbox.events.emplace_back(
        InputEvent{.type = type, .mouse = mouse_, .modifiers = static_cast<std::uint16_t>(SDL_GetModState())});
}

void LiveInput::take(const SDL_Event& event, Inbox& inbox) {
    using enum InputEvent::Type;
    if (event.type == SDL_QUIT) {
        inbox.quit = true;
    } else if (event.type == SDL_WINDOWEVENT) {
        take_window(event, inbox);
    } else if (event.type == SDL_SYSWMEVENT) {
        native_ = read_native_event(*event.syswm.msg);
        if (native_.state_changed) inbox.resized |= display_.follow_fullscreen();
    } else if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        InputEvent& key = add(event.type == SDL_KEYDOWN ? kKeyDown : kKeyUp, inbox);
        key.key = event.key.keysym.sym;
        NativeEvent native = std::exchange(native_, {});
        key.modifiers = event.key.keysym.mod & ~native.modifiers_up;
        key.repeat = event.key.repeat != 0;
        if (!native.typed.empty() && !display_.takes_text()) take_text(std::move(native.typed), inbox);
    } else if (event.type == SDL_TEXTINPUT) {
        take_text(event.text.text, inbox);
    } else if (event.type == SDL_TEXTEDITING) {
        take_unfinished_text(event.edit.text, inbox);
    } else if (event.type == SDL_TEXTEDITING_EXT) {
        const std::unique_ptr<char, decltype(&SDL_free)> text(event.editExt.text, SDL_free);
        take_unfinished_text(text ? text.get() : "", inbox);
    } else if (event.type == SDL_DROPFILE) {
        inbox.dropped_files.emplace_back(std::unique_ptr<char, decltype(&SDL_free)>(event.drop.file, SDL_free).get());
    } else if (event.type >= SDL_MOUSEMOTION && event.type <= SDL_MOUSEWHEEL) {
        take_mouse(event, inbox);
    } else if (const auto name = controllers_.take(event)) {
        add(kNamed, inbox).names = {*name};
    }
}

void LiveInput::take_window(const SDL_Event& event, Inbox& inbox) {
    if (event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED) {
        display_.follow_fullscreen();
        inbox.resized = true;
    }
    inbox.exposed |= event.window.event == SDL_WINDOWEVENT_EXPOSED;
    const Uint32 flags = SDL_GetWindowFlags(SDL_GetWindowFromID(event.window.windowID));
    const bool is_hidden_page = is_in_page() && (flags & SDL_WINDOW_HIDDEN) != 0;
    inbox.may_be_closed |= is_hidden_page && !inbox.minimized;
    inbox.minimized = is_hidden_page || (flags & SDL_WINDOW_MINIMIZED) != 0;
    inbox.unfocused = is_hidden_page || (flags & SDL_WINDOW_INPUT_FOCUS) == 0;
    if (event.window.event == SDL_WINDOWEVENT_LEAVE && SDL_GetMouseState(nullptr, nullptr) == 0) {
        mouse_ = {-1, -1};
        add(InputEvent::Type::kMouseMove, inbox);
    }
}

void LiveInput::take_text(std::string text, Inbox& inbox) {
    // The character that a key types comes just after the key.
    if (!inbox.events.empty() && inbox.events.back().type == InputEvent::Type::kKeyDown)
        inbox.events.back().text = text;
    if (display_.takes_text()) composing_ = false;
    add(InputEvent::Type::kText, inbox).text = std::move(text);
}

void LiveInput::take_unfinished_text(std::string text, Inbox& inbox) {
    composing_ = !text.empty();
    add(InputEvent::Type::kEditing, inbox).text = std::move(text);
}

void LiveInput::take_mouse(const SDL_Event& event, Inbox& inbox) {
    using enum InputEvent::Type;
    pointer_used_at_ = clock_.now();
    if (event.type == SDL_MOUSEMOTION) {
        mouse_ = display_.to_canvas(event.motion.x, event.motion.y);
        touch_.move(mouse_);
        if (!inbox.events.empty() && inbox.events.back().type == kMouseMove) inbox.events.pop_back();
        add(kMouseMove, inbox);
    } else if (event.type == SDL_MOUSEWHEEL) {
        if (event.wheel.y == 0) return;
        for (const auto type : {kMouseDown, kMouseUp}) add(type, inbox).button = event.wheel.y > 0 ? 4 : 5;
    } else if (event.button.which == SDL_TOUCH_MOUSEID) {
        take_finger(event, inbox);
    } else {
        mouse_ = display_.to_canvas(event.button.x, event.button.y);
        // 4 and 5 are the wheel's numbers.
        const int button = event.button.button + (event.button.button > SDL_BUTTON_RIGHT ? 2 : 0);
        add(event.type == SDL_MOUSEBUTTONDOWN ? kMouseDown : kMouseUp, inbox).button = button;
    }
}

void LiveInput::take_finger(const SDL_Event& event, Inbox& inbox) {
    constexpr int kSlack = 10;  // In the window's coordinates.
    const Vec2 at = display_.to_canvas(event.button.x, event.button.y);
    if (event.type == SDL_MOUSEBUTTONDOWN) {
        mouse_ = at;
        touch_.press(at, display_.to_canvas(event.button.x + kSlack, 0).x - at.x, clock_.now(), inbox.events);
    } else {
        mouse_ = {-1, -1};
        touch_.lift(at, inbox.events);
    }
}

}  // namespace emaki
