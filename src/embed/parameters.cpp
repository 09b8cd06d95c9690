#include "embed/parameters.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/errors.h"

namespace emaki {

std::vector<Object> bind_parameters(Interpreter& python, const ParameterList& list, const CallArguments& arguments,
                                    std::string_view kind, std::string_view name) {
    using Kind = Parameter::Kind;
    const auto refuse = [&](std::string_view problem) {
        throw GameError(fmt::format("{} '{}' {}", kind, name, problem));
    };
    PyObject* positional = arguments.positional.get();
    const Py_ssize_t given = positional != nullptr ? PyTuple_GET_SIZE(positional) : 0;
    const bool has_keywords = arguments.keywords && PyDict_GET_SIZE(arguments.keywords.get()) > 0;
    const Object keywords = has_keywords ? arguments.keywords.copy() : Object();

    std::vector<Object> values;
    values.reserve(list.parameters.size());
    Py_ssize_t used = 0;
    bool takes_any_keyword = false;
    for (const Parameter& parameter : list.parameters) {
        Object value;
        if (parameter.kind == Kind::extra_positional) {
            value = used < given ? Object::steal(PyTuple_GetSlice(positional, used, given)) : Object::tuple({});
            used = given;
        } else if (parameter.kind == Kind::extra_keywords) {
            value = keywords ? keywords : Object::dict();
            takes_any_keyword = true;
        } else if (parameter.kind != Kind::keyword_only && used < given) {
            value = Object::borrow(PyTuple_GET_ITEM(positional, used++));
            if (keywords && parameter.kind == Kind::ordinary && keywords.find(parameter.name.c_str())) {
                refuse(fmt::format("was given '{}' twice", parameter.name));
            }
        } else if (keywords && parameter.kind != Kind::positional_only && keywords.find(parameter.name.c_str())) {
            value = keywords.find(parameter.name.c_str());
            keywords.erase(Object::string(parameter.name));
        } else if (parameter.default_value) {
            value = python.evaluate(parameter.default_value);
        } else {
            refuse(fmt::format("needs a value for '{}'", parameter.name));
        }
        values.push_back(std::move(value));
    }
    if (used < given) refuse(fmt::format("takes {} positional arguments, but was given {}", used, given));
    if (keywords && !takes_any_keyword && keywords.truthy()) {
        refuse(fmt::format("has no parameter '{}'", keywords.items().front().text()));
    }
    return values;
}

}  // namespace emaki
