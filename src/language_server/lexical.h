#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

// Reading text that need not be a valid script. Every piece is a view of the text that is given.
namespace emaki::lsp {

enum class Lexeme : std::uint8_t { word, number, string, open_string, comment, symbol };

/// A string comes with its quotes. One that is never closed ends with its line.
void each_lexeme(std::string_view text, const std::function<void(Lexeme, std::string_view)>& take);

/// Each whole `{tag}` and `[field]` between a string's quotes, with its brackets.
void each_markup(std::string_view body, const std::function<void(std::string_view)>& take);

/// As editors match what has been typed: in order, and ASCII letters in either case.
bool has_letters_in_order(std::string_view text, std::string_view letters);

/// The first word of a statement, after any `init` and its priority.
std::string_view statement_word(std::string_view text);

}  // namespace emaki::lsp
