#include "embed/placed.h"
#include "story/executor.h"

namespace emaki {

void Executor::set_default(const DefineStatement& definition) {
    const Object store = Object::string(definition.store);
    const Object name = Object::string(definition.name);
    if (python_.hook("needs_default")({store, name}).truthy())
        python_.hook("set_default")({store, name, python_.evaluate(definition.value)});
}

Executor::Next Executor::run(const DefineStatement& definition, const Statement& at) {
    if (definition.is_default) {
        // The store must exist by the end of init. Persistent data and preferences get their values now.
        if (python_.hook("prepare_default")({Object::string(definition.store)}).truthy()) set_default(definition);
        return at.next;
    }
    constexpr const char* kOperators[] = {"=", "+=", "|="};
    const Object value = python_.evaluate(definition.value);
    python_.hook("define")({Object::string(definition.store), Object::string(definition.name),
                            definition.index ? Object::tuple({python_.evaluate(definition.index)}) : Object::none(),
                            Object::string(kOperators[static_cast<int>(definition.op)]), value});
    return at.next;
}

Object Executor::make_transform(const AtlBlock& block, const ParameterList& parameters) {
    std::vector<Object> pairs;
    for (const Parameter& parameter : parameters.parameters) {
        if (parameter.kind == Parameter::Kind::extra_positional || parameter.kind == Parameter::Kind::extra_keywords) {
            throw GameError("a transform cannot take *arguments or **keywords");
        }
        const auto evaluate = [&python = python_, &parameter,
                               lease = python_.lease(block.place.file)](std::span<PyObject* const> /*none*/) {
            return python.evaluate(parameter.default_value);
        };
        pairs.push_back(Object::tuple(
            {Object::string(parameter.name), parameter.default_value ? make_function(evaluate) : Object::none()}));
    }
    return python_.hook("ATLTransform")({Object::integer(bridge_.atl_number(block)), Object::tuple(pairs)});
}

Executor::Next Executor::run(const ImageStatement& image, const Statement& at) {
    const Object displayable = image.atl ? make_transform(*image.atl, {}) : python_.evaluate(image.value);
    python_.hook("define_image")({Object::strings(image.name), displayable});
    return at.next;
}

Executor::Next Executor::run(const TransformStatement& transform, const Statement& at) {
    python_.store(transform.store).set(transform.name, make_transform(*transform.atl, transform.parameters));
    return at.next;
}

Executor::Next Executor::run(const StyleStatement& source, const Statement& at) {
    if (defer_style(at)) return at.next;
    if (source.variant && !python_.hook("has_variant")({python_.evaluate(source.variant)}).truthy()) return at.next;
    StyleSheet& styles = story_.services_.stage.styles;
    Style& style = styles.define(source.name);
    if (source.clear) style.clear();
    if (!source.parent.empty()) style.set_parent(source.parent);
    if (!source.take.empty()) style.take(styles.require(source.take));
    for (const std::string& name : source.deleted) style.remove(require_property(name, prop_group::kStyle, "a style"));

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
    style.add(std::move(settings));
    return at.next;
}

Executor::Next Executor::run(const ScreenStatement& screen, const Statement& at) {
    Object variant = Object::none();
    for (const ScreenItem& item : screen.screen->items) {
        const auto* property = std::get_if<ScreenProperty>(&item.node);
        if (property != nullptr && property->name == "variant") variant = python_.evaluate(property->value);
    }
    const Object rank = python_.hook("variant_rank")({variant});
    if (rank.is_none()) return at.next;
    // A game's screen replaces the engine's, however early it is defined.
    constexpr int kAfterAllVariants = 1000;
    story_.services_.screens.define(screen.screen,
                                    static_cast<int>(rank.as_number()) + (is_stock(at) ? kAfterAllVariants : 0));
    return at.next;
}

}  // namespace emaki
