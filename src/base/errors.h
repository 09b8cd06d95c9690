#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/diagnostic.h"

namespace emaki {

/// Bad game data, worded for the game's author. Engine bugs assert instead. `what()` is the diagnostic's text.
class GameError : public std::runtime_error {
public:
    explicit GameError(std::string message);
    explicit GameError(Diagnostic diagnostic);

    [[nodiscard]] const Diagnostic& diagnostic() const noexcept { return *diagnostic_; }
    /// The same error in other words. `code` and `subject` serve where it has none of its own.
    [[nodiscard]] Diagnostic reworded(std::string message, std::string_view code, std::string_view subject = {}) const;

private:
    std::shared_ptr<const Diagnostic> diagnostic_;  // Shared, since copying an exception must not throw.
};

/// A mistake that has been given its place, if it has one, so no caller adds another.
class ScriptError : public GameError {
public:
    /// Shows `source_line` and a caret under the problem, if it is given.
    ScriptError(const SourceLocation& where, std::string_view problem, std::string_view source_line = {});
    explicit ScriptError(Diagnostic diagnostic) : GameError(std::move(diagnostic)) {}

    [[nodiscard]] const SourceLocation& where() const noexcept { return diagnostic().where(); }
    [[nodiscard]] const std::string& problem() const noexcept { return diagnostic().message; }
};

/// A diagnostic's detail: the line, and a caret under `column` unless that is 0. Empty for an empty line.
std::string source_excerpt(std::string_view source_line, int column);

}  // namespace emaki
