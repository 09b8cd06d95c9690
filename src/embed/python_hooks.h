#pragma once

#include "embed/hook_call.h"

namespace emaki {

/// Takes the first name off a list such as "a, b, c".
std::string_view take_hook_name(std::string_view& names);

/// Calls `visit(module, name, member)` for each member of a struct of hooks, or of a struct of such structs.
template <class Hooks, class Visitor>
void for_each_hook(Hooks& hooks, const Visitor& visit) {
    std::apply(
        [&](auto&... member) {
            constexpr std::size_t kUnit = alignof(Hooks);
            static_assert((((sizeof(member) + kUnit - 1) / kUnit) + ...) * kUnit >= sizeof(Hooks),
                          "members() must list every member");
            if constexpr (requires { Hooks::kModule; }) {
                std::string_view names = Hooks::kNames;
                (visit(Hooks::kModule, take_hook_name(names), member), ...);
            } else {
                (for_each_hook(member, visit), ...);
            }
        },
        hooks.members());
}

template <class BridgePointer>
struct HookConnector {
    BridgePointer bridge;

    void operator()(std::string_view module, std::string_view name, LazyObject& object) const {
        object = {module, name};
    }
    template <class Result, class... Arguments>
    void operator()(std::string_view module, std::string_view name, Hook<Result(Arguments...)>& hook) const {
        hook = hook_call::PythonFunction<BridgePointer, Result, Arguments...>{{module, name}, bridge};
    }
};

/// Hooks that call their namesakes in Python. Nothing is imported until one is used. Those that pass a Value need a
/// pointer to the Bridge, which must outlive them.
template <class Hooks, class BridgePointer = std::nullptr_t>
Hooks python_hooks(BridgePointer bridge = nullptr) {
    Hooks hooks;
    for_each_hook(hooks, HookConnector<BridgePointer>{bridge});
    return hooks;
}

}  // namespace emaki
