#include "story/call_stack.h"

#include "embed/hooks.h"

#include <fmt/core.h>

#include <algorithm>

namespace emaki {
namespace {

/// The store that has the variable, and its name there.
std::tuple<Object, Object> locate(const Object& globals, const Object& name) {
    if (utf8_of(name.get()).find('.') == std::string_view::npos) return {globals, name};
    return object_hooks().locate_variable(name);
}

}  // namespace

void CallStack::push(const Statement* caller, bool returns_to_caller) {
    constexpr std::size_t kDeepest = 10'000;
    if (depth() == kDeepest) throw GameError(fmt::format("more than {} calls have not returned", kDeepest));
    frames_.push_back({caller, returns_to_caller});
}

const Statement* CallStack::pop(const Object& globals) {
    const Frame frame = std::exchange(frames_.back(), {});
    if (depth() > 0) frames_.pop_back();
    for (const auto& [name, value] : frame.shadowed) {
        const auto [store, field] = locate(globals, name);
        if (value) {
            store.set(field, value);
        } else {
            store.erase(field);
        }
    }
    return frame.caller == nullptr || frame.returns_to_caller ? frame.caller : frame.caller->next;
}

void CallStack::shadow(const Object& globals, const Object& name) {
    auto& shadowed = frames_.back().shadowed;
    // Names are interned.
    const bool known =
        std::ranges::any_of(shadowed, [&](const auto& entry) { return entry.first.get() == name.get(); });
    if (known) return;
    const auto [store, field] = locate(globals, name);
    shadowed.emplace_back(name, store.find(field));
}

}  // namespace emaki
