#include "analysis/display_checker.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/overloaded.h"
#include "base/scoped_value.h"
#include "screen/compiler.h"

namespace emaki {
namespace {

constexpr CodeChecker::Scope kInScreen{.in_screen = true};

}  // namespace

std::string bare_call_problem(const ParameterList& list, std::string_view what) {
    const auto needed = std::ranges::find_if(list.parameters, [](const Parameter& parameter) {
        return !parameter.default_value && parameter.kind != Parameter::Kind::extra_positional &&
               parameter.kind != Parameter::Kind::extra_keywords;
    });
    return needed != list.parameters.end() ? fmt::format("{} needs a value for '{}'", what, needed->name) : "";
}

void check_bare_call(Inspection& inspection, const ParameterList& list, std::string_view what, const Place& place) {
    if (std::string problem = bare_call_problem(list, what); !problem.empty())
        inspection.report(place, "arguments", std::move(problem));
}

void DisplayChecker::screen_call(const std::string& name, const Code& arguments, const Place& place) {
    const Screen* called = inspection_.engine.screens.find(name);
    if (called == nullptr) return inspection_.doubt(NameKind::screen, name, place);
    if (!arguments)
        check_bare_call(inspection_, called->definition().parameters, fmt::format("screen '{}'", name), place);
}

void DisplayChecker::screen(const ScreenDefinition& screen) {
    inspection_.excuse(NameKind::screen, screen.name);
    const Screen* chosen = inspection_.engine.screens.find(screen.name);
    const ScopedValue in_use(in_use_, chosen != nullptr && &chosen->definition() == &screen);
    code_.parameters(screen.parameters, kInScreen);
    items(screen.items, &screen_widget_type(), "screen");
}

/// `owner` is null for a statement that the game registered.
void DisplayChecker::items(const ScreenBlock& block, const WidgetType* owner, const std::string& word) {
    const auto bind = [&](const std::string& name) { code_.bind(name, kInScreen); };
    for (const ScreenItem& item : block) {
        std::visit(Overloaded{
                       [&](const ScreenProperty& node) { property(node, item.place, owner, word); },
                       [&](const ScreenWidget& node) { widget(node); },
                       [&](const ScreenTransform& node) { atl(*node.atl); },
                       [&](const ScreenPython& node) { code_.block(node.code, kInScreen); },
                       [&](const ScreenIf& node) {
                           for (const ScreenIf::Branch& branch : node.branches) {
                               code_.expression(branch.condition, kInScreen);
                               items(branch.items, owner, word);
                           }
                       },
                       [&](const ScreenFor& node) {
                           code_.target(node.target);
                           code_.expression(node.iterable, kInScreen);
                           code_.expression(node.index, kInScreen);
                           items(node.items, owner, word);
                       },
                       [&](const ScreenDefault& node) {
                           bind(node.name);
                           code_.expression(node.value, kInScreen);
                       },
                       [&](const ScreenUse& node) {
                           bind(node.as);
                           if (!node.expression) screen_call(node.name, node.arguments, item.place);
                           for (const Code* part : {&node.expression, &node.id, &node.style_prefix})
                               code_.expression(*part, kInScreen);
                           code_.arguments(node.arguments, kInScreen);
                           items(node.items, &screen_widget_type(), "screen");
                       },
                       [](const auto& /*other*/) {},
                   },
                   item.node);
    }
}

void DisplayChecker::widget(const ScreenWidget& widget) {
    const WidgetType* type = find_widget_type(widget.word);
    code_.bind(widget.as, kInScreen);
    const bool substitutes = std::ranges::none_of(widget.items, [](const ScreenItem& item) {
        const auto* property = std::get_if<ScreenProperty>(&item.node);
        return property != nullptr && property->name.ends_with("substitute");
    });
    for (std::size_t index = 0; index < widget.positional.size(); ++index) {
        const Code& given = widget.positional[index];
        code_.expression(given, kInScreen);
        if (type == nullptr) continue;
        inspection_.attempt(given.place, "bad_value", [&] {
            const Prop prop = type->positional.at(index);
            const Object constant = code_.constant(given);
            if (prop != Prop::text) return value({&property_info(prop), {}}, constant, given.place);
            if (constant && constant.is_string() && substitutes) texts_.check(constant.text(), given.place, kInScreen);
        });
    }
    items(widget.items, type, widget.word);
    if (inspection_.hooks.minds_conflicts()) find_conflicts(widget.items);
}

/// Such as `xalign` with `xpos`, where the later one undoes half of the earlier.
void DisplayChecker::find_conflicts(const ScreenBlock& block) {
    constexpr Prop kPlacing[] = {Prop::xpos, Prop::ypos, Prop::xanchor, Prop::yanchor};
    std::map<Prop, std::string_view> setters;
    for (const ScreenItem& item : block) {
        const auto* property = std::get_if<ScreenProperty>(&item.node);
        const auto key = property != nullptr ? find_property(property->name, prop_group::kStyle) : std::nullopt;
        if (!key || key->info->name != property->name) continue;
        for (const PropertyInfo::Part& part : key->info->parts) {
            if (std::ranges::count(kPlacing, part.prop) == 0) continue;
            const auto [earlier, is_first] = setters.emplace(part.prop, property->name);
            if (is_first) continue;
            inspection_.report(item.place, "conflict",
                               fmt::format("'{}' and '{}' both set '{}'", earlier->second, property->name,
                                           property_info(part.prop).name),
                               Severity::warning);
            break;
        }
    }
}

void DisplayChecker::property(const ScreenProperty& property, const Place& place, const WidgetType* owner,
                              const std::string& word) {
    code_.expression(property.value, kInScreen);
    if (owner == &screen_widget_type() && is_read_when_shown(property.name)) return;
    PropertyKey key;
    inspection_.attempt(place, "unknown_property", [&] {
        if (owner != nullptr) {
            key = route_property(*owner, property.name).key;
            inspection_.engine.bridge.check_supported(property.name, key);
        } else if (!find_property(property.name, prop_group::kCommon)) {
            inspection_.engine.screens.hooks().check_sl_property(word, property.name);
        }
    });
    if (key.info == nullptr) return;
    note_effect(key, place);
    if (key.info->type == PropType::kObject || key.is(Prop::at) || key.is(Prop::properties) || key.is(Prop::uniforms))
        return;
    inspection_.attempt(property.value.place, "bad_value",
                        [&] { value(key, code_.constant(property.value), property.value.place); });
}

void DisplayChecker::value(PropertyKey key, const Object& value, const Place& place) {
    if (!value) return;
    Settings settings;
    settings.set(key, inspection_.engine.bridge.to_value(value.get(), *key.info));
    if (in_use_) assets_.settings(settings, place);
}

void DisplayChecker::note_effect(PropertyKey key, const Place& place) {
    if ((key.info->groups & prop_group::kWithoutEffect) != 0 && idle_properties_.emplace(key.info->name).second)
        inspection_.report(place, "no_effect", fmt::format("the property '{}' has no effect", key.info->name),
                           Severity::note);
}

void DisplayChecker::style(const StyleStatement& style, const Place& place) {
    inspection_.excuse(NameKind::style, style.name);
    if (!style.parent.empty()) inspection_.expect(NameKind::style, style.parent, place);
    code_.expression(style.variant, {});
    const ScopedValue in_use(in_use_, !style.variant);
    for (const StyleStatement::Property& property : style.properties) {
        code_.expression(property.value, {});
        if (property.name == "properties") continue;
        PropertyKey key;
        if (!inspection_.attempt(property.place, "unknown_property",
                                 [&] { key = require_property(property.name, prop_group::kStyle, "a style"); }))
            continue;
        note_effect(key, property.place);
        inspection_.attempt(property.place, "bad_value",
                            [&] { value(key, code_.constant(property.value), property.place); });
    }
}

void DisplayChecker::atl_child(const Code& child) {
    code_.expression(child, kInScreen);
    inspection_.attempt(child.place, "bad_value", [&] {
        const Object constant = code_.constant(child);
        const Value shown = constant ? inspection_.engine.bridge.to_value(constant) : Value();
        if (in_use_ && !shown.is_number()) assets_.displayable(shown, child.place);
    });
}

void DisplayChecker::shader(const Code& parts) {
    if (const Object constant = code_.constant(parts))
        assets_.shader(inspection_.engine.bridge.to_value(constant), parts.place);
}

void DisplayChecker::atl(const AtlBlock& block) {
    const auto expression = [&](const Code& code) { code_.expression(code, kInScreen); };
    const auto blocks = [&](const auto& node) {
        for (const AtlBlock& inner : node.blocks) atl(inner);
    };
    for (const AtlStatement& statement : block.statements) {
        std::visit(Overloaded{
                       [&](const AtlInterpolation& node) {
                           for (const Code* part : {&node.warp_function, &node.duration, &node.circles})
                               expression(*part);
                           for (const AtlProperty& property : node.properties) {
                               expression(property.value);
                               std::ranges::for_each(property.knots, expression);
                               if (const auto key = find_property(property.name, prop_group::kTransform))
                                   note_effect(*key, property.place);
                               if (property.name == "shader") shader(property.value);
                           }
                           for (const AtlExpression& child : node.expressions) {
                               atl_child(child.value);
                               expression(child.with);
                           }
                       },
                       [&](const AtlBlock& node) { atl(node); },
                       [&](const AtlParallel& node) { blocks(node); },
                       [&](const AtlChildren& node) { blocks(node); },
                       [&](const AtlChoice& node) {
                           for (const AtlChoice::Option& option : node.options) {
                               expression(option.weight);
                               atl(option.block);
                           }
                       },
                       [&](const AtlOn& node) {
                           for (const AtlOn::Handler& handler : node.handlers) atl(handler.block);
                       },
                       [&](const AtlContains& node) { atl_child(node.child); },
                       [&](const AtlRepeat& node) { expression(node.count); },
                       [&](const AtlTime& node) { expression(node.seconds); },
                       [&](const AtlFunction& node) { expression(node.function); },
                       [](const AtlEvent& /*event*/) {},
                   },
                   statement.node);
    }
}

}  // namespace emaki
