#include "embed/python_hooks.h"

#include <algorithm>

namespace emaki {

std::string_view take_hook_name(std::string_view& names) {
    const std::string_view name = names.substr(0, names.find(','));
    names.remove_prefix(std::min(names.find_first_not_of(", ", name.size()), names.size()));
    return name;
}

// These two are never freed, as Python is never shut down.
const ErrorHooks& error_hooks() {
    static const auto* const hooks = new ErrorHooks(python_hooks<ErrorHooks>());
    return *hooks;
}

const ObjectHooks& object_hooks() {
    static const auto* const hooks = new ObjectHooks(python_hooks<ObjectHooks>());
    return *hooks;
}

}  // namespace emaki
