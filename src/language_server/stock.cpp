#include "language_server/stock.h"

#include <algorithm>

#include "embed/python_hooks.h"

namespace emaki::lsp {
namespace {

Sort sort_named(std::string_view name) {
    static const StringMap<Sort> sorts{{"function", Sort::function},     {"class", Sort::python_class},
                                       {"character", Sort::character},   {"transform", Sort::transform},
                                       {"transition", Sort::transition}, {"store", Sort::store}};
    const auto found = sorts.find(name);
    return found != sorts.end() ? found->second : Sort::variable;
}

}  // namespace

Stock::Stock(const Engine& engine) : engine(engine), hooks(python_hooks<EditorHooks>()) {
    hooks.begin();
    engine.story.reset_game();
    names_in("");
}

bool Stock::has_variable(std::string_view name) const {
    const Object key = Object::string(name);
    return engine.python.globals().find(key) || Object::builtin(key);
}

const std::vector<EngineName>& Stock::names_in(std::string_view owner) {
    const auto [entry, is_new] = names_.try_emplace(std::string(owner));
    if (!is_new) return entry->second;
    for (const Object& name : hooks.engine_names(owner)) {
        const std::vector<Object> parts = name.items();
        entry->second.push_back({parts[0].text(), sort_named(parts[1].text()), parts[2].text()});
    }
    return entry->second;
}

const EngineName* Stock::find_name(std::string_view dotted) {
    const std::vector<EngineName>& names = names_in(owner_part(dotted));
    const auto found = std::ranges::find(names, last_part(dotted), &EngineName::name);
    return found != names.end() ? &*found : nullptr;
}

}  // namespace emaki::lsp
