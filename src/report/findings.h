#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "base/errors.h"

// How `check`, `test` and `explore` speak.
namespace emaki {

using Json = nlohmann::ordered_json;

struct Finding {
    /// A note is told, but does not make a command fail.
    enum class Severity : std::uint8_t { error, warning, note };

    SourceLocation where;  ///< With no file, it concerns the whole game.
    std::string kind;      ///< For programs, such as "missing_file".
    std::string message;   ///< Any lines after the first are detail: the source line, the callers.
    Severity severity = Severity::error;

    /// "file:line:column: message". An unknown column is given as 1.
    [[nodiscard]] std::string text() const;
};

/// From a report worded for the author, whose leading "file:line[:column]: " becomes the place.
Finding finding_from(std::string_view report, std::string kind, Finding::Severity severity = Finding::Severity::error);

/// Orders them by place, and drops repeats.
void sort_findings(std::vector<Finding>& findings);
/// Whether any is more than a note.
bool has_faults(const std::vector<Finding>& findings);

/// `file`, `line`, `column`, `severity`, `kind`, `message` (the first line) and, if there is more, `detail`.
void to_json(Json& json, const Finding& finding);
void from_json(const Json& json, Finding& finding);

/// Indented, with a final newline. Bytes that are not UTF-8 become U+FFFD.
std::string json_text(const Json& json);

}  // namespace emaki
