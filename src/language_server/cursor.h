#pragma once

#include "language_server/document.h"

namespace emaki::lsp {

/// What stands before a place in half-written text. Its views are of the document's script.
struct Cursor {
    enum class Block : std::uint8_t { story, python, screen, atl, style, layered, test, strings };

    /// A bracket that is open.
    struct Call {
        std::string_view function;  ///< Such as "renpy.jump". Empty unless a name stands before a parenthesis.
        int index = 0;
        std::string_view keyword;
        std::string_view first_string;
        bool starts_argument = true;  ///< Nothing of the argument has been written, but for the word in hand.
        const char* start = nullptr;
    };

    Cursor(const Document& document, Point point);

    Block block = Block::story;
    /// The first lines of the statements around it, the innermost last.
    std::vector<std::string_view> parents;
    /// The statement up to the place.
    std::string_view before;
    /// Its words, strings and symbols outside brackets, but for the word in hand.
    std::vector<std::string_view> tokens;
    std::vector<Call> calls;
    /// The letters just before the place, and the dotted names before those, with no last dot.
    std::string_view word;
    std::string_view owner;
    bool follows_dot = false;
    bool is_in_comment = false;
    /// What has been written of the string that it is in.
    std::optional<std::string_view> string;
};

/// The name that ends `text`, with its dots.
std::string_view last_path(std::string_view text);

}  // namespace emaki::lsp
