#include "scene/keymap.h"

#include <SDL_keycode.h>
#include <fmt/core.h>

#include <algorithm>

namespace emaki {
namespace {

struct NamedKey {
    const char* name;
    std::int32_t key;
};

#define KEY(name) \
    { "K_" #name, SDLK_##name }
// clang-format off
constexpr NamedKey kNamedKeys[] = {
    KEY(BACKSPACE), KEY(TAB), KEY(CLEAR), KEY(RETURN), KEY(PAUSE), KEY(ESCAPE), KEY(SPACE), KEY(EXCLAIM), KEY(QUOTEDBL),
    KEY(HASH), KEY(DOLLAR), KEY(PERCENT), KEY(AMPERSAND), KEY(QUOTE), KEY(LEFTPAREN), KEY(RIGHTPAREN), KEY(ASTERISK),
    KEY(PLUS), KEY(COMMA), KEY(MINUS), KEY(PERIOD), KEY(SLASH), KEY(COLON), KEY(SEMICOLON), KEY(LESS), KEY(EQUALS),
    KEY(GREATER), KEY(QUESTION), KEY(AT), KEY(LEFTBRACKET), KEY(BACKSLASH), KEY(RIGHTBRACKET), KEY(CARET),
    KEY(UNDERSCORE), KEY(BACKQUOTE), KEY(DELETE), KEY(KP_PERIOD), KEY(KP_DIVIDE), KEY(KP_MULTIPLY), KEY(KP_MINUS),
    KEY(KP_PLUS), KEY(KP_ENTER), KEY(KP_EQUALS), KEY(UP), KEY(DOWN), KEY(RIGHT), KEY(LEFT), KEY(INSERT), KEY(HOME),
    KEY(END), KEY(PAGEUP), KEY(PAGEDOWN), KEY(CAPSLOCK), KEY(SCROLLLOCK), KEY(RSHIFT), KEY(LSHIFT), KEY(RCTRL),
    KEY(LCTRL), KEY(RALT), KEY(LALT), KEY(RGUI), KEY(LGUI), KEY(MODE), KEY(HELP), KEY(PRINTSCREEN), KEY(SYSREQ),
    KEY(MENU), KEY(APPLICATION), KEY(POWER), KEY(SELECT), KEY(AC_BACK), KEY(NUMLOCKCLEAR),
    {"K_NUMLOCK", SDLK_NUMLOCKCLEAR}, {"K_PRINT", SDLK_PRINTSCREEN}, {"K_LMETA", SDLK_LGUI}, {"K_RMETA", SDLK_RGUI},
};
// The number pad's keys as they are without Num Lock.
constexpr NamedKey kPadKeys[] = {
    {"KP_LEFT", SDLK_KP_4}, {"KP_RIGHT", SDLK_KP_6}, {"KP_UP", SDLK_KP_8}, {"KP_DOWN", SDLK_KP_2},
    {"KP_HOME", SDLK_KP_7}, {"KP_END", SDLK_KP_1}, {"KP_PAGEUP", SDLK_KP_9}, {"KP_PAGEDOWN", SDLK_KP_3},
    {"KP_INSERT", SDLK_KP_0}, {"KP_DELETE", SDLK_KP_PERIOD},
};
constexpr NamedKey kModifiers[] = {
    {"alt", KMOD_ALT}, {"meta", KMOD_GUI}, {"ctrl", KMOD_CTRL}, {"osctrl", KMOD_CTRL}, {"shift", KMOD_SHIFT},
    {"caps", KMOD_CAPS}, {"num", KMOD_NUM},
};
// clang-format on
#undef KEY

/// A modifier key is down while it is being pressed, and must still match its own keysym.
std::uint16_t own_modifier(std::int32_t key) {
    if (key == SDLK_LCTRL || key == SDLK_RCTRL) return KMOD_CTRL;
    if (key == SDLK_LALT || key == SDLK_RALT) return KMOD_ALT;
    return key == SDLK_LGUI || key == SDLK_RGUI ? KMOD_GUI : 0;
}

}  // namespace

const StringMap<std::int32_t>& key_names() {
    static const StringMap<std::int32_t> names = [] {
        StringMap<std::int32_t> all;
        for (const auto& [name, key] : kNamedKeys) all.emplace(name, key);
        for (char letter = 'a'; letter <= 'z'; ++letter) all.emplace(fmt::format("K_{}", letter), letter);
        for (int digit = 0; digit <= 9; ++digit) {
            all.emplace(fmt::format("K_{}", digit), '0' + digit);
            for (const char* stem : {"K_KP", "K_KP_"}) {
                all.emplace(fmt::format("{}{}", stem, digit), digit == 0 ? SDLK_KP_0 : SDLK_KP_1 + digit - 1);
            }
        }
        for (int n = 1; n <= 24; ++n)
            all.emplace(fmt::format("K_F{}", n), n <= 12 ? SDLK_F1 + n - 1 : SDLK_F13 + n - 13);
        return all;
    }();
    return names;
}

bool Keysym::take_prefix(std::string_view word) {
    for (const auto& [name, modifier] : kModifiers) {
        if (word == name) {
            required_ |= modifier;
            return true;
        }
        if (word.starts_with("no") && word.substr(2) == name) {
            forbidden_ |= modifier;
            return true;
        }
    }
    if (word == "anymod") {
        forbidden_ &= ~(KMOD_ALT | KMOD_GUI | KMOD_CTRL);
    } else if (word == "repeat" || word == "anyrepeat") {
        repeats_ = true;
        first_press_ = word == "anyrepeat";
    } else if (word == "keyup") {
        type_ = InputEvent::Type::kKeyUp;
    } else {
        return word == "keydown";
    }
    return true;
}

std::optional<Keysym> Keysym::parse(std::string_view text) {
    Keysym keysym;
    keysym.forbidden_ = KMOD_ALT | KMOD_GUI | KMOD_CTRL;
    for (std::size_t end = text.find('_'); end != std::string_view::npos; end = text.find('_')) {
        if (!keysym.take_prefix(text.substr(0, end))) break;
        text.remove_prefix(end + 1);
    }
    const auto* pad = std::ranges::find_if(kPadKeys, [&](const NamedKey& key) { return text == key.name; });
    if (text.starts_with("mousedown_") || text.starts_with("mouseup_")) {
        keysym.type_ = text[5] == 'd' ? InputEvent::Type::kMouseDown : InputEvent::Type::kMouseUp;
        keysym.button_ = std::atoi(std::string(text.substr(text.find('_') + 1)).c_str());
        keysym.forbidden_ &= ~(KMOD_ALT | KMOD_GUI | KMOD_CTRL);
    } else if (const auto named = key_names().find(text); named != key_names().end()) {
        keysym.key_ = named->second;
    } else if (pad != std::end(kPadKeys)) {
        keysym.key_ = pad->key;
        keysym.forbidden_ |= KMOD_NUM;
    } else if (std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }) == 1) {
        keysym.character_ = text;
    } else {
        return std::nullopt;
    }
    keysym.forbidden_ &= ~(keysym.required_ | own_modifier(keysym.key_));
    return keysym;
}

bool Keysym::matches(const InputEvent& event) const {
    if (event.type != type_ || !(event.repeat ? repeats_ : first_press_) || (event.modifiers & forbidden_) != 0) {
        return false;
    }
    for (const NamedKey& modifier : kModifiers) {
        if ((required_ & modifier.key) != 0 && (event.modifiers & modifier.key) == 0) return false;
    }
    if (button_ != 0) return event.button == button_;
    return character_.empty() ? event.key == key_ : event.text == character_;
}

InputEvent Keysym::example() const {
    InputEvent event{.type = type_, .button = button_, .key = key_, .modifiers = required_, .repeat = !first_press_};
    if (character_.size() == 1) event.key = std::tolower(character_[0]);
    event.text = character_;
    if (key_ >= ' ' && key_ < SDLK_DELETE) {
        event.text = static_cast<char>((required_ & KMOD_SHIFT) != 0 ? std::toupper(key_) : key_);
    }
    return event;
}

const std::optional<Keysym>& Keymap::parsed(std::string_view text) const {
    const auto found = parsed_.find(text);
    return found != parsed_.end() ? found->second : parsed_.emplace(text, Keysym::parse(text)).first->second;
}

bool Keymap::matches(const InputEvent& event, std::string_view name) const {
    if (event.type == InputEvent::Type::kMouseMove) return false;
    if (event.type == InputEvent::Type::kNamed) return std::ranges::count(event.names, name) > 0;
    const auto is_it = [&](std::string_view text) { return parsed(text) && parsed(text)->matches(event); };
    const auto bound = bindings_.find(name);
    return bound != bindings_.end() ? std::ranges::any_of(bound->second, is_it) : is_it(name);
}

bool Keymap::matches_any(const InputEvent& event, const Value& names) const {
    if (names.is(Value::Type::kString)) return matches(event, names.text());
    return std::ranges::any_of(names.items(), [&](const Value& name) { return matches(event, name.text()); });
}

std::optional<InputEvent> Keymap::example(std::string_view name) const {
    if (bindings_.contains(name)) return InputEvent{.type = InputEvent::Type::kNamed, .names = {std::string(name)}};
    return parsed(name) ? std::optional(parsed(name)->example()) : std::nullopt;
}

}  // namespace emaki
