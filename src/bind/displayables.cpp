#include <fmt/core.h>

#include "bind/parts.h"
#include "image/surface_cache.h"
#include "scene/nodes/state_pictures.h"
#include "scene/warpers.h"
#include "scene/widgets.h"
#include "text/font_library.h"
#include "text/markup.h"
#include "text/picture_font.h"
#include "text/typesetter.h"

namespace py = pybind11;

namespace emaki {
namespace {

void bind_handles(py::module_& module, const Engine& e) {
    const auto missing = [](std::string_view name) {
        return py::attribute_error(fmt::format("the displayable has no '{}'", name));
    };
    module.def("node_get", [&e, missing](const Object& capsule, std::string_view name) {
        const NodePtr node = Bridge::read_handle(capsule.get()).node();
        const auto value = node ? node->attribute(name) : std::nullopt;
        if (!value) throw missing(name);
        return e.bridge.to_python(*value);
    });
    module.def("node_set", [&e](const Object& capsule, std::string_view name, const Object& value) {
        const NodePtr node = Bridge::read_handle(capsule.get()).node();
        return node && node->set_attribute(name, e.bridge.to_value(value));
    });
    module.def("node_call", [&e, missing](const Object& capsule, std::string_view name, const Object& arguments) {
        const NodePtr node = Bridge::read_handle(capsule.get()).node();
        const auto result = node ? node->invoke(name, e.bridge.to_value(arguments)) : Value();
        if (!result) throw missing(name);
        return e.bridge.to_python(*result);
    });
    module.def("node_address", [](const Object& capsule) {
        return reinterpret_cast<std::uintptr_t>(Bridge::read_handle(capsule.get()).node().get());
    });
    module.def("weak_capsule",
               [](const Object& capsule) { return Bridge::weak_capsule(Bridge::read_handle(capsule.get())); });
    module.def("measure", [&e](const Object& displayable, double width, double height) {
        Slot slot;
        slot.update(e.stage, e.bridge.to_value(displayable));
        return e.bridge.to_python(measure_for_python(e.stage, slot.node(), width, height));
    });
    module.def("is_opaque_at", [&e](const Object& handle, float x, float y) {
        const NodePtr node = e.bridge.to_value(handle).node();
        return node && is_opaque_at(e.stage, *node, {x, y});
    });
    module.def("is_transform_property",
               [](std::string_view name) { return find_property(name, prop_group::kTransform).has_value(); });
    module.def("warper_names", &warper_names);
    module.def("warp", [](std::string_view name, double t) { return warp(name, t); });
}

void bind_focus(py::module_& module, const Engine& e) {
    module.def("ask_focus", [&e](const Object& widget) {
        e.stage.focus.ask_for(e.bridge.to_value(widget).node());
        e.stage.repoll();
    });
    module.def("focused_screen", [&e] {
        const NodePtr& screen = e.stage.focus.focused().screen;
        return screen ? static_cast<const ScreenNode&>(*screen).request().info : Object();
    });
    module.def("choose_pointer", [&e](const std::optional<std::string>& key, int hot_x, int hot_y) {
        e.display.choose_pointer(key, hot_x, hot_y);
    });
    module.def("move_pointer", [&e](float x, float y) {
        e.display.move_pointer({x, y});
        e.stage.focus.set_mouse({x, y});
        e.interaction_loop.post({.type = InputEvent::Type::kMouseMove});
    });
}

void bind_styles(py::module_& module, const Engine& e) {
    module.def("has_style", [&e](std::string_view name) { return e.stage.styles.find(name) != nullptr; });
    module.def("style_parent", [&e](std::string_view name) { return e.stage.styles.require(name).parent(); });
    module.def("set_style_parent", [&e](std::string_view name, std::string_view parent) {
        e.stage.styles.define(name).set_parent(parent);
    });
    module.def("follow_styles", [&e](std::string_view name, std::vector<std::string> others) {
        e.stage.styles.require(name).follow(std::move(others));
    });
    module.def("clear_style", [&e](std::string_view name) { e.stage.styles.require(name).clear(); });
    module.def("take_style", [&e](std::string_view name, std::string_view other) {
        e.stage.styles.define(name).take(e.stage.styles.require(other));
    });
    module.def("add_to_style", [&e](std::string_view name, const Object& properties) {
        Settings settings;
        e.bridge.read_properties(properties, prop_group::kStyle, "a style", settings);
        e.stage.styles.require(name).add(std::move(settings));
        e.stage.repoll();
    });
    module.def("remove_from_style", [&e](std::string_view name, std::string_view property) {
        e.stage.styles.require(name).remove(require_property(property, prop_group::kStyle, "a style"));
    });
    module.def("is_style_property",
               [](std::string_view name) { return find_property(name, prop_group::kStyle).has_value(); });
    module.def("statement_properties", [](std::string_view word) {
        const WidgetType* type = find_widget_type(word);
        if (type == nullptr) throw GameError(fmt::format("there is no screen statement '{}'", word));
        std::vector<std::string_view> names;
        for (const PropertyInfo& info : property_table()) {
            if ((info.groups & type->groups) != 0) names.push_back(info.name);
        }
        return std::pair(type->positional.size(), names);
    });
    module.def("displayable_style", [&e](const Object& displayable, std::string_view property) {
        Slot slot;
        slot.update(e.stage, e.bridge.to_value(displayable));
        if (!slot) throw GameError("None is not a displayable");
        const auto key = find_property(property, prop_group::kStyle);
        if (!key) throw py::attribute_error(fmt::format("a style has no property '{}'", property));
        return e.bridge.to_python(slot->get(key->info->parts.front().prop));
    });
    module.def("read_style", [&e](std::string_view name, std::string_view property) {
        const auto key = find_property(property, prop_group::kStyle);
        if (!key) throw py::attribute_error(fmt::format("a style has no property '{}'", property));
        const auto state = static_cast<WidgetState>(std::countr_zero(key->prefix.states) % kWidgetStateCount);
        return e.bridge.to_python(e.stage.styles.require(name).get(key->info->parts.front().prop, state));
    });
}

void bind_text(py::module_& module, const Engine& e) {
    using Names = std::vector<std::string>;
    module.def("filter_text_tags", [](std::string_view markup, bool allow, const Names& names) {
        return filter_text_tags(markup, allow ? TagFilter::kAllow : TagFilter::kDeny, {names.begin(), names.end()});
    });
    module.def("check_text_tags",
               [](std::string_view markup, const Names& custom, const Names& self_closing, bool require_closed) {
                   return check_text_tags(markup, {custom.begin(), custom.end()},
                                          {self_closing.begin(), self_closing.end()}, require_closed);
               });
    module.def("set_stage_options", [&e](bool developer, float drag_radius) {
        e.stage.developer = developer;
        e.stage.drag_radius = drag_radius;
    });
    module.def("set_text_options", [&e](double cps, bool rewrites) {
        e.stage.text_cps = cps;
        e.stage.rewrites_text = rewrites;
    });
    module.def("set_oversampling_limit", [&e](int limit) {
        if (e.stage.oversampling.set_limit(limit)) e.stage.invalidate_all();
    });
    module.def("set_reading_aids", [&e](float size, float lines, float kerning, bool contrast, bool replaces_fonts) {
        ReadingAids aids{size, lines, kerning, contrast, {}};
        if (replaces_fonts) {
            aids.replace_font = [&e,
                                 known = StringMap<std::string>()](std::string_view font) mutable -> std::string_view {
                auto found = known.find(font);
                if (found == known.end()) found = known.emplace(font, e.stage.hooks.text.transformed_font(font)).first;
                return found->second;
            };
        }
        e.stage.typesetter.aids = std::move(aids);
        e.stage.invalidate_all();
    });
    using Choice = std::tuple<std::string, bool, bool>;
    module.def("replace_fonts", [&e](const std::vector<std::pair<Choice, Choice>>& pairs) {
        std::vector<FontReplacement> replacements;
        const auto read = [](const Choice& choice) {
            return FontChoice{get<0>(choice), get<1>(choice), get<2>(choice)};
        };
        replacements.reserve(pairs.size());
        for (const auto& [from, to] : pairs) replacements.push_back({read(from), read(to)});
        e.stage.fonts.set_replacements(std::move(replacements));
    });
    using Range = std::tuple<std::string, std::uint32_t, std::uint32_t, std::optional<std::uint32_t>, bool>;
    module.def("define_font_group", [&e](std::string_view name, const std::vector<Range>& given) {
        std::vector<FontRange> ranges;
        ranges.reserve(given.size());
        for (const auto& [font, first, last, target, increment] : given)
            ranges.push_back({font, first, last, target, increment});
        e.stage.fonts.define_group(name, std::move(ranges));
    });
}

GlyphBitmap to_bitmap(const Surface& picture, int left, int top) {
    GlyphBitmap bitmap{picture.width, picture.height, left, top, true};
    for (int y = 0; y < picture.height; ++y) {
        const auto* row = reinterpret_cast<const std::uint8_t*>(picture.row(y));
        bitmap.pixels.insert(bitmap.pixels.end(), row, row + picture.width * sizeof(Pixel));
    }
    return bitmap;
}

void bind_picture_fonts(py::module_& module, const Engine& e) {
    module.def("picture_bytes", [&e](std::string_view key) {
        const GlyphBitmap bitmap = to_bitmap(*e.stage.surfaces.resolve(key), 0, 0);
        return py::bytes(reinterpret_cast<const char*>(bitmap.pixels.data()), bitmap.pixels.size());
    });
    // A code point, its picture or none, that picture's corner from the pen, and the advance.
    using Letter = std::tuple<std::uint32_t, std::string, int, int, float>;
    module.def("add_picture_font",
               [&e](const std::string& name, float size, bool bold, bool italic, float ascent, float height,
                    const std::vector<Letter>& letters, const decltype(PictureFont::kerns)& kerns) {
                   PictureFont font{name, size, bold, italic, ascent, height, {}, kerns};
                   for (const auto& [code, key, left, top, advance] : letters) {
                       font.letters[code] = {
                           advance, key.empty() ? GlyphBitmap() : to_bitmap(*e.stage.surfaces.resolve(key), left, top)};
                   }
                   e.stage.fonts.add_picture_font(std::move(font));
               });
}

}  // namespace

void bind_displayables(py::module_& module, const Engine& engine) {
    bind_handles(module, engine);
    bind_focus(module, engine);
    bind_styles(module, engine);
    bind_text(module, engine);
    bind_picture_fonts(module, engine);
}

}  // namespace emaki
