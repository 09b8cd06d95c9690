#include "script/translation_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "script/characters.h"
#include "script/script_string.h"

namespace emaki {
namespace {

/// Just past the last byte of the statement that `text` starts with. `literal` becomes its last string outside
/// brackets.
std::size_t scan_statement(std::string_view text, std::string_view& literal) {
    std::size_t end = 0;
    int depth = 0;
    for (std::size_t at = 0; at < text.size();) {
        const char byte = text[at];
        if (depth <= 0 && (byte == '\n' || byte == '#')) break;
        if (byte == '#') {
            at = text.find('\n', at);
        } else if (is_quote_byte(byte)) {
            const std::size_t close = end_of_string(text, at);
            if (close == std::string_view::npos) break;
            const bool raw = at > 0 && text[at - 1] == 'r' && (at == 1 || !is_word_byte(text[at - 2]));
            const std::size_t start = raw ? at - 1 : at;
            if (depth <= 0) literal = text.substr(start, close - start);
            end = at = close;
        } else {
            depth += static_cast<int>(is_opening_bracket(byte)) - static_cast<int>(is_closing_bracket(byte));
            at += byte == '\\' ? 2 : 1;
            if (!is_space_byte(byte)) end = std::min(at, text.size());
        }
    }
    return end;
}

std::string_view comment_on(const SourceFile& file, int number) {
    const std::string_view line = file.line(number);
    const std::size_t start = line.find_first_not_of(" \t");
    return start != std::string_view::npos && line[start] == '#' ? line.substr(start) : std::string_view();
}

bool is_say_code(std::string_view code) {
    const SayParts parts(code);
    if (parts.literal.empty() || precedes_a_line(code) || code.starts_with("TODO")) return false;
    if (parts.head.find_first_of(":,?!") != std::string_view::npos &&
        parts.head.find_first_of("\"'(") == std::string_view::npos)
        return false;
    const std::string_view tail = without_outer_spaces(parts.tail);
    return tail.empty() || tail.starts_with('(') || tail.starts_with("nointeract") || tail.starts_with("id ") ||
           tail.starts_with("with ");
}

/// In a script, `__word` stands for a name that is private to the file.
bool starts_private_name(std::string_view text, std::size_t at) {
    return text.substr(at).starts_with("__") && (at == 0 || !is_word_byte(text[at - 1])) &&
           end_of_word(text, at) > at + 2 && text[at + 2] != '_';
}

}  // namespace

SayParts::SayParts(std::string_view source) : head(source) {
    scan_statement(source, literal);
    if (literal.empty()) return;
    head = source.substr(0, literal.data() - source.data());
    tail = source.substr(head.size() + literal.size());
}

std::string SayParts::text() const {
    if (literal.empty()) return {};
    if (literal.front() == 'r') return std::string(literal.substr(2, literal.size() - 3));
    return script_string_value(literal.substr(1, literal.size() - 2));
}

std::string SayParts::speaker() const {
    if (without_outer_spaces(head).empty()) return "narrator";
    std::size_t end = 0;
    for (int depth = 0; end < head.size() && (depth > 0 || head[end] != ' ');) {
        depth += static_cast<int>(is_opening_bracket(head[end])) - static_cast<int>(is_closing_bracket(head[end]));
        end = is_quote_byte(head[end]) ? end_of_string(head, end) : end + 1;
    }
    return std::string(head.substr(0, end));
}

std::string speaker_of(const SayStatement& line) { return line.who ? line.who.text : "narrator"; }

std::span<const Statement* const> statements_in(const Program& program, const Statement& translation) {
    const std::span rest = std::span(program.statements()).subspan(translation.index + 1);
    const auto outside = std::ranges::find_if(rest, [&](const Statement* statement) {
        return statement->place.file != translation.place.file || statement->place.column <= translation.place.column;
    });
    return {rest.begin(), outside};
}

std::vector<const Statement*> lines_in(const Program& program, const Statement& translation) {
    std::vector<const Statement*> lines;
    for (const Statement* statement : statements_in(program, translation)) {
        if (statement->is<SayStatement>()) lines.push_back(statement);
    }
    return lines;
}

std::vector<std::string_view> comments_above(const Place& place) {
    std::vector<std::string_view> comments;
    for (int number = place.line - 1; number > 0 && !comment_on(*place.file, number).empty(); --number)
        comments.push_back(comment_on(*place.file, number));
    std::ranges::reverse(comments);
    return comments;
}

std::vector<std::string_view> opening_comments(const Statement& translation) {
    std::vector<std::string_view> comments;
    const StoryBlock& block = translation.as<TranslateStatement>()->block;
    for (int number = translation.place.line + 1; !block.empty() && number < block.front().place.line; ++number) {
        if (const std::string_view comment = comment_on(*translation.place.file, number); !comment.empty())
            comments.push_back(comment);
    }
    return comments;
}

std::string_view find_review_mark(const std::vector<std::string_view>& comments) {
    const auto found = std::ranges::find_if(comments, [](std::string_view comment) {
        return without_outer_spaces(comment) == kReviewMark ||
               (comment.starts_with(kReviewMark) && comment.substr(kReviewMark.size()).starts_with(kReviewReason));
    });
    return found != comments.end() ? *found : std::string_view();
}

std::string_view find_same_mark(std::string_view statement) {
    // A script's text ends in a NUL.
    const char* const start = statement.data() + statement.size();
    const char* end = start;
    while (*end != '\n' && *end != '\0') ++end;
    const std::string_view rest(start, end);
    const std::size_t mark = rest.find('#');
    if (mark == std::string_view::npos ||
        without_outer_spaces(rest.substr(mark, rest.find('#', mark + 1) - mark)) != kSameMark)
        return {};
    return rest.substr(0, mark + kSameMark.size());
}

SourceLocation find_recorded_place(const std::vector<std::string_view>& comments) {
    for (const std::string_view comment : comments) {
        const std::string_view text = without_outer_spaces(comment.substr(1));
        const std::size_t colon = text.rfind(':');
        if (colon == std::string_view::npos || text.find('.') > colon) continue;
        int line = 0;
        const char* const end = text.data() + text.size();
        if (std::from_chars(text.data() + colon + 1, end, line).ptr == end && line > 0)
            return {std::string(text.substr(0, colon)), line};
    }
    return {};
}

bool precedes_a_line(std::string_view code) {
    return code.starts_with("voice \"") || code.starts_with("voice '") || code.starts_with("voice sustain") ||
           code.starts_with("nvl clear") ||
           (code.starts_with("voice ") && without_outer_spaces(code).find(' ', 6) == std::string_view::npos);
}

RecordedOriginal read_recorded_original(const Statement& translation, std::size_t lines) {
    const std::string& identifier = translation.as<TranslateStatement>()->identifier;
    RecordedOriginal first;
    RecordedOriginal run;
    std::size_t said = 0;
    for (const std::string_view comment : opening_comments(translation)) {
        const std::string_view code = comment.substr(comment.starts_with("# ") ? 2 : comment.size());
        const bool says = is_say_code(code);
        if (!says && !precedes_a_line(code)) continue;
        run.comments.push_back(comment);
        run.code.emplace_back(code);
        if (!says || ++said < lines) continue;
        // A note may look like dialogue too, but it does not give the block's identifier.
        if (identifier.find(translation_digest(run.code)) != std::string::npos ||
            SayParts(code).tail.find(" id " + identifier) != std::string_view::npos)
            return run;
        if (first.code.empty()) first = run;
        run = {};
    }
    return first.code.empty() ? run : first;
}

std::pair<std::string_view, std::string_view> written_strings(const TranslateStringsStatement::Entry& entry) {
    const std::string& whole = entry.place.file->text();
    std::string_view rest(entry.place.file->line(entry.place.line).data(), whole.data() + whole.size());
    const auto next = [&] {
        constexpr std::size_t kWordBytes = 3;
        while (!rest.empty() && (is_space_byte(rest.front()) || rest.front() == '#' || wide_space_bytes(rest) > 0)) {
            const std::size_t skipped = rest.front() == '#' ? rest.find('\n') : wide_space_bytes(rest);
            rest.remove_prefix(std::clamp<std::size_t>(skipped, 1, rest.size()));
        }
        rest.remove_prefix(std::min(kWordBytes, rest.size()));
        std::string_view literal;
        const std::string_view value = rest.substr(0, scan_statement(rest, literal));
        rest.remove_prefix(value.size());
        return value;
    };
    const std::string_view old_text = next();
    return {old_text, next()};
}

std::string dialogue_literal(std::string_view text) {
    std::string literal = "\"";
    char previous = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        if (byte == '\n') {
            literal += "\\n";
        } else if (static_cast<unsigned char>(byte) < ' ' || starts_private_name(text, at)) {
            literal += fmt::format("\\u{:04x}", static_cast<int>(byte));
        } else {
            if (byte == '\\' || byte == '"' || (byte == ' ' && previous == ' ')) literal += '\\';
            literal += byte;
        }
        previous = byte;
    }
    return literal + '"';
}

std::string python_literal(std::string_view text) {
    constexpr std::string_view kSpecial = "\\\"\n\t\r";
    constexpr std::string_view kLetters = "\\\"ntr";
    std::string literal = "\"";
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        if (const std::size_t special = kSpecial.find(byte); special != std::string_view::npos) {
            literal.append({'\\', kLetters[special]});
        } else if (static_cast<unsigned char>(byte) < ' ' || starts_private_name(text, at)) {
            literal += fmt::format("\\x{:02x}", static_cast<int>(byte));
        } else {
            literal += byte;
        }
    }
    return literal + '"';
}

}  // namespace emaki
