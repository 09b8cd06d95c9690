#include "base/diagnostic.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace emaki {
namespace {

constexpr std::array<std::string_view, 3> kSeverityNames{"error", "warning", "note"};

}  // namespace

std::string SourceLocation::text() const {
    return column > 0 ? fmt::format("{}:{}:{}", file, line, column) : fmt::format("{}:{}", file, line);
}

std::string_view severity_name(Severity severity) { return kSeverityNames.at(static_cast<std::size_t>(severity)); }

Severity severity_named(std::string_view name) {
    const auto found = std::ranges::find(kSeverityNames, name);
    if (found == kSeverityNames.end()) throw std::invalid_argument(fmt::format("'{}' is not a severity", name));
    return static_cast<Severity>(found - kSeverityNames.begin());
}

void Diagnostic::add_detail(std::string_view lines) {
    if (!detail.empty()) detail += '\n';
    detail += lines;
}

std::string Diagnostic::body() const { return detail.empty() ? message : fmt::format("{}\n{}", message, detail); }

std::string Diagnostic::text() const {
    return where().file.empty() ? body() : fmt::format("{}: {}", where().text(), body());
}

}  // namespace emaki
