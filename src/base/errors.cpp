#include "base/errors.h"

#include <fmt/core.h>

#include <algorithm>

namespace emaki {
namespace {

std::string describe(const SourceLocation& where, std::string_view problem, std::string_view source_line) {
    std::string report = fmt::format("{}: {}", where.text(), problem);
    if (source_line.empty()) return report;
    // A tab is one column, so it is shown one wide to keep the caret under its character.
    std::string line(source_line);
    std::ranges::replace(line, '\t', ' ');
    report += "\n    " + line;
    if (where.column > 0) report += "\n    " + std::string(where.column - 1, ' ') + "^";
    return report;
}

}  // namespace

std::string SourceLocation::text() const {
    return column > 0 ? fmt::format("{}:{}:{}", file, line, column) : fmt::format("{}:{}", file, line);
}

ScriptError::ScriptError(SourceLocation where, std::string_view problem, std::string_view source_line)
    : GameError(describe(where, problem, source_line)), where_(std::move(where)), problem_(problem) {}

}  // namespace emaki
