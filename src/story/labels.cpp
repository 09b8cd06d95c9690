#include "story/labels.h"

#include <fmt/core.h>

#include "base/nearest_name.h"
#include "story/statement_kind.h"

namespace emaki {

const Statement* resolve_label(const FlowHooks& hooks, const Program& program, std::string_view name) {
    const Object& config = *hooks.config_variables;
    std::string overriding;
    if (const Object overrides = config.find("label_overrides"); overrides.truthy()) {
        const Object given = Object::string(name);
        name = overriding = overrides.attr("get")({given, given}).text();
    }
    if (const Statement* statement = program.find_statement(name)) return statement;
    if (const Object callback = config.find("missing_label_callback"); !callback.is_none()) {
        const Object other = callback({Object::string(name)});
        if (const Statement* statement = other.is_none() ? nullptr : program.find_statement(other.text()))
            return statement;
    }
    std::vector<std::string> known;
    for (const auto& entry : program.labels()) known.push_back(entry.first);
    throw GameError(fmt::format("there is no label '{}'.{}", name, suggestion(name, known)));
}

void FlowWatchers::announce(const Statement& statement) {
    const std::string kind = statement_kind(statement);
    if (!kind.empty()) hooks_.announce_statement(kind);
}

void FlowWatchers::read() {
    const Object& config = *hooks_.config_variables;
    // The list or dict itself, so that later changes to it are seen.
    const auto list = [&](const char* name) {
        Object value = config.find(name);
        if (value.is_none()) return Object::list();
        return value.is_list() ? value : Object::list_of(value);
    };
    overrides_ = config.find("label_overrides");
    if (overrides_.is_none()) overrides_ = Object::dict();
    if (!overrides_.is_dict()) overrides_ = Object::dict_of(overrides_);
    label_callbacks_ = list("label_callbacks");
    python_callbacks_ = list("python_callbacks");
    statement_callbacks_ = list("statement_callbacks");
    has_label_callback_ = !config.find("label_callback").is_none();
    config_ = config;
    watch_dict(config);
    version_ = dict_version(config);
}

}  // namespace emaki
