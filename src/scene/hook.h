#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>

#include "scene/value.h"

// A hook is a call from C++ into the engine's Python. Each library declares those that it needs, as a struct for each
// subject. `python_hooks` (embed/python_hooks.h) connects one to its module of emaki.hooks, and a test fills in fakes.
namespace emaki {

/// Calling one may throw whatever the author's code raises.
template <class Signature>
using Hook = std::function<Signature>;

/// A hook's result that stays the object that it is, where a plain Value would be a copy of a list or a string.
struct OpaqueValue : Value {
    OpaqueValue() = default;
    OpaqueValue(Value value) : Value(std::move(value)) {}
};

/// A tuple of strings in Python.
using StringSpan = std::span<const std::string>;

}  // namespace emaki

/// Ends a struct of hooks with the name of its module and all of its members, which have the same names in Python.
#define EMAKI_HOOKS(module, ...)                             \
    static constexpr std::string_view kModule = module;      \
    static constexpr std::string_view kNames = #__VA_ARGS__; \
    auto members() { return std::tie(__VA_ARGS__); }
