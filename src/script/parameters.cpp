#include <fmt/core.h>

#include <algorithm>

#include "script/line_lexer.h"

namespace emaki {

ParameterList LineLexer::parameters() {
    ParameterList list;
    const std::size_t start = at_;
    if (!symbol("(")) return list;
    auto kind = Parameter::Kind::ordinary;
    while (!symbol(")")) {
        read_parameter(list, kind);
        if (peek() != ')') expect(",");
    }
    list.source = code_since(start);
    return list;
}

/// `kind` is what a plain name means at this point of the list.
void LineLexer::read_parameter(ParameterList& list, Parameter::Kind& kind) {
    using Kind = Parameter::Kind;
    constexpr std::size_t most_parameters = 1000;
    std::vector<Parameter>& earlier = list.parameters;
    const Place start = place();
    if (earlier.size() == most_parameters) fail(fmt::format("a list may have at most {} parameters", most_parameters));
    if (kind == Kind::extra_keywords) fail("no parameter may follow the '**' one");

    Parameter parameter{.kind = kind};
    if (symbol("/")) {
        if (kind != Kind::ordinary || earlier.empty() || earlier.front().kind != Kind::ordinary) {
            throw start.error("'/' may stand once, after a parameter and before any '*'");
        }
        for (Parameter& each : earlier) each.kind = Kind::positional_only;
        return;
    }
    if (symbol("**")) {
        parameter.kind = kind = Kind::extra_keywords;
    } else if (symbol("*")) {
        if (kind != Kind::ordinary) throw start.error("'*' may stand only once");
        kind = Kind::keyword_only;
        if (peek() == ',') return;
        parameter.kind = Kind::extra_positional;
    }

    parameter.name = expect_name("the name of a parameter");
    if (std::ranges::find(earlier, parameter.name, &Parameter::name) != earlier.end()) {
        throw start.error(fmt::format("there are two parameters named '{}'", parameter.name));
    }
    // Unlike Python, Ren'Py 7 lets one without a default follow one that has.
    if ((parameter.kind == Kind::ordinary || parameter.kind == Kind::keyword_only) && symbol("="))
        parameter.default_value = expect_python_until(",)", "a default value");
    earlier.push_back(std::move(parameter));
}

}  // namespace emaki
