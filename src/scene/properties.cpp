#include "scene/properties.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <sstream>
#include <unordered_map>

#include "base/errors.h"
#include "base/nearest_name.h"
#include "scene/uniforms.h"

namespace emaki {
namespace {

using namespace prop_group;

struct Row {
    std::string_view name;
    PropType type;
    PropGroups groups;
    std::string_view text;
    bool shorthand;
};

constexpr Row kRows[] = {
#define PROPERTY(name, type, groups, meaning) {#name, PropType::type, groups, meaning, false},
#define SHORTHAND(name, groups, parts) {#name, PropType::kAny, groups, parts, true},
#include "scene/property_table.inc"
#undef PROPERTY
#undef SHORTHAND
};

struct NamedPrefix {
    std::string_view name;
    StatePrefix prefix;
};

// Longer ones first. No widget is ever in Ren'Py's retired "activate" states.
constexpr NamedPrefix kPrefixes[] = {
    {"selected_idle_", {0b001000, 3}}, {"selected_hover_", {0b010000, 3}}, {"selected_insensitive_", {0b100000, 3}},
    {"selected_activate_", {0, 3}},    {"selected_", {0b111000, 2}},       {"idle_", {0b001001, 1}},
    {"hover_", {0b010010, 1}},         {"insensitive_", {0b100100, 1}},    {"activate_", {0, 1}},
};

PropertyInfo::Part read_part(const std::string& word, const std::vector<PropertyInfo>& table) {
    const std::size_t mark = word.find_first_of(":=");
    const auto target = std::ranges::find(table, std::string_view(word).substr(0, mark), &PropertyInfo::name);
    PropertyInfo::Part part{target->parts.front().prop};
    if (mark == std::string::npos) return part;
    const std::string rest = word.substr(mark + 1);
    if (word[mark] == ':') {
        part.index = std::stoi(rest);
    } else {
        part.constant = rest == "0.5" ? Value(0.5) : Value(std::stoi(rest));
    }
    return part;
}

std::vector<PropertyInfo> build_table() {
    std::vector<PropertyInfo> table;
    for (const Row& row : kRows) {
        if (row.shorthand) continue;
        const std::string_view name = row.name.substr(0, row.name.find_last_not_of('_') + 1);
        table.push_back({name, row.type, row.groups, row.text, {{static_cast<Prop>(table.size())}}});
    }
    for (const Row& row : kRows) {
        if (!row.shorthand) continue;
        PropertyInfo info{row.name, row.type, row.groups, row.text, {}, true};
        std::istringstream words{std::string(row.text)};
        for (std::string word; words >> word;) info.parts.push_back(read_part(word, table));
        if (info.parts.front().index < 0) info.type = table[static_cast<std::size_t>(info.parts.front().prop)].type;
        table.push_back(std::move(info));
    }
    return table;
}

const PropertyInfo* find_unprefixed(std::string_view name, PropGroups groups) {
    static const auto by_name = [] {
        std::unordered_multimap<std::string_view, const PropertyInfo*> map;
        for (const PropertyInfo& info : property_table()) map.emplace(info.name, &info);
        return map;
    }();
    const PropertyInfo* found = nullptr;
    for (auto [at, end] = by_name.equal_range(name); at != end; ++at) {
        const PropGroups shared = at->second->groups & groups;
        // A transform takes placement properties too, but `xsize` has its own meaning there.
        if (shared != 0 && (found == nullptr || (shared & kTransform) != 0)) found = at->second;
    }
    return found;
}

}  // namespace

WidgetState widget_state(bool sensitive, bool hovered, bool selected) {
    const WidgetState plain = !sensitive ? WidgetState::kInsensitive
                              : hovered  ? WidgetState::kHover
                                         : WidgetState::kIdle;
    return static_cast<WidgetState>(static_cast<int>(plain) + (selected ? 3 : 0));
}

std::string_view state_name(WidgetState state) {
    constexpr std::array<std::string_view, kWidgetStateCount> kNames{
        "idle", "hover", "insensitive", "selected_idle", "selected_hover", "selected_insensitive"};
    return kNames[static_cast<int>(state)];
}

const std::vector<PropertyInfo>& property_table() {
    static const std::vector<PropertyInfo> table = build_table();
    return table;
}

std::optional<PropertyKey> find_property(std::string_view name, PropGroups groups) {
    const auto yields = [&](const PropertyInfo& info) {
        return info.parts.size() > 1 && info.type != PropType::kDisplayable && (groups & kTransform) == 0;
    };
    if (const PropertyInfo* info = find_unprefixed(name, groups)) return PropertyKey{info, {}, yields(*info)};
    for (const auto& [word, prefix] : kPrefixes) {
        if (!name.starts_with(word)) continue;
        const std::string_view rest = name.substr(word.size());
        const PropertyInfo* info = find_unprefixed(rest, rest == "child" ? groups : groups & (kStyle | kTransform));
        if (info != nullptr) return PropertyKey{info, prefix, yields(*info)};
    }
    if ((groups & kTransform) != 0 && is_uniform_name(name)) {
        return PropertyKey{&property_info(Prop::uniforms), {}};
    }
    return std::nullopt;
}

std::string describe_unknown_property(std::string_view name, PropGroups groups, std::string_view owner) {
    const auto* prefixed =
        std::ranges::find_if(kPrefixes, [&](const NamedPrefix& prefix) { return name.starts_with(prefix.name); });
    std::vector<std::string> known;
    for (const PropertyInfo& info : property_table()) {
        if ((info.groups & groups & ~kInternal) == 0) continue;
        known.emplace_back(info.name);
        if (prefixed != std::end(kPrefixes)) known.push_back(fmt::format("{}{}", prefixed->name, info.name));
    }
    return fmt::format("'{}' is not a property of {}.{}", name, owner, suggestion(name, known));
}

PropertyKey require_property(std::string_view name, PropGroups groups, std::string_view owner) {
    if (const auto key = find_property(name, groups)) return *key;
    throw GameError(describe_unknown_property(name, groups, owner));
}

}  // namespace emaki
