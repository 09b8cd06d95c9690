#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace emaki {

/// Bad game data, worded for the game's author. Engine bugs assert instead.
class GameError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Lines and columns count from 1; a column counts characters, and is 0 when unknown.
struct SourceLocation {
    std::string file;
    int line = 0;
    int column = 0;

    /// "file:line:column", or "file:line".
    [[nodiscard]] std::string text() const;
};

/// A mistake at a known place. `what()` is "file:line:column: problem", then the line and a caret if it is given.
class ScriptError : public GameError {
public:
    ScriptError(SourceLocation where, std::string_view problem, std::string_view source_line = {});
    /// A report that already says where: of several mistakes, or with the lines that led to one.
    explicit ScriptError(const std::string& report) : GameError(report), problem_(report) {}

    [[nodiscard]] const SourceLocation& where() const noexcept { return where_; }
    [[nodiscard]] const std::string& problem() const noexcept { return problem_; }

private:
    SourceLocation where_;
    std::string problem_;
};

}  // namespace emaki
