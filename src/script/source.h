#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/errors.h"

namespace emaki {

inline constexpr std::size_t max_script_bytes = std::size_t{64} << 20;
inline constexpr int max_script_nesting = 200;

/// A script's text, without its BOM and with every line ending in "\n". Places and logical lines point into it.
class SourceFile {
public:
    /// `name` is how errors show the file, such as "game/script.rpy".
    SourceFile(std::string name, std::string text);
    SourceFile(const SourceFile&) = delete;
    SourceFile& operator=(const SourceFile&) = delete;

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::string& text() const { return text_; }

    /// One line, counted from 1, without its newline; empty if there is none. Meant for reports, not for loops.
    [[nodiscard]] std::string_view line(int number) const;

private:
    std::string name_;
    std::string text_;
};

/// A cheap position in a script. Both numbers count from 1, and `column` counts bytes.
struct Place {
    const SourceFile* file = nullptr;
    int line = 0;
    int column = 0;

    /// With the column in characters.
    [[nodiscard]] SourceLocation location() const;

    /// An error that shows the line and a caret.
    [[nodiscard]] ScriptError error(std::string_view problem) const;
};

/// Python source, with `__names` mangled. Empty where a clause was left out.
///
/// Line N of `text` is line `place.line + N - 1` of the script. An expression or a `$` line starts at `place`, may hold
/// newlines and comments inside its brackets, and may be a bare tuple (`a, b`), so put it in parentheses before pasting
/// it into other code. A `python:` block has been dedented by `place.column - 1` bytes.
struct Code {
    std::string text;
    Place place;

    [[nodiscard]] bool empty() const { return text.empty(); }
    explicit operator bool() const { return !text.empty(); }
};

}  // namespace emaki
