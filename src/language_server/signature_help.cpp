#include "language_server/offers.h"
#include "language_server/requests.h"
#include "script/characters.h"

namespace emaki::lsp {

Json signature_help(const Request& request) {
    const Cursor cursor(request.document, request.point());
    for (auto call = cursor.calls.rbegin(); call != cursor.calls.rend(); ++call) {
        const Callee callee = call->function.empty() ? Callee() : callee_at(request.project, cursor, *call);
        if (callee.parameters.empty()) continue;
        Json parameters = Json::array();
        std::optional<std::size_t> active;
        for (const std::string_view parameter : split_parameters(callee.parameters)) {
            if (parameter == "self" || parameter == "/") continue;
            const bool takes_rest = parameter.starts_with(call->keyword.empty() ? "*" : "**");
            const bool is_meant = call->keyword.empty()
                                      ? std::ssize(parameters) == call->index
                                      : parameter.substr(0, end_of_word(parameter, 0)) == call->keyword;
            if (!active && (is_meant || takes_rest)) active = parameters.size();
            parameters.push_back({{"label", parameter}});
        }
        Json signature{{"label", std::string(callee.name).append(callee.parameters)}, {"parameters", parameters}};
        if (callee.found != nullptr && !callee.found->definition->docstring.empty())
            signature["documentation"] = callee.found->definition->docstring;
        return {{"signatures", Json::array({signature})},
                {"activeSignature", 0},
                {"activeParameter", active.value_or(parameters.size())}};
    }
    return nullptr;
}

}  // namespace emaki::lsp
