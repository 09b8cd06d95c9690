#include "embed/placed.h"
#include "story/executor.h"

namespace emaki {

void Executor::set_default(const DefineStatement& definition) {
    if (hooks_.definitions.needs_default(definition.store, definition.name))
        hooks_.definitions.set_default(definition.store, definition.name, python_.evaluate(definition.value));
}

Executor::Next Executor::run(const DefineStatement& definition, const Statement& at) {
    if (definition.is_default) {
        // The store must exist by the end of init. Persistent data and preferences get their values now.
        if (hooks_.definitions.prepare_default(definition.store)) set_default(definition);
        return at.next;
    }
    constexpr const char* kOperators[] = {"=", "+=", "|="};
    const Object value = python_.evaluate(definition.value);
    hooks_.definitions.define(definition.store, definition.name,
                              definition.index ? Object::tuple({python_.evaluate(definition.index)}) : Object::none(),
                              kOperators[static_cast<int>(definition.op)], value);
    return at.next;
}

Object Executor::make_transform(const AtlBlock& block, const ParameterList& parameters) {
    std::vector<Object> pairs;
    for (const Parameter& parameter : parameters.parameters) {
        if (parameter.kind == Parameter::Kind::extra_positional || parameter.kind == Parameter::Kind::extra_keywords) {
            throw GameError("a transform cannot take *arguments or **keywords");
        }
        const auto evaluate = [&python = python_, &parameter, lease = python_.lease(block.place.file)](
                                  FunctionArguments /*none*/) { return python.evaluate(parameter.default_value); };
        pairs.push_back(Object::tuple(
            {Object::string(parameter.name), parameter.default_value ? make_function(evaluate) : Object::none()}));
    }
    return hooks_.definitions.make_atl_transform(bridge_.atl_number(block), pairs);
}

Executor::Next Executor::run(const ImageStatement& image, const Statement& at) {
    const Object displayable = image.atl ? make_transform(*image.atl, {}) : python_.evaluate(image.value);
    hooks_.definitions.define_image(image.name, displayable);
    return at.next;
}

Executor::Next Executor::run(const TransformStatement& transform, const Statement& at) {
    python_.store(transform.store).set(transform.name, make_transform(*transform.atl, transform.parameters));
    return at.next;
}

Executor::Next Executor::run(const StyleStatement& source, const Statement& at) {
    if (defer_style(at)) return at.next;
    if (source.variant && !hooks_.definitions.matches_variant(python_.evaluate(source.variant))) return at.next;
    StyleSheet& styles = story_.services_.stage.styles;
    Style& style = styles.define(source.name);
    if (source.clear) style.clear();
    if (!source.parent.empty()) style.set_parent(source.parent);
    if (!source.take.empty()) style.take(styles.require(source.take));
    for (const std::string& name : source.deleted) style.remove(require_property(name, prop_group::kStyle, "a style"));

    if (!is_look(at)) style.add(settings_of(source));
    return at.next;
}

bool Executor::is_look(const Statement& statement) const {
    const auto* style = statement.as<StyleStatement>();
    return style != nullptr && style->name.starts_with("emaki_") && is_stock(statement);
}

Settings Executor::settings_of(const StyleStatement& source) {
    Settings settings;
    for (const StyleStatement::Property& property : source.properties) {
        placed(property.place, [&] {
            if (property.name == "properties")
                return bridge_.read_properties(python_.evaluate(property.value), prop_group::kStyle, "a style",
                                               settings);
            const PropertyKey key = require_property(property.name, prop_group::kStyle, "a style");
            settings.set(key, bridge_.to_value(python_.evaluate(property.value).get(), *key.info));
        });
    }
    return settings;
}

Executor::Next Executor::run(const ScreenStatement& screen, const Statement& at) {
    Object variant = Object::none();
    for (const ScreenItem& item : screen.screen->items) {
        const auto* property = std::get_if<ScreenProperty>(&item.node);
        if (property != nullptr && property->name == "variant") variant = python_.evaluate(property->value);
    }
    const std::optional<int> rank = hooks_.definitions.variant_rank(variant);
    if (!rank) return at.next;
    // A game's screen replaces the engine's, however early it is defined.
    constexpr int kAfterAllVariants = 1000;
    story_.services_.screens.define(screen.screen, *rank + (is_stock(at) ? kAfterAllVariants : 0));
    return at.next;
}

}  // namespace emaki
