#include "scene/style.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/errors.h"
#include "base/nearest_name.h"

namespace emaki {
namespace {

/// Longer chains of implied parents are refused, since each link is a call.
constexpr std::size_t kLongestStyleName = 400;

std::string_view after_prefix(std::string_view name) {
    const std::size_t underscore = name.find('_', 1);
    return underscore == std::string_view::npos ? std::string_view() : name.substr(underscore + 1);
}

}  // namespace

void Style::set_parent(std::string_view parent) {
    for (const Style* above = sheet_.find(parent); above != nullptr; above = sheet_.find(above->parent_)) {
        if (above == this) throw GameError(fmt::format("style '{}' would inherit from itself", name_));
    }
    parent_ = parent;
    sheet_.changed();
}

void Style::add(Settings settings) {
    sheet_.changed();
    // A game may set a style on every line, so what can no longer be read must go.
    const auto is_covered = [&](const Setting& old) {
        return std::ranges::any_of(settings.entries(), [&](const Setting& entry) {
            return entry.prop == old.prop && entry.prefix == old.prefix;
        });
    };
    std::erase_if(layers_, [&](const Settings& layer) { return std::ranges::all_of(layer.entries(), is_covered); });
    layers_.push_back(std::move(settings));
}

void Style::clear() {
    layers_.clear();
    sheet_.changed();
}

void Style::take(const Style& other) {
    layers_ = other.layers_;
    sheet_.changed();
}

void Style::remove(PropertyKey key) {
    for (Settings& layer : layers_) {
        Settings kept;
        for (const Setting& entry : layer.entries()) {
            const bool named = std::ranges::count(key.info->parts, entry.prop, &PropertyInfo::Part::prop) > 0;
            if (!named || entry.prefix != key.prefix) kept.set(entry.prop, entry.value, entry.prefix);
        }
        layer = std::move(kept);
    }
    sheet_.changed();
}

void Style::set_base(Settings settings) {
    sheet_.changed();
    base_ = std::move(settings);
}

void Style::follow(std::vector<std::string> names) {
    sheet_.changed();
    followed_ = std::move(names);
}

void Style::resolve() const {
    std::vector<const Style*> chain;
    for (const Style* link = this; link != nullptr;) {
        if (std::ranges::count(chain, link) > 0) throw GameError(fmt::format("style '{}' inherits from itself", name_));
        chain.push_back(link);
        // A parent that was only named, as in `style a is b_c`, comes into being here.
        link = link->parent_.empty() ? nullptr : &sheet_.define(link->parent_);
    }
    auto table = std::make_unique<Table>();
    for (auto& values : *table) values.fill(&kNoValue);
    const auto apply = [&](const Settings& layer) {
        for (int state = 0; state < kWidgetStateCount; ++state) {
            for (const Setting& entry : layer.entries()) {
                const Value* value = layer.find(entry.prop, static_cast<WidgetState>(state));
                if (value != nullptr) (*table)[state][static_cast<std::size_t>(entry.prop)] = value;
            }
        }
    };
    for (auto link = chain.rbegin(); link != chain.rend(); ++link) {
        apply((*link)->base_);
        for (const std::string& name : (*link)->followed_) {
            const auto other = sheet_.styles_.find(name);
            if (other != sheet_.styles_.end()) std::ranges::for_each(other->second->layers_, apply);
        }
        std::ranges::for_each((*link)->layers_, apply);
    }
    resolved_ = std::move(table);
    sheet_.resolved_.push_back(this);
}

StyleSheet::StyleSheet() { styles_.emplace("default", std::make_unique<Style>(*this, "default")); }

Style& StyleSheet::define(std::string_view name) {
    if (const auto found = styles_.find(name); found != styles_.end()) return *found->second;
    if (name.size() > kLongestStyleName) {
        throw GameError(fmt::format("a style's name may be at most {} bytes long", kLongestStyleName));
    }
    Style& style = *styles_.emplace(name, std::make_unique<Style>(*this, std::string(name))).first->second;
    style.parent_ = after_prefix(name).empty() ? "default" : after_prefix(name);
    return style;
}

Style* StyleSheet::find(std::string_view name) {
    for (std::string_view rest = name; !rest.empty(); rest = after_prefix(rest)) {
        if (styles_.contains(rest)) return &define(name);
    }
    return nullptr;
}

Style& StyleSheet::require(std::string_view name) {
    if (Style* style = find(name)) return *style;
    std::vector<std::string> known;
    known.reserve(styles_.size());
    for (const auto& entry : styles_) known.push_back(entry.first);
    throw GameError(fmt::format("there is no style '{}'.{}", name, suggestion(name, known)));
}

void StyleSheet::reset(Style& style) {
    const std::string_view implied = after_prefix(style.name_);
    style.parent_ = style.name_ == "default" ? "" : implied.empty() ? "default" : implied;
    style.clear();
}

void StyleSheet::reset() {
    for (const auto& [name, style] : styles_) {
        if (!name.starts_with("unnamed ")) reset(*style);
    }
}

void StyleSheet::changed() {
    if (resolved_.empty()) return;
    for (const Style* style : resolved_) style->resolved_.reset();
    resolved_.clear();
    ++version_;
}

}  // namespace emaki
