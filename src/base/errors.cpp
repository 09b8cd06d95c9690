#include "base/errors.h"

#include <algorithm>

namespace emaki {

GameError::GameError(std::string message) : GameError(Diagnostic{.message = std::move(message)}) {}

GameError::GameError(Diagnostic diagnostic)
    : std::runtime_error(diagnostic.text()), diagnostic_(std::make_shared<const Diagnostic>(std::move(diagnostic))) {}

Diagnostic GameError::reworded(std::string message, std::string_view code, std::string_view subject) const {
    const Diagnostic& own = diagnostic();
    return {.code = own.code.empty() ? std::string(code) : own.code,
            .message = std::move(message),
            .subject = own.subject.empty() ? std::string(subject) : own.subject};
}

ScriptError::ScriptError(const SourceLocation& where, std::string_view problem, std::string_view source_line)
    : GameError(Diagnostic{
          .range = where, .message = std::string(problem), .detail = source_excerpt(source_line, where.column)}) {}

std::string source_excerpt(std::string_view source_line, int column) {
    if (source_line.empty()) return {};
    std::string excerpt = "    " + std::string(source_line);
    // A tab is one column, so it is shown one wide to keep the caret under its character.
    std::ranges::replace(excerpt, '\t', ' ');
    if (column > 0) excerpt += "\n    " + std::string(column - 1, ' ') + "^";
    return excerpt;
}

}  // namespace emaki
