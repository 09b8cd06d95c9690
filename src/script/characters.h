#pragma once

#include <cstddef>
#include <string_view>

// The byte-level rules that the line splitter and the lexer share.

namespace emaki {

constexpr bool is_digit_byte(char byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_quote_byte(char byte) { return byte == '"' || byte == '\'' || byte == '`'; }
constexpr bool is_opening_bracket(char byte) { return byte == '(' || byte == '[' || byte == '{'; }
constexpr bool is_closing_bracket(char byte) { return byte == ')' || byte == ']' || byte == '}'; }
constexpr bool is_space_byte(char byte) { return byte == ' ' || byte == '\n' || byte == '\t' || byte == '\f'; }

/// Every character past ASCII counts as a letter.
constexpr bool is_word_byte(char byte) {
    const int lower = byte | 0x20;
    return (lower >= 'a' && lower <= 'z') || is_digit_byte(byte) || byte == '_' || (byte & 0x80) != 0;
}

/// The size of the no-break or ideographic space that `text` starts with, or 0. Input methods leave these behind.
constexpr std::size_t wide_space_bytes(std::string_view text) {
    if (text.starts_with("\xC2\xA0")) return 2;
    return text.starts_with("\xE3\x80\x80") ? 3 : 0;
}

constexpr std::string_view without_outer_spaces(std::string_view text) {
    while (!text.empty() && is_space_byte(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space_byte(text.back())) text.remove_suffix(1);
    return text;
}

constexpr std::size_t end_of_word(std::string_view text, std::size_t at) {
    while (at < text.size() && is_word_byte(text[at])) ++at;
    return at;
}

/// 3 if the string that opens at `at` is triple-quoted, else 1.
constexpr std::size_t quote_bytes(std::string_view text, std::size_t at) {
    return at + 2 < text.size() && text[at + 1] == text[at] && text[at + 2] == text[at] ? 3 : 1;
}

/// Just past the string that opens at `at`; npos if it never closes.
constexpr std::size_t end_of_string(std::string_view text, std::size_t at) {
    const char quote = text[at];
    const std::size_t quotes = quote_bytes(text, at);
    const std::size_t body = at + quotes;
    for (at = text.find(quote, body); at != std::string_view::npos; at = text.find(quote, at + 1)) {
        std::size_t backslashes = 0;
        while (at - backslashes > body && text[at - backslashes - 1] == '\\') ++backslashes;
        if (backslashes % 2 == 0 && (quotes == 1 || quote_bytes(text, at) == 3)) return at + quotes;
    }
    return std::string_view::npos;
}

}  // namespace emaki
