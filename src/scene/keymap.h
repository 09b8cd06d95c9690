#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/string_map.h"
#include "scene/event.h"
#include "scene/value.h"

namespace emaki {

/// One way to press something, such as "shift_K_F5", "x" or "mouseup_1".
class Keysym {
public:
    /// Empty if `text` is no keysym.
    static std::optional<Keysym> parse(std::string_view text);

    [[nodiscard]] bool matches(const InputEvent& event) const;
    /// An event that matches, for scripted tests.
    [[nodiscard]] InputEvent example() const;

private:
    bool take_prefix(std::string_view word);

    InputEvent::Type type_ = InputEvent::Type::kKeyDown;
    int button_ = 0;
    std::int32_t key_ = 0;
    std::string character_;
    std::uint16_t required_ = 0;
    std::uint16_t forbidden_ = 0;
    bool first_press_ = true;
    bool repeats_ = false;
};

/// pygame's names for keys ("K_ESCAPE"), with their numbers.
const StringMap<std::int32_t>& key_names();

/// The game's `config.keymap`.
class Keymap {
public:
    void bind(const std::string& name, std::vector<std::string> keysyms) { bindings_[name] = std::move(keysyms); }
    void clear() { bindings_.clear(); }

    /// `name` is a name in the keymap or a keysym. Anything else matches nothing.
    [[nodiscard]] bool matches(const InputEvent& event, std::string_view name) const;
    /// `names` is None, one name or a list.
    [[nodiscard]] bool matches_any(const InputEvent& event, const Value& names) const;
    [[nodiscard]] std::optional<InputEvent> example(std::string_view name) const;

private:
    [[nodiscard]] const std::optional<Keysym>& parsed(std::string_view text) const;

    StringMap<std::vector<std::string>> bindings_;
    mutable StringMap<std::optional<Keysym>> parsed_;
};

}  // namespace emaki
