#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace emaki {

/// Where `rpy monologue` says that a triple-quoted string is cut.
enum class MonologueBreak { blank_line, line, never };

/// The value of a script string, given what stands between its quotes. White space is folded and escapes are resolved;
/// `\{`, `\[` and `\%` come out doubled, which is how text keeps them literal.
std::string script_string_value(std::string_view body);

/// The same for each paragraph of a triple-quoted string.
std::vector<std::string> monologue_paragraphs(std::string_view body, MonologueBreak breaks);

/// The value of a Python string, given what stands between its quotes. Octal and `\N` escapes stay as written.
std::string python_string_value(std::string_view body);

/// What `_p` does: joins the lines of each paragraph, and keeps the blank lines between them.
std::string join_paragraphs(std::string_view text);

}  // namespace emaki
