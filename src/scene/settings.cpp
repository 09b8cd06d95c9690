#include "scene/settings.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/errors.h"

namespace emaki {
namespace {

[[noreturn]] void refuse(std::string_view name, std::string_view wanted, const Value& value) {
    throw GameError(fmt::format("'{}' takes {}, not {}", name, wanted, value.describe()));
}

/// Beyond this a length is a mistake, and would overflow the fixed-point positions of a batch.
constexpr double kLargestNumber = 1e9;

/// Older games give an anchor by its name.
void read_named_place(Value& value) {
    constexpr std::pair<std::string_view, double> kPlaces[] = {
        {"left", 0.0}, {"top", 0.0}, {"center", 0.5}, {"right", 1.0}, {"bottom", 1.0}};
    for (const auto& [word, share] : kPlaces) {
        if (value.is_text(word)) value = share;
    }
}

void check(std::string_view name, PropType type, Value& value) {
    if (value.is_none()) return;
    if (type == PropType::kPosition && value.is(Value::Type::kString)) read_named_place(value);
    if (type == PropType::kPosition || type == PropType::kNumber) {
        if (!value.is_number()) refuse(name, "a number", value);
        if (!(std::abs(value.number()) <= kLargestNumber))
            refuse(name, fmt::format("a number of at most {:.0f}", kLargestNumber), value);
    } else if (type == PropType::kString) {
        if (!value.is(Value::Type::kString)) refuse(name, "a string", value);
    } else if (type == PropType::kColor) {
        value = to_color(value);
    } else if (type == PropType::kDisplayable) {
        if (value.is_number() || value.is(Value::Type::kForeign)) refuse(name, "a displayable", value);
    }
}

}  // namespace

void Settings::set(PropertyKey key, Value value) {
    // On a textbutton, a pair is its text's `align`.
    if (value.is(Value::Type::kList) && key.info->name == "text_align")
        key.info = find_property("align", prop_group::kStyle)->info;
    // Any object can name a group.
    if (value.is(Value::Type::kForeign) && key.is(Prop::size_group)) value = value.describe();
    const PropertyInfo& info = *key.info;
    if (!info.shorthand) {
        check(info.name, info.type, value);
        Setting& entry = entry_for(info.parts.front().prop, key.prefix);
        entry.value = std::move(value);
        entry.by_own_name = true;
        return;
    }
    for (const PropertyInfo::Part& part : info.parts) {
        Value piece = part.constant.is_none() ? value : part.constant;
        if (part.index >= 0 && !value.is_none()) {
            // A pair serves for four sides too.
            const std::size_t count = value.items().size();
            if (count != 2 && count != 4) refuse(info.name, "a tuple", value);
            piece = value[part.index % count];
        }
        check(info.name, property_info(part.prop).type, piece);
        // The older name of `xysize` reads a float as pixels.
        if (info.name == "size" && piece.is(Value::Type::kFloat)) piece = Position{piece.number(), 0};
        Setting& entry = entry_for(part.prop, key.prefix);
        if (!key.yields || !entry.by_own_name) entry.value = std::move(piece);
    }
}

Setting& Settings::entry_for(Prop prop, StatePrefix prefix) {
    if ((hints_ & hint(prop)) != 0) {
        for (Setting& entry : entries_) {
            if (entry.prop == prop && entry.prefix == prefix) return entry;
        }
    }
    hints_ |= hint(prop);
    return entries_.emplace_back(Setting{prop, prefix});
}

void Settings::merge(const Settings& other) {
    for (const Setting& entry : other.entries_) set(entry.prop, entry.value, entry.prefix);
}

void Settings::erase(Prop prop) {
    std::erase_if(entries_, [prop](const Setting& entry) { return entry.prop == prop; });
    hints_ = 0;
    for (const Setting& entry : entries_) hints_ |= hint(entry.prop);
}

bool Settings::looks_like(const Settings& other) const {
    return std::ranges::equal(entries_, other.entries_, [](const Setting& a, const Setting& b) {
        if (a.prop != b.prop || a.prefix != b.prefix) return false;
        return (a.value.foreign() != nullptr && property_info(a.prop).type == PropType::kObject) || a.value == b.value;
    });
}

}  // namespace emaki
