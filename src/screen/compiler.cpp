#include "screen/compiler.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "base/scoped_value.h"
#include "embed/interpolator.h"
#include "embed/placed.h"
#include "screen/repeats.h"
#include "screen/variables.h"

namespace emaki {
namespace {

bool steers(PropertyKey key) {
    using enum Prop;
    return std::ranges::any_of(
        std::initializer_list<Prop>{id, at, style, style_prefix, style_suffix, properties, image, prefer_screen_to_id},
        [&](Prop prop) { return key.is(prop); });
}

const ScreenProperty* find_property_item(const ScreenBlock& items, std::string_view name) {
    for (const ScreenItem& item : items) {
        const auto* property = std::get_if<ScreenProperty>(&item.node);
        if (property != nullptr && property->name == name) return property;
    }
    return nullptr;
}

std::string call_source(ScreenCall call, std::string_view arguments) {
    return fmt::format("_e_hook({}, {})", static_cast<int>(call), arguments);
}

/// `SetVariable("items", [])` gives its list away, so each run must make a new one.
bool may_pass_container(PropertyKey key, std::string_view source) {
    return key.info->type == PropType::kObject &&
           source.find_first_of("[{", source.find('(')) != std::string_view::npos;
}

class ScreenCompiler {
public:
    ScreenCompiler(Bridge& bridge, const ScreenHooks& hooks, const ScreenDefinition& screen)
        : bridge_(bridge),
          hooks_(hooks),
          python_(bridge.python()),
          variables_(own_variables(python_, screen)),
          is_open_(!screen.parameters.source) {
        plan_.pieces.emplace_back();
        PlanWidget root{&screen_widget_type()};
        const ScopedValue owner(widget_, &root);
        plan_.items = block(screen.items);
    }

    ScreenPlan take() { return std::move(plan_); }

private:
    GeneratedCode& code() { return plan_.pieces.back(); }
    void write(std::string_view line, Place place) { code().add(indent_, line, place); }
    void write(std::string_view before, const Code& source, std::string_view after) {
        code().add(indent_, before, source, after);
    }

    /// Compiled expressions are remembered by their address, so a statement made here must last.
    template <class Statement>
    const Statement& keep(Statement statement, Place place) {
        plan_.rewritten.push_back(std::make_shared<ScreenItem>(ScreenItem{place, std::move(statement)}));
        return std::get<Statement>(plan_.rewritten.back()->node);
    }

    PlanBlock block(const ScreenBlock& items) {
        PlanBlock planned;
        // A prefix holds for all the children, wherever in the block it is written.
        for (const bool prefixes : {true, false}) {
            for (const ScreenItem& item : items) {
                const auto* property = std::get_if<ScreenProperty>(&item.node);
                if (prefixes !=
                    (property != nullptr && (property->name == "style_prefix" || property->name == "style_group")))
                    continue;
                placed(item.place,
                       [&] { std::visit([&](const auto& node) { add(node, item.place, planned); }, item.node); });
            }
        }
        return planned;
    }

    /// The block of a control statement.
    PlanBlock nested(const ScreenBlock& items, Place place) {
        const ScopedValue deeper(indent_, indent_ + 1);
        const ScopedValue conditional(conditional_, true);
        PlanBlock planned = block(items);
        write("pass", place);
        return planned;
    }

    /// A screen with no parameter list may be given any variable. `for _ in` leaves `_("text")` its meaning.
    [[nodiscard]] bool may_be_variable(const std::string& name, const Code& source) const {
        const bool is_own = variables_.contains(name);
        return (is_own && name != "_") || ((is_own || is_open_) && is_read_as_value(name, source.text));
    }

    /// The value of an expression that names nothing but the engine's pure functions; else empty.
    Object constant_value(const Code& source) {
        const Object& compiled = python_.compiled_expression(source);
        const Object names = compiled.attr("co_names");
        const auto is_code = [](const Object& constant) { return constant.is_code(); };
        if (std::ranges::any_of(compiled.attr("co_consts").items(), is_code)) return {};
        if (std::ranges::any_of(names.items(),
                                [&](const Object& name) { return may_be_variable(name.text(), source); }))
            return {};
        if (names.truthy() && !hooks_.are_pure(names)) return {};
        try {
            return python_.evaluate(source);
        } catch (const PythonError&) {
            return {};  // It fails when the screen gets there, if it ever does.
        }
    }

    /// `filter` names the helper that fills in the value's brackets, or is empty.
    void add_value(RoutedProperty route, const Code& source, std::string_view filter, Place place, PlanBlock& planned) {
        PlanProperty property{.route = route, .steers = steers(route.key)};
        const Object constant = may_pass_container(route.key, source.text) ? Object() : constant_value(source);
        const bool fixed =
            constant && (filter.empty() || (constant.is_string() ? !Interpolator::has_fields(constant.get())
                                                                 : filter != "_e_text" && !constant.is_list()));
        const bool plain = fixed && (filter != "_e_text" || !hooks_.is_translatable(constant));
        if (plain) {
            property.is_constant = true;
            property.constant = bridge_.to_value(constant.get(), *route.key.info);
            if (!property.steers) Settings().set(route.key, property.constant);
            if (route.key.info->type == PropType::kDisplayable) plan_.pictures.push_back(property.constant);
        } else if (const auto names =
                       constant && filter == "_e_text" ? Interpolator::names_in(constant) : std::nullopt) {
            // Handing over the few variables is much cheaper than making a dict of them all.
            write("_e_out.append(_e_fill((", source, fmt::format("), {}))", fmt::join(*names, ", ")));
        } else {
            write(fmt::format("_e_out.append({}((", filter), source, ")))");
        }
        // Properties may be given to it from outside, by its id.
        if (!plain || conditional_ || route.key.is(Prop::id)) widget_->fixed_properties = false;
        planned.push_back({place, std::move(property)});
    }

    void add_emitted(Prop prop, std::string_view expression, Place place, PlanBlock& planned) {
        write(fmt::format("_e_out.append({})", expression), place);
        widget_->fixed_properties = false;
        planned.push_back({place, PlanProperty{.route = {{&property_info(prop), {}}}, .steers = true}});
    }

    void add(const ScreenProperty& property, Place place, PlanBlock& planned) {
        if (widget_->type->kind == NodeKind::kScreen && is_read_when_shown(property.name)) return;
        const RoutedProperty route = route_property(*widget_->type, property.name);
        bridge_.check_supported(property.name, route.key);
        add_value(route, property.value, route.key.info->type == PropType::kDisplayable ? "_e_image" : "", place,
                  planned);
    }

    void add(const ScreenTransform& transform, Place place, PlanBlock& planned) {
        const std::vector<std::string> names = bridge_.atl_variables(*transform.atl);
        add_emitted(Prop::at,
                    call_source(ScreenCall::kInlineTransform,
                                fmt::format("{}, _e_locals(), '{}'", bridge_.atl_number(*transform.atl),
                                            fmt::join(names, " "))),
                    place, planned);
    }

    void add(const ScreenWidget& source, Place place, PlanBlock& planned) {
        PlanWidget widget{find_widget_type(source.word)};
        if (widget.type == nullptr) return add_custom(source, place, planned);
        {
            const ScopedValue owner(widget_, &widget);
            const ScopedValue conditional(conditional_, false);
            for (std::size_t index = 0; index < source.positional.size(); ++index) {
                add_positional(widget.type->positional.at(index), source, index, widget.items);
            }
            if (!source.as.empty()) {
                write(source.as + " = " + call_source(ScreenCall::kWidgetNamed, fmt::format("'as {}'", source.as)),
                      place);
                add_emitted(Prop::id, fmt::format("'as {}'", source.as), place, widget.items);
            }
            std::ranges::move(block(source.items), std::back_inserter(widget.items));
        }
        plan_repeats(widget);
        widget_->has_children = true;
        planned.push_back({place, std::move(widget)});
    }

    /// A statement that the game registered is a `use`, or a box whose children its own displayable takes over.
    void add_custom(const ScreenWidget& source, Place place, PlanBlock& planned) {
        const std::optional<std::string> screen = hooks_.sl_screen(source.word);
        const auto is_for_box = [&](const ScreenProperty& property) {
            constexpr std::string_view kNames[] = {"at", "id", "style", "style_prefix", "style_suffix"};
            return !screen && std::ranges::count(kNames, property.name) > 0;
        };
        std::string arguments;
        for (const Code& value : source.positional) arguments += fmt::format("({}), ", value.text);
        ScreenBlock rest;
        for (const ScreenItem& item : source.items) {
            const auto* property = std::get_if<ScreenProperty>(&item.node);
            if (property == nullptr || is_for_box(*property)) {
                rest.push_back(item);
                continue;
            }
            placed(item.place, [&] { hooks_.check_sl_property(source.word, property->name); });
            arguments += fmt::format("**{{'{}': ({})}}, ", property->name, property->value.text);
        }
        if (screen) {
            const bool has_block = !rest.empty();
            return add(keep(ScreenUse{.name = *screen,
                                      .arguments = {fmt::format("({})", arguments), place},
                                      .as = source.as,
                                      .has_block = has_block,
                                      .items = std::move(rest)},
                            place),
                       place, planned);
        }
        const std::string word = fmt::format("'{}'", source.word);
        const ScreenBlock first{
            {place, ScreenProperty{"style_suffix", {call_source(ScreenCall::kStyle, word), place}}},
            {place,
             ScreenProperty{"at", {fmt::format("{}({})", call_source(ScreenCall::kMaker, word), arguments), place}}}};
        rest.insert(rest.begin(), first.begin(), first.end());
        add(keep(ScreenWidget{.word = "fixed", .as = source.as, .items = std::move(rest)}, place), place, planned);
    }

    void add_positional(Prop prop, const ScreenWidget& source, std::size_t index, PlanBlock& planned) {
        const Code& value = source.positional[index];
        RoutedProperty route{{&property_info(prop), {}}};
        if (prop != Prop::text)
            return add_value(route, value, prop == Prop::image ? "_e_image" : "", value.place, planned);
        if (widget_->type->has_caption) route.part = WidgetPart::kInner;
        const ScreenProperty* substitute = find_property_item(source.items, "substitute");
        if (substitute == nullptr) substitute = find_property_item(source.items, "text_substitute");
        if (substitute == nullptr) return add_value(route, value, "_e_text", value.place, planned);
        write("_e_out.append(_e_text((", value, "),");
        write("(", substitute->value, ")))");
        widget_->fixed_properties = false;
        planned.push_back({value.place, PlanProperty{route}});
    }

    void add(const ScreenIf& source, Place place, PlanBlock& planned) {
        PlanIf choice{.showif = source.showif};
        if (source.showif) {
            add_showif(source, place, choice);
        } else {
            for (const ScreenIf::Branch& branch : source.branches) {
                const std::size_t number = choice.branches.size();
                if (branch.condition) {
                    write(number == 0 ? "if (" : "elif (", branch.condition, "):");
                } else {
                    write("else:", place);
                }
                write(fmt::format(" _e_out.append({})", number), place);
                choice.branches.push_back(nested(branch.items, place));
            }
            if (source.branches.back().condition) write("else: _e_out.append(-1)", place);
        }
        planned.push_back({place, std::move(choice)});
    }

    void add_showif(const ScreenIf& source, Place place, PlanIf& choice) {
        const std::string taken = fmt::format("_e_taken{}", next_number_++);
        write(taken + " = False", place);
        for (const ScreenIf::Branch& branch : source.branches) {
            if (branch.condition) {
                write(fmt::format("_e_out.append(not {} and not not (", taken), branch.condition, "))");
            } else {
                write(fmt::format("_e_out.append(not {})", taken), place);
            }
            write(fmt::format("{0} = {0} or _e_out[-1]", taken), place);
            choice.branches.push_back(block(branch.items));
        }
    }

    void add(const ScreenFor& source, Place place, PlanBlock& planned) {
        std::string target = source.target.text;
        std::ranges::replace(target, '\n', ' ');
        const std::string key = fmt::format("_e_key{}", next_number_++);
        const bool counts_turns = !source.index && may_use_screen(source.items);
        if (counts_turns) write(key + " = 0", place);
        write(fmt::format("for {} in (", target), source.iterable, "):");
        if (counts_turns) write(fmt::format(" {} += 1", key), place);
        if (source.index) write(fmt::format(" {} = (", key), source.index, ")");
        write(fmt::format(" _e_out.append({})", source.index ? key : "None"), place);
        const ScopedValue loop_keys(loop_keys_, fmt::format("{}{}, ", loop_keys_, key));
        planned.push_back({place, PlanFor{nested(source.items, place), static_cast<bool>(source.index)}});
        write("_e_out.append(...)", place);
    }

    void add(const ScreenBreak& /*source*/, Place place, PlanBlock& planned) { leave("break", place, planned); }
    void add(const ScreenContinue& /*source*/, Place place, PlanBlock& planned) { leave("continue", place, planned); }

    void leave(std::string_view word, Place place, PlanBlock& planned) {
        write(word, place);
        planned.push_back({place, PlanLeave{}});
    }

    void add(const ScreenPython& source, Place place, PlanBlock& planned) {
        code().add_block(indent_, source.code);
        if (source.code.text.find("ui.") == std::string::npos || !hooks_.calls_ui(source.code.text)) return;
        add(keep(ScreenWidget{.word = "add", .positional = {{call_source(ScreenCall::kTakeUi, ""), place}}}, place),
            place, planned);
    }

    void add(const ScreenDefault& source, Place /*place*/, PlanBlock& /*planned*/) {
        write(fmt::format("if _e_default('{0}'): {0} = _e_default('{0}', (", source.name), source.value, "))");
    }

    void add(const ScreenUse& source, Place place, PlanBlock& planned) {
        widget_->has_children = true;
        PlanUse use{.has_block = source.has_block, .has_prefix = static_cast<bool>(source.style_prefix)};
        if (source.style_prefix) write("_e_out.append((", source.style_prefix, "))");
        use.has_id = static_cast<bool>(source.id);
        if (use.has_id) write("_e_out.append((", source.id, "))");
        if (source.has_block) {
            plan_.gaps.push_back({place, indent_});
            plan_.pieces.emplace_back();
            PlanWidget root{&screen_widget_type()};
            const ScopedValue owner(widget_, &root);
            use.block = nested(source.items, place);
        }
        write(fmt::format("{}_e_use({}, {}, {},", source.as.empty() ? "" : source.as + " = ",
                          use.has_id ? kNamedUse : next_number_++,
                          use.has_id ? "_e_out[-1]" : fmt::format("({})", loop_keys_),
                          source.has_block ? "_e_block" : "None"),
              place);
        if (source.expression) {
            write("(", source.expression, "),");
        } else {
            write(fmt::format("'{}',", source.name), place);
            plan_.used_screens.push_back(source.name);
        }
        if (source.arguments) {
            write("*_pack_arguments", source.arguments, ")");
        } else {
            write(")", place);
        }
        planned.push_back({place, std::move(use)});
    }

    void add(const ScreenTransclude& /*source*/, Place place, PlanBlock& planned) {
        write("if _e_transclude: _e_transclude()", place);
        widget_->has_children = true;
        planned.push_back({place, PlanTransclude{}});
    }

    Bridge& bridge_;
    const ScreenHooks& hooks_;
    Interpreter& python_;
    ScreenPlan plan_;
    StringSet variables_;
    bool is_open_;
    PlanWidget* widget_ = nullptr;
    std::string loop_keys_;  // The variables that tell the turns of the enclosing loops apart.
    int indent_ = 1;
    int next_number_ = 0;
    bool conditional_ = false;
};

}  // namespace

const WidgetType& screen_widget_type() {
    using namespace prop_group;
    static const WidgetType type{"screen", NodeKind::kScreen, kScreen | kTransform};
    return type;
}

bool is_read_when_shown(std::string_view property) {
    constexpr std::string_view kNames[] = {"zorder", "layer", "variant", "predict", "roll_forward"};
    return std::ranges::count(kNames, property) > 0;
}

ScreenPlan plan_screen(Bridge& bridge, const ScreenHooks& hooks, const ScreenDefinition& screen) {
    return ScreenCompiler(bridge, hooks, screen).take();
}

GeneratedCode write_screen_function(const ScreenPlan& plan, Place place, const std::vector<std::string>* variables) {
    const std::vector<std::string> none;
    const std::vector<std::string>& names = variables != nullptr ? *variables : none;
    GeneratedCode code;
    code.add(0, fmt::format("def _screen({}, {}):", fmt::join(kScreenHelpers, ", "), fmt::join(names, ", ")), place);
    for (const std::string& name : names) code.add(1, fmt::format("if {0} is _e_out: del {0}", name), place);
    for (std::size_t piece = 0; piece < plan.pieces.size(); ++piece) {
        code.append(plan.pieces[piece]);
        if (piece == plan.gaps.size()) break;
        const auto& [gap, indent] = plan.gaps[piece];
        code.add(indent, variables != nullptr ? "def _e_block():" : "if True:", gap);
        if (!names.empty()) code.add(indent + 1, fmt::format("nonlocal {}", fmt::join(names, ", ")), gap);
    }
    code.add(1, "return _e_locals()", place);
    return code;
}

}  // namespace emaki
