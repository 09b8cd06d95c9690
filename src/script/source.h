#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/errors.h"

namespace emaki {

inline constexpr std::size_t max_script_bytes = std::size_t{64} << 20;
inline constexpr int max_script_nesting = 200;
/// Bounds the memory that the trees of one file take.
inline constexpr int max_script_statements = 4'000'000;

struct Place;

/// A script's text, without its BOM and with every line ending in "\n". Places and logical lines point into it.
class SourceFile {
public:
    /// `name` is how errors show the file, such as "game/script.rpy".
    SourceFile(std::string name, std::string text);
    SourceFile(const SourceFile&) = delete;
    SourceFile& operator=(const SourceFile&) = delete;

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::string& text() const { return text_; }

    /// One line, counted from 1, without its newline; empty if there is none.
    [[nodiscard]] std::string_view line(int number) const;

    /// Where a byte of text() stands. Its line is not before `from_line`, and is found fastest if it is that one.
    [[nodiscard]] Place place_of(const char* byte, int from_line = 1) const;

    /// Makes each `__name` in a piece of this file private to it: `_m1_script__name`.
    [[nodiscard]] std::string mangled(std::string_view piece) const;

private:
    std::string name_;
    std::string text_;
    std::vector<std::uint32_t> line_starts_;  // ends with the size of text_
    std::string private_prefix_;              // empty if the text has no "__"
};

/// A cheap position in a script. Both numbers count from 1, and `column` counts bytes.
struct Place {
    const SourceFile* file = nullptr;
    int line = 0;
    int column = 0;

    /// With the column in characters.
    [[nodiscard]] SourceLocation location() const;

    /// The word that starts here, or else the one character.
    [[nodiscard]] SourceRange range() const;

    /// Both show the line and a caret.
    [[nodiscard]] Diagnostic diagnostic(std::string_view problem, std::string_view code = {}) const;
    [[nodiscard]] ScriptError error(std::string_view problem) const;
};

/// Python source, with `__names` mangled. Empty where a clause was left out.
///
/// Line N of `text` is line `place.line + N - 1` of the script. An expression or a `$` line starts at `place`, may hold
/// newlines and comments inside its brackets, and may be a bare tuple (`a, b`), so put it in parentheses before pasting
/// it into other code. A `python:` block has been dedented by `place.column - 1` bytes, and is indented with spaces.
struct Code {
    std::string text;
    Place place;

    [[nodiscard]] bool empty() const { return text.empty(); }
    explicit operator bool() const { return !text.empty(); }
};

}  // namespace emaki
