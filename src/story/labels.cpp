#include "story/labels.h"

#include <fmt/core.h>

#include "base/nearest_name.h"
#include "story/statement_kind.h"

namespace emaki {

const Statement* resolve_label(Interpreter& python, const Program& program, std::string_view name) {
    const Object& config = python.hook("config_variables");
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
    if (!kind.empty()) python_.hook("announce_statement")({Object::string(kind)});
}

void FlowWatchers::read() {
    const Object& config = python_.hook("config_variables");
    // The list or dict itself, so that later changes to it are seen.
    const auto collection = [&](const char* name, PyTypeObject& type) {
        const Object value = config.find(name);
        if (value && PyObject_TypeCheck(value.get(), &type) != 0) return Object(value);
        const Object make = Object::borrow(reinterpret_cast<PyObject*>(&type));
        return value.is_none() ? make({}) : make({value});
    };
    overrides_ = collection("label_overrides", PyDict_Type);
    label_callbacks_ = collection("label_callbacks", PyList_Type);
    python_callbacks_ = collection("python_callbacks", PyList_Type);
    statement_callbacks_ = collection("statement_callbacks", PyList_Type);
    has_label_callback_ = !config.find("label_callback").is_none();
    config_ = config;
    watch_dict(config);
    version_ = dict_version(config);
}

}  // namespace emaki
