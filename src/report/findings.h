#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "base/errors.h"

// How `check`, `test` and `explore` speak. A finding is a diagnostic that one of them reports.
namespace emaki {

using Json = nlohmann::ordered_json;

/// What a tool reports of an error, under the tool's own `code`.
Diagnostic as_finding(Diagnostic error, std::string code);
/// "file:line:column: severity: message", with no severity for an error. An unknown column is given as 1.
std::string finding_text(const Diagnostic& finding);

/// Orders them by place, and drops repeats.
void sort_findings(std::vector<Diagnostic>& findings);
/// Whether any is more than a note.
bool has_faults(const std::vector<Diagnostic>& findings);

/// `file`, `line`, `column`, `severity`, `kind` (the code), `message` (the first line) and, if there is more, `detail`.
void to_json(Json& json, const Diagnostic& finding);
void from_json(const Json& json, Diagnostic& finding);

/// Indented, with a final newline. Bytes that are not UTF-8 become U+FFFD.
std::string json_text(const Json& json);

}  // namespace emaki
