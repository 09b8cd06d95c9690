#pragma once

#include <vector>

#include "scene/properties.h"

namespace emaki {

struct Setting {
    Prop prop;
    StatePrefix prefix;
    bool by_own_name = false;  ///< And not as a part of a shorthand.
    Value value;

    bool operator==(const Setting&) const = default;
};

/// The properties given in one place: on a statement, to a displayable, or in one `style` block.
class Settings {
public:
    /// Expands a shorthand. Throws GameError if the value does not suit the property.
    void set(PropertyKey key, Value value);
    /// Unchecked.
    void set(Prop prop, Value value, StatePrefix prefix = {}) { entry_for(prop, prefix).value = std::move(value); }
    /// Sets all of `other` over these.
    void merge(const Settings& other);
    void erase(Prop prop);
    void clear() {
        entries_.clear();
        hints_ = 0;
    }

    /// Null if it is not set for that state.
    [[nodiscard]] const Value* find(Prop prop, WidgetState state = WidgetState::kIdle) const {
        if ((hints_ & hint(prop)) == 0) return nullptr;
        const Setting* best = nullptr;
        for (const Setting& entry : entries_) {
            if (entry.prop != prop || !entry.prefix.holds(state)) continue;
            if (best == nullptr || entry.prefix.rank >= best->prefix.rank) best = &entry;
        }
        return best != nullptr ? &best->value : nullptr;
    }
    /// None if it is not set.
    [[nodiscard]] const Value& operator[](Prop prop) const {
        const Value* found = find(prop);
        return found != nullptr ? *found : kNoValue;
    }

    [[nodiscard]] const std::vector<Setting>& entries() const { return entries_; }
    [[nodiscard]] bool empty() const { return entries_.empty(); }
    bool operator==(const Settings&) const = default;
    /// Equal but for actions and other objects, which are made anew whenever a screen runs.
    [[nodiscard]] bool looks_like(const Settings& other) const;

private:
    Setting& entry_for(Prop prop, StatePrefix prefix);
    static std::uint64_t hint(Prop prop) { return std::uint64_t{1} << (static_cast<unsigned>(prop) % 64); }

    std::vector<Setting> entries_;
    std::uint64_t hints_ = 0;  // Most look-ups are for what is not set: this answers them without a search.
};

}  // namespace emaki
