#include "script/script_string.h"

#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "script/characters.h"

namespace emaki {
namespace {

/// Appends the character that the leading hex digits name, and says how many there were.
std::size_t append_code_point(std::string& value, std::string_view digits) {
    unsigned code = 0;
    const char* const end = std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr;
    if (end == digits.data()) code = 'u';
    if (U_IS_SURROGATE(code) || code > 0x10FFFF) code = 0xFFFD;
    std::array<char, U8_MAX_LENGTH> bytes{};
    std::size_t size = 0;
    U8_APPEND_UNSAFE(bytes, size, code);
    value.append(bytes.data(), size);
    return end - digits.data();
}

bool is_plain(std::string_view body) {
    bool special = false;
    char previous = 0;
    for (const char byte : body) {
        special |= (byte == '\\') | (static_cast<unsigned char>(byte) < ' ') | ((byte == ' ') & (previous == ' '));
        previous = byte;
    }
    return !special;
}

}  // namespace

std::string script_string_value(std::string_view body) {
    if (is_plain(body)) return std::string(body);
    std::string value;
    value.reserve(body.size());
    for (std::size_t at = 0; at < body.size();) {
        char byte = body[at++];
        const bool escaped = byte == '\\' && at < body.size();
        if (escaped) byte = body[at++];
        if (is_space_byte(byte)) {
            value += ' ';
            while (at < body.size() && is_space_byte(body[at])) ++at;
        } else if (escaped && byte == 'n') {
            value += '\n';
        } else if (escaped && byte == 'u') {
            at += append_code_point(value, body.substr(at, 4));
        } else {
            value.append(escaped && (byte == '{' || byte == '[' || byte == '%') ? 2 : 1, byte);
        }
    }
    return value;
}

std::string python_string_value(std::string_view body) {
    constexpr std::string_view letters = "abfnrtv\\'\"";
    constexpr std::string_view meanings = "\a\b\f\n\r\t\v\\'\"";
    std::string value;
    for (std::size_t at = 0; at < body.size();) {
        if (body[at] != '\\' || at + 1 == body.size()) {
            value += body[at++];
            continue;
        }
        const char letter = body[at + 1];
        at += 2;
        if (const std::size_t known = letters.find(letter); known != std::string_view::npos) {
            value += meanings[known];
        } else if (letter == 'x' || letter == 'u' || letter == 'U') {
            at += append_code_point(value, body.substr(at, letter == 'x' ? 2 : letter == 'u' ? 4 : 8));
        } else if (letter != '\n') {
            value.append({'\\', letter});
        }
    }
    return value;
}

std::string join_paragraphs(std::string_view text) {
    std::string joined;
    for (bool is_first = true; !text.empty(); is_first = false) {
        const std::size_t end = text.find('\n');
        const std::string_view line = without_outer_spaces(text.substr(0, end));
        text.remove_prefix(std::min(end, text.size() - 1) + 1);
        // The quotes may stand on lines of their own.
        if (line.empty() && (is_first || end == std::string_view::npos)) continue;
        const bool continues = !joined.empty() && !joined.ends_with('\n') && !joined.ends_with("{p}");
        joined.append(line.empty() ? "\n\n" : continues ? " " : "").append(line);
    }
    return joined;
}

std::vector<std::string> monologue_paragraphs(std::string_view body, MonologueBreak breaks) {
    std::vector<std::string> paragraphs;
    bool continues = false;
    for (body = without_outer_spaces(body); !body.empty();) {
        const std::size_t end = std::min(body.find('\n'), body.size());
        std::string_view line = without_outer_spaces(body.substr(0, end));
        body.remove_prefix(std::min(end + 1, body.size()));
        if (line.empty() && breaks != MonologueBreak::never) {
            continues = false;
            continue;
        }
        // A backslash that ends a line only escapes the line break.
        if ((line.size() - (line.find_last_not_of('\\') + 1)) % 2 == 1)
            line = without_outer_spaces(line.substr(0, line.size() - 1));
        if (continues) {
            paragraphs.back() += breaks == MonologueBreak::never ? '\n' : ' ';
        } else {
            paragraphs.emplace_back();
        }
        paragraphs.back() += script_string_value(line);
        continues = breaks != MonologueBreak::line;
    }
    return paragraphs;
}

}  // namespace emaki
