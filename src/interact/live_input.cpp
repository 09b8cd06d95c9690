#include "interact/live_input.h"

#include <SDL.h>
#include <fmt/core.h>

#include "embed/object.h"
#include "interact/event_wait.h"
#include "platform/sleep.h"
#include "platform/termination.h"

namespace emaki {
namespace {

constexpr double kRepeatAfterSeconds = 0.4;
constexpr double kRepeatEverySeconds = 0.1;

}  // namespace

void LiveInput::hold(double time) {
    const PythonPause pause;
    sleep_seconds(time - clock_.now());
}

void LiveInput::wait(double deadline, bool /*settled*/, Inbox& inbox) {
    // Looking for controllers takes a while, so it waits until the first picture has been up for a moment.
    constexpr double kControllersAfter = 0.5;
    if (!controllers_started_ && clock_.now() >= kControllersAfter) {
        controllers_started_ = true;
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    if (!controllers_started_) deadline = std::min(deadline, kControllersAfter);
    if (const double hide_at = pointer_used_at_ + params_.mouse_hide_time.value_or(kNever); clock_.now() < hide_at) {
        deadline = std::min(deadline, hide_at);
        if (std::exchange(pointer_hidden_, false)) SDL_ShowCursor(SDL_ENABLE);
    } else if (!std::exchange(pointer_hidden_, true)) {
        SDL_ShowCursor(SDL_DISABLE);
    }

    deadline = std::min(deadline, repeat_at_);

    SDL_Event event;
    if (const double seconds = deadline - clock_.now(); seconds > 0 && !is_terminating()) {
        const PythonPause pause;
        wait_for_event(seconds);
    }
    inbox.terminated = is_terminating();
    SDL_PumpEvents();
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) take(event, inbox);
    if (clock_.now() >= repeat_at_) {
        add(InputEvent::Type::kNamed, inbox).names = {"repeat_" + held_control_};
        repeat_at_ = clock_.now() + kRepeatEverySeconds;
    }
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
        inbox.resized |= event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED;
        inbox.exposed |= event.window.event == SDL_WINDOWEVENT_EXPOSED;
        const Uint32 flags = SDL_GetWindowFlags(SDL_GetWindowFromID(event.window.windowID));
        inbox.minimized = (flags & SDL_WINDOW_MINIMIZED) != 0;
        inbox.unfocused = (flags & SDL_WINDOW_INPUT_FOCUS) == 0;
        if (event.window.event == SDL_WINDOWEVENT_LEAVE && SDL_GetMouseState(nullptr, nullptr) == 0) {
            mouse_ = {-1, -1};
            add(kMouseMove, inbox);
        }
    } else if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        InputEvent& key = add(event.type == SDL_KEYDOWN ? kKeyDown : kKeyUp, inbox);
        key.key = event.key.keysym.sym;
        key.modifiers = event.key.keysym.mod;
        key.repeat = event.key.repeat != 0;
    } else if (event.type == SDL_TEXTINPUT) {
        // The character that a key types comes just after the key.
        if (!inbox.events.empty() && inbox.events.back().type == kKeyDown) inbox.events.back().text = event.text.text;
        add(kText, inbox).text = event.text.text;
    } else if (event.type == SDL_TEXTEDITING) {
        add(kEditing, inbox).text = event.edit.text;
    } else if (event.type >= SDL_MOUSEMOTION && event.type <= SDL_MOUSEWHEEL) {
        take_mouse(event, inbox);
    } else {
        take_controller(event, inbox);
    }
}

void LiveInput::take_mouse(const SDL_Event& event, Inbox& inbox) {
    using enum InputEvent::Type;
    pointer_used_at_ = clock_.now();
    if (event.type == SDL_MOUSEMOTION) {
        mouse_ = display_.to_canvas(event.motion.x, event.motion.y);
        if (!inbox.events.empty() && inbox.events.back().type == kMouseMove) inbox.events.pop_back();
        add(kMouseMove, inbox);
    } else if (event.type == SDL_MOUSEWHEEL) {
        if (event.wheel.y == 0) return;
        for (const auto type : {kMouseDown, kMouseUp}) add(type, inbox).button = event.wheel.y > 0 ? 4 : 5;
    } else {
        mouse_ = display_.to_canvas(event.button.x, event.button.y);
        // 4 and 5 are the wheel's numbers.
        const int button = event.button.button + (event.button.button > SDL_BUTTON_RIGHT ? 2 : 0);
        add(event.type == SDL_MOUSEBUTTONDOWN ? kMouseDown : kMouseUp, inbox).button = button;
    }
}

void LiveInput::take_controller(const SDL_Event& event, Inbox& inbox) {
    const auto add_named = [&](const char* control, std::string_view change) {
        if (control == nullptr) return;
        const std::string stem = fmt::format("pad_{}_", control);
        add(InputEvent::Type::kNamed, inbox).names = {stem + std::string(change)};
        if (change != "release" && change != "zero") {
            held_control_ = stem + std::string(change);
            repeat_at_ = clock_.now() + kRepeatAfterSeconds;
        } else if (held_control_.starts_with(stem)) {
            repeat_at_ = kNever;
        }
    };
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        SDL_GameControllerOpen(event.cdevice.which);
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        repeat_at_ = kNever;
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        add_named(SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(event.cbutton.button)),
                  event.type == SDL_CONTROLLERBUTTONDOWN ? "press" : "release");
    } else if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.axis < std::size(stick_sides_)) {
        // It must come well back before it counts again, or a trembling thumb would repeat it.
        int& side = stick_sides_[event.caxis.axis];
        const int threshold = side == 0 ? 16384 : 8192;
        const int now = event.caxis.value > threshold ? 1 : event.caxis.value < -threshold ? -1 : 0;
        if (std::exchange(side, now) == now) return;
        add_named(SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(event.caxis.axis)),
                  now > 0   ? "pos"
                  : now < 0 ? "neg"
                            : "zero");
    }
}

}  // namespace emaki
