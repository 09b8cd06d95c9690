#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace emaki {

/// Lines and columns count from 1; a column counts characters, and is 0 when unknown.
struct SourceLocation {
    std::string file;
    int line = 0;
    int column = 0;

    /// "file:line:column", or "file:line".
    [[nodiscard]] std::string text() const;
};

/// From `start` up to, but not including, the end. The end is 0 when only the start is known.
struct SourceRange {
    SourceRange() = default;
    SourceRange(SourceLocation start, int end_line = 0, int end_column = 0)
        : start(std::move(start)), end_line(end_line), end_column(end_column) {}

    SourceLocation start;
    int end_line = 0;
    int end_column = 0;
};

/// A note is told, but does not make a command fail.
enum class Severity : std::uint8_t { error, warning, note };

std::string_view severity_name(Severity severity);
/// Throws std::invalid_argument for any other name.
Severity severity_named(std::string_view name);

/// The codes that the engine gives and a tool acts on. Python spells them out.
namespace codes {
inline constexpr const char* kEngine = "engine";  ///< A warning with no code of its own.
inline constexpr const char* kNoEffect = "no_effect";
inline constexpr const char* kMissingFile = "missing_file";
inline constexpr const char* kBadFile = "bad_file";
inline constexpr const char* kTextTag = "text_tag";
inline constexpr const char* kInfiniteLoop = "infinite_loop";
inline constexpr const char* kException = "exception";
}  // namespace codes

/// An error, a warning or a note about a game. `message` and `detail` are for people; programs read the rest.
struct Diagnostic {
    SourceRange range;  ///< With no file, it concerns the whole game.
    std::string code;   ///< Empty for an error that no program needs to tell from others.
    std::string message;
    Severity severity = Severity::error;
    std::string subject;  ///< What it is about: a file, an image's name, or the type of a Python exception.
    std::string detail;   ///< Lines to show under the message: the source line, the callers.

    [[nodiscard]] const SourceLocation& where() const { return range.start; }
    void add_detail(std::string_view lines);
    /// The message, and under it the detail.
    [[nodiscard]] std::string body() const;
    /// "file:line:column: ", as far as that is known, and the body.
    [[nodiscard]] std::string text() const;
};

}  // namespace emaki
