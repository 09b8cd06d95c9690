#pragma once

#include <array>
#include <memory>
#include <string>

#include "base/string_map.h"
#include "scene/settings.h"

namespace emaki {

class StyleSheet;

/// A named set of properties with a parent. It lives as long as its sheet.
class Style {
public:
    Style(StyleSheet& sheet, std::string name) : sheet_(sheet), name_(std::move(name)) {}

    [[nodiscard]] const std::string& name() const { return name_; }
    /// Empty for the root.
    [[nodiscard]] const std::string& parent() const { return parent_; }

    /// With what it inherits; None if nothing sets it.
    [[nodiscard]] const Value& get(Prop prop, WidgetState state) const {
        if (resolved_ == nullptr) resolve();
        return *(*resolved_)[static_cast<std::size_t>(state)][static_cast<std::size_t>(prop)];
    }

    /// Throws GameError if that would make a circle.
    void set_parent(std::string_view parent);
    /// Later settings win over earlier ones, whatever their prefixes.
    void add(Settings settings);
    void clear();
    void take(const Style& other);
    void remove(PropertyKey key);
    /// Replaces what lies under all that was added.
    void set_base(Settings settings);
    /// What was added to these styles lies between its base and what was added to it. What they inherit does not.
    void follow(std::vector<std::string> names);

private:
    friend class StyleSheet;
    using Table = std::array<std::array<const Value*, kPropCount>, kWidgetStateCount>;

    void resolve() const;

    StyleSheet& sheet_;
    std::string name_;
    std::string parent_;
    Settings base_;
    std::vector<Settings> layers_;
    std::vector<std::string> followed_;
    mutable std::unique_ptr<Table> resolved_;
};

class StyleSheet {
public:
    StyleSheet();
    StyleSheet(const StyleSheet&) = delete;
    StyleSheet& operator=(const StyleSheet&) = delete;

    /// Finds or makes it. A new style's parent is its name after the first underscore, or else "default".
    Style& define(std::string_view name);
    /// Makes "a_b" on demand if "b" can be found. Null if there is no such style.
    Style* find(std::string_view name);
    /// As `find`, but throws GameError with the nearest name.
    Style& require(std::string_view name);

    /// Makes a style as it was when it was new.
    void reset(Style& style);
    /// The same for all that have names of their own.
    void reset();

    /// Goes up with each change to a style that has been read.
    [[nodiscard]] std::uint32_t version() const { return version_; }

private:
    friend class Style;
    void changed();

    StringMap<std::unique_ptr<Style>> styles_;
    std::vector<const Style*> resolved_;
    std::uint32_t version_ = 0;
};

}  // namespace emaki
