#pragma once

#include <array>
#include <concepts>
#include <optional>

#include "embed/diagnostics.h"
#include "embed/interpreter.h"
#include "embed/paths.h"

// How the arguments and the result of a hook cross. `bridge` points to the Bridge, and is used only for a Value.
namespace emaki::hook_call {

template <class Type, template <class...> class Template>
inline constexpr bool kIsA = false;
template <class... Arguments, template <class...> class Template>
inline constexpr bool kIsA<Template<Arguments...>, Template> = true;

template <class Type>
Object to_python(const Type& value, [[maybe_unused]] auto bridge) {
    if constexpr (std::same_as<Type, Object>) {
        return value;
    } else if constexpr (std::same_as<Type, Value>) {
        return bridge->to_python(value);
    } else if constexpr (std::same_as<Type, bool>) {
        return Object::boolean(value);
    } else if constexpr (std::integral<Type> || std::is_enum_v<Type>) {
        return Object::integer(static_cast<std::int64_t>(value));
    } else if constexpr (std::floating_point<Type>) {
        return Object::number(value);
    } else if constexpr (std::convertible_to<Type, std::string_view>) {
        return Object::string(value);
    } else if constexpr (std::same_as<Type, std::filesystem::path>) {
        return path_to_python(value);
    } else if constexpr (std::same_as<Type, Diagnostic>) {
        return diagnostic_to_python(value);
    } else if constexpr (std::same_as<Type, CallArguments>) {
        return Object::tuple({value.positional ? value.positional : Object::tuple({}),
                              value.keywords ? value.keywords : Object::dict()});
    } else if constexpr (kIsA<Type, std::optional>) {
        return value ? hook_call::to_python(*value, bridge) : Object::none();
    } else if constexpr (kIsA<Type, std::function>) {
        if (!value) return Object::none();
        return make_function([value](FunctionArguments /*none*/) {
            value();
            return Object::none();
        });
    } else if constexpr (kIsA<Type, std::tuple>) {
        return std::apply([&](const auto&... item) { return Object::tuple({hook_call::to_python(item, bridge)...}); },
                          value);
    } else {
        std::vector<Object> items;
        items.reserve(value.size());
        for (const auto& item : value) items.push_back(hook_call::to_python(item, bridge));
        return Object::tuple(items);
    }
}

template <class Type>
Type from_python(const Object& object, [[maybe_unused]] auto bridge) {
    if constexpr (std::same_as<Type, Object>) {
        return object;
    } else if constexpr (std::same_as<Type, Value>) {
        return bridge->to_value(object);
    } else if constexpr (std::same_as<Type, OpaqueValue>) {
        return bridge->to_opaque(object.get());
    } else if constexpr (std::same_as<Type, bool>) {
        return object.truthy();
    } else if constexpr (std::integral<Type> || std::floating_point<Type>) {
        return static_cast<Type>(object.as_number());
    } else if constexpr (std::same_as<Type, std::string>) {
        return object.text();
    } else if constexpr (std::same_as<Type, std::filesystem::path>) {
        return path_from_python(object);
    } else if constexpr (kIsA<Type, std::optional>) {
        return object.is_none() ? Type() : Type(from_python<typename Type::value_type>(object, bridge));
    } else if constexpr (kIsA<Type, std::tuple>) {
        const std::vector<Object> items = object.items();
        return [&]<std::size_t... kIndex>(std::index_sequence<kIndex...>) {
            return Type{from_python<std::tuple_element_t<kIndex, Type>>(items.at(kIndex), bridge)...};
        }
        (std::make_index_sequence<std::tuple_size_v<Type>>());
    } else if constexpr (std::same_as<Type, std::vector<Object>>) {
        return object.items();
    } else {
        Type items;
        for (const Object& item : object.items()) items.push_back(from_python<typename Type::value_type>(item, bridge));
        return items;
    }
}

template <class BridgePointer, class Result, class... Arguments>
struct PythonFunction {
    LazyObject function;
    BridgePointer bridge;

    Result operator()(Arguments... arguments) const {
        const std::array<Object, sizeof...(Arguments)> objects{hook_call::to_python(arguments, bridge)...};
        [[maybe_unused]] const Object result = function->call(objects);
        if constexpr (!std::is_void_v<Result>) return from_python<Result>(result, bridge);
    }
};

}  // namespace emaki::hook_call
