#include "language_server/lexical.h"

#include <algorithm>

#include "script/characters.h"

namespace emaki::lsp {

void each_lexeme(std::string_view text, const std::function<void(Lexeme, std::string_view)>& take) {
    for (std::size_t at = 0; at < text.size();) {
        if (const std::size_t bytes = is_space_byte(text[at]) ? 1 : wide_space_bytes(text.substr(at)); bytes > 0) {
            at += bytes;
            continue;
        }
        Lexeme lexeme = Lexeme::symbol;
        std::size_t end = at + 1;
        if (text[at] == '#') {
            lexeme = Lexeme::comment;
        } else if (is_quote_byte(text[at])) {
            end = end_of_string(text, at);
            lexeme = end != std::string_view::npos ? Lexeme::string : Lexeme::open_string;
        } else if (is_word_byte(text[at])) {
            lexeme = is_digit_byte(text[at]) ? Lexeme::number : Lexeme::word;
            while (end < text.size() && (is_word_byte(text[end]) || (lexeme == Lexeme::number && text[end] == '.')) &&
                   wide_space_bytes(text.substr(end)) == 0)
                ++end;
        }
        if (lexeme == Lexeme::comment || lexeme == Lexeme::open_string)
            end = std::min(text.find('\n', at), text.size());
        take(lexeme, text.substr(at, end - at));
        at = end;
    }
}

void each_markup(std::string_view body, const std::function<void(std::string_view)>& take) {
    for (std::size_t at = 0; (at = body.find_first_of("\\[{", at)) < body.size() - 1 && !body.empty();) {
        const char opening = body[at];
        if (opening == '\\' || body[at + 1] == opening) {
            at += 2;
            continue;
        }
        const char closing = opening == '[' ? ']' : '}';
        std::size_t end = at;
        for (int depth = 0; end < body.size(); ++end) {
            depth += static_cast<int>(body[end] == opening) - static_cast<int>(body[end] == closing);
            if (depth == 0) break;
        }
        if (end == body.size()) return;
        take(body.substr(at, end + 1 - at));
        at = end + 1;
    }
}

bool has_letters_in_order(std::string_view text, std::string_view letters) {
    for (const char byte : text) {
        if (!letters.empty() && (byte | 0x20) == (letters.front() | 0x20)) letters.remove_prefix(1);
    }
    return letters.empty();
}

std::string_view statement_word(std::string_view text) {
    const std::string_view word = text.substr(0, end_of_word(text, 0));
    if (word != "init") return word;
    text.remove_prefix(std::min(text.find_first_not_of(" \t+-0123456789", word.size()), text.size()));
    return end_of_word(text, 0) > 0 ? text.substr(0, end_of_word(text, 0)) : word;
}

}  // namespace emaki::lsp
