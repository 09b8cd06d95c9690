#include "interact/controllers.h"

#include <SDL.h>
#include <fmt/core.h>

#include <utility>

namespace emaki {
namespace {

/// Looking for controllers takes a while, so it waits until the first picture has been up for a moment.
constexpr double kStartAtSeconds = 0.5;
constexpr double kRepeatAfterSeconds = 0.4;
constexpr double kRepeatEverySeconds = 0.1;
constexpr double kInUseForSeconds = 2;
constexpr double kPollInUseSeconds = 0.008;
constexpr double kPollAtRestSeconds = 0.04;
constexpr double kPollForNewSeconds = 3;

}  // namespace

void Controllers::poll() {
    if (clock_.now() < kStartAtSeconds) return;
    if (!std::exchange(started_, true)) {
        // SDL would poll them every millisecond of a wait.
        SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    SDL_JoystickUpdate();
}

double Controllers::next_poll() const {
    if (!started_) return kStartAtSeconds;
    const double now = clock_.now();
    // SDL ignores them while the window has no focus.
    if (open_count_ == 0 || SDL_GetKeyboardFocus() == nullptr) return now + kPollForNewSeconds;
    return now + (now < used_at_ + kInUseForSeconds ? kPollInUseSeconds : kPollAtRestSeconds);
}

std::optional<std::string> Controllers::take_repeat() {
    if (clock_.now() < repeat_at_) return std::nullopt;
    used_at_ = clock_.now();
    repeat_at_ = used_at_ + kRepeatEverySeconds;
    return "repeat_" + held_control_;
}

std::optional<std::string> Controllers::note_change(const char* control, std::string_view change) {
    if (control == nullptr) return std::nullopt;
    used_at_ = clock_.now();
    const std::string stem = fmt::format("pad_{}_", control);
    if (change != "release" && change != "zero") {
        held_control_ = stem + std::string(change);
        repeat_at_ = used_at_ + kRepeatAfterSeconds;
    } else if (held_control_.starts_with(stem)) {
        repeat_at_ = kNever;
    }
    return stem + std::string(change);
}

std::optional<std::string> Controllers::take(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        if (SDL_GameControllerOpen(event.cdevice.which) != nullptr) ++open_count_;
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        repeat_at_ = kNever;
        if (SDL_GameController* gone = SDL_GameControllerFromInstanceID(event.cdevice.which)) {
            SDL_GameControllerClose(gone);
            --open_count_;
        }
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        return note_change(
            SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(event.cbutton.button)),
            event.type == SDL_CONTROLLERBUTTONDOWN ? "press" : "release");
    } else if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.axis < std::size(stick_sides_)) {
        // It must come well back before it counts again, or a trembling thumb would repeat it.
        int& side = stick_sides_[event.caxis.axis];
        const int threshold = side == 0 ? 16384 : 8192;
        const int now = event.caxis.value > threshold ? 1 : event.caxis.value < -threshold ? -1 : 0;
        if (std::exchange(side, now) == now) return std::nullopt;
        return note_change(SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(event.caxis.axis)),
                           now > 0   ? "pos"
                           : now < 0 ? "neg"
                                     : "zero");
    }
    return std::nullopt;
}

}  // namespace emaki
