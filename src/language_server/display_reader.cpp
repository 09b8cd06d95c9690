#include "language_server/display_reader.h"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/display_checker.h"
#include "base/overloaded.h"
#include "base/scoped_value.h"
#include "screen/compiler.h"

namespace emaki::lsp {
namespace {

bool sets_property(const ScreenBlock& block, std::string_view ending) {
    return std::ranges::any_of(block, [&](const ScreenItem& item) {
        const auto* property = std::get_if<ScreenProperty>(&item.node);
        return property != nullptr && property->name.ends_with(ending);
    });
}

/// Far enough for the words of any statement, and no further, so that one that is missing costs little.
std::string_view source_at(const Place& place) { return text_from(place).substr(0, 4000); }

}  // namespace

void DisplayReader::screen(const ScreenDefinition& screen, std::string_view source) {
    Definition& definition =
        out_.define(Sort::screen, Kind::screen, screen.name, WordFinder(source).past("screen").next(screen.name));
    definition.detail = screen.parameters.source.text;
    definition.bare_call_problem = bare_call_problem(screen.parameters, fmt::format("screen '{}'", screen.name));
    if (!screen.tag.empty()) {
        const std::string_view at = WordFinder(text_from(screen.place)).past("tag").next(screen.tag);
        out_.passage.facts.push_back(out_.use(Kind::string, screen.tag, at));
    }
    const ScopedValue needs_files(code_.needs_files, !sets_property(screen.items, "variant"));
    code_.begin_locals();
    code_.parameters(screen.parameters, screen.name);
    items(screen.items, &screen_widget_type());
    code_.end_locals();
}

/// `owner` is null for a statement that the game registered.
void DisplayReader::items(const ScreenBlock& block, const WidgetType* owner) {
    for (const ScreenItem& item : block) {
        const std::string_view source = source_at(item.place);
        std::visit(
            Overloaded{
                [&](const ScreenProperty& node) {
                    property(node.name, node.value, item.place, [&] {
                        if (owner == nullptr || (owner == &screen_widget_type() && is_read_when_shown(node.name)))
                            return PropertyKey();
                        return route_property(*owner, node.name).key;
                    });
                },
                [&](const ScreenWidget& node) { widget(node, source); },
                [&](const ScreenUse& node) { use(node, source); },
                [&](const ScreenTransform& node) { atl(node.atl); },
                [&](const ScreenPython& node) { code_.block(node.code, {}); },
                [&](const ScreenIf& node) {
                    for (const ScreenIf::Branch& branch : node.branches) {
                        code_.expression(branch.condition);
                        items(branch.items, owner);
                    }
                },
                [&](const ScreenFor& node) {
                    code_.target(node.target);
                    code_.expression(node.index);
                    code_.expression(node.iterable);
                    items(node.items, owner);
                },
                [&](const ScreenDefault& node) {
                    code_.initial_value(node.value, node.name);
                    code_.bind(node.name, WordFinder(source).past("default").next(node.name), Sort::variable);
                },
                [](const auto& /*other*/) {},
            },
            item.node);
    }
}

void DisplayReader::widget(const ScreenWidget& widget, std::string_view source) {
    const WidgetType* type = find_widget_type(widget.word);
    if (out_.grammar.options.custom_screen_statements.contains(widget.word)) type = nullptr;
    if (!widget.as.empty()) code_.bind(widget.as, WordFinder(source).past("as").next(widget.as), Sort::assigned);
    for (std::size_t index = 0; index < widget.positional.size(); ++index) {
        StringUse use;
        if (type != nullptr) {
            const PropertyInfo& info = property_info(type->positional.at(index));
            use = type->positional[index] == Prop::text
                      ? StringUse{Meaning::text, !sets_property(widget.items, "substitute")}
                  : info.type == PropType::kDisplayable ? StringUse{Meaning::displayable, true}
                                                        : StringUse{Meaning::plain};
        }
        code_.expression(widget.positional[index], {.strings = use});
    }
    items(widget.items, type);
}

void DisplayReader::use(const ScreenUse& use, std::string_view source) {
    WordFinder words(source);
    if (!use.name.empty()) {
        const std::string_view at = words.past("use").next(use.name);
        out_.expect(NameKind::screen, out_.use(Kind::screen, use.name, at), joined(source, at), 0, !use.arguments);
    }
    if (!use.as.empty()) code_.bind(use.as, words.past("as").next(use.as), Sort::assigned);
    if (use.expression) out_.fact(Kind::computed, "screen");
    code_.expression(use.expression, {.strings = {Meaning::screen}});
    code_.expression(use.id, {.strings = {Meaning::plain}});
    code_.expression(use.style_prefix, {.strings = {Meaning::style_prefix}});
    code_.arguments(use.arguments, use.name);
    items(use.items, &screen_widget_type());
}

void DisplayReader::property(std::string_view name, const Code& value, const Place& place,
                             const std::function<PropertyKey()>& find) {
    const std::string_view at = text_from(place).substr(0, name.size());
    PropertyKey key;
    out_.attempt(out_.grammar.has_unknown_statements ? "" : at, "unknown_property", [&] { key = find(); });
    if (key.info != nullptr) out_.use(Kind::property, key.info->name, at);
    code_.expression(value, {.strings = property_use(name, key.info)});
}

void DisplayReader::style(const StyleStatement& style, std::string_view source) {
    WordFinder words(source);
    out_.define(Sort::style, Kind::style, style.name, words.past("style").next(style.name)).detail = style.parent;
    // These clauses may stand in its block.
    const std::string_view rest = source_at(out_.file.place_of(words.rest().data()));
    if (!style.parent.empty()) {
        const std::string_view at = WordFinder(rest).past("is").next(style.parent);
        out_.expect(NameKind::style, out_.use(Kind::style, style.parent, at), joined(source, at));
    }
    if (!style.take.empty()) out_.use(Kind::style, style.take, WordFinder(rest).past("take").next(style.take));
    code_.expression(style.variant, {.strings = {Meaning::plain}});
    const ScopedValue needs_files(code_.needs_files, !style.variant);
    for (const StyleStatement::Property& one : style.properties) {
        property(one.name, one.value, one.place, [&] {
            return one.name == "properties" ? PropertyKey() : require_property(one.name, prop_group::kStyle, "a style");
        });
    }
}

void DisplayReader::atl(const AtlPointer& block) {
    if (block) atl(*block);
}

void DisplayReader::atl(const AtlBlock& block) {
    const auto child = [&](const Code& code) { code_.expression(code, {.strings = {Meaning::displayable, true}}); };
    const auto line = [&](const AtlInterpolation& node) {
        for (const Code* part : {&node.warp_function, &node.duration, &node.circles}) code_.expression(*part);
        for (const AtlProperty& one : node.properties) {
            property(one.name, one.value, one.place,
                     [&] { return find_property(one.name, prop_group::kTransform).value_or(PropertyKey()); });
            for (const Code& knot : one.knots) code_.expression(knot);
        }
        for (const AtlExpression& one : node.expressions) {
            child(one.value);
            code_.expression(one.with);
        }
    };
    const auto any = [&]<class Node>(const Node& node) {
        if constexpr (requires { node.blocks; }) {
            for (const AtlBlock& inner : node.blocks) atl(inner);
        } else if constexpr (std::is_same_v<Node, AtlChoice>) {
            for (const AtlChoice::Option& option : node.options) {
                code_.expression(option.weight);
                atl(option.block);
            }
        } else if constexpr (std::is_same_v<Node, AtlOn>) {
            for (const AtlOn::Handler& handler : node.handlers) atl(handler.block);
        }
    };
    for (const AtlStatement& statement : block.statements) {
        std::visit(Overloaded{line, any, [&](const AtlBlock& node) { atl(node); },
                              [&](const AtlContains& node) { child(node.child); },
                              [&](const AtlRepeat& node) { code_.expression(node.count); },
                              [&](const AtlTime& node) { code_.expression(node.seconds); },
                              [&](const AtlFunction& node) { code_.expression(node.function); }},
                   statement.node);
    }
}

}  // namespace emaki::lsp
