#include <fmt/core.h>

#include "bind/parts.h"
#include "scene/nodes/state_pictures.h"
#include "scene/warpers.h"
#include "text/font_library.h"
#include "text/markup.h"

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

void bind_styles(py::module_& module, const Engine& e) {
    module.def("has_style", [&e](std::string_view name) { return e.stage.styles.find(name) != nullptr; });
    module.def("style_parent", [&e](std::string_view name) { return e.stage.styles.require(name).parent(); });
    module.def("set_style_parent", [&e](std::string_view name, std::string_view parent) {
        e.stage.styles.define(name).set_parent(parent);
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
    module.def("check_text_tags", [](std::string_view markup, const Names& custom, const Names& self_closing) {
        return check_text_tags(markup, {custom.begin(), custom.end()}, {self_closing.begin(), self_closing.end()});
    });
    module.def("set_text_options", [&e](double cps, bool rewrites) {
        e.stage.text_cps = cps;
        e.stage.rewrites_text = rewrites;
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

}  // namespace

void bind_displayables(py::module_& module, const Engine& engine) {
    bind_handles(module, engine);
    bind_styles(module, engine);
    bind_text(module, engine);
}

}  // namespace emaki
