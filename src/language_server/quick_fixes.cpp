// The suggestion in a diagnostic, as an edit.
#include <fmt/core.h>

#include <algorithm>

#include "analysis/inspection.h"
#include "base/nearest_name.h"
#include "language_server/edit_plan.h"
#include "language_server/passage_builder.h"
#include "language_server/requests.h"
#include "script/characters.h"

namespace emaki::lsp {
namespace {

/// A suggestion is part of an error's words wherever that is thrown, in C++ or in Python, and is read back from them.
std::string_view suggested_in(std::string_view message) {
    constexpr std::string_view kStart = "Did you mean '";
    const std::size_t start = message.rfind(kStart);
    const std::size_t end = message.rfind("'?");
    if (start == std::string_view::npos || end == std::string_view::npos || end < start + kStart.size()) return {};
    return message.substr(start + kStart.size(), end - start - kStart.size());
}

using Replacements = std::vector<std::pair<std::string_view, std::string_view>>;

/// `line` starts where the diagnostic does.
Replacements replacements_in(std::string_view line, std::string_view message, std::string_view meant) {
    const std::size_t quote = message.find('\'');
    const std::string_view written = message.substr(quote + 1, message.find("'.", quote + 1) - quote - 1);
    if (const std::string_view at = WordFinder(line).next(written); !at.empty() && written != meant)
        return {{at, meant}};
    // The script may spell the name otherwise: `.end` for a label, or a speaker for an image's tag.
    const std::string_view told = message.substr(0, message.rfind("Did you mean"));
    std::vector<std::string_view> wrong;
    each_word(line, [&](std::string_view word) {
        if (!WordFinder(told).next(word).empty() && WordFinder(meant).next(word).empty()) wrong.push_back(word);
    });
    Replacements found;
    each_word(meant, [&](std::string_view word) {
        const auto distance = [&](std::string_view other) { return edit_distance(word, other); };
        const auto nearest = std::ranges::min_element(wrong, {}, distance);
        if (nearest == wrong.end() || distance(*nearest) > word.size() / 2 + 1) return;
        found.emplace_back(*nearest, word);
        wrong.erase(nearest);
    });
    return found;
}

}  // namespace

Json code_action(const Request& request) {
    const Document& document = request.document;
    Json actions = Json::array();
    for (const Json& diagnostic : request.params.at("context").at("diagnostics")) {
        const auto& message = diagnostic.at("message").get_ref<const std::string&>();
        const std::string_view meant = suggested_in(message);
        const Point start = document.point(diagnostic.at("range").at("start"));
        const std::string_view line = document.source().line(start.line + 1);
        if (meant.empty() || document.is_stock) continue;
        EditPlan plan(request.project);
        for (const auto& [at, text] : replacements_in(line.substr(start.column), message, meant))
            plan.replace(document, {start.line, static_cast<int>(at.data() - line.data()), static_cast<int>(at.size())},
                         std::string(text));
        if (!plan.touches(document)) continue;
        actions.push_back({{"title", fmt::format("Change to '{}'", meant)},
                           {"kind", "quickfix"},
                           {"diagnostics", Json::array({diagnostic})},
                           {"isPreferred", true},
                           {"edit", plan.as_json(request.client)}});
    }
    return actions;
}

}  // namespace emaki::lsp
