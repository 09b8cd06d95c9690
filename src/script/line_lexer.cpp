#include "script/line_lexer.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "script/characters.h"

namespace emaki {
namespace {

bool is_reserved(std::string_view word) {
    return word == "as" || word == "if" || word == "in" || word == "with" || word == "else" || word == "while" ||
           word == "return";
}

bool is_string_prefix(std::string_view word) {
    return word.size() <= 2 && word.find_first_not_of("rRuUbBfF") == std::string_view::npos;
}

}  // namespace

void LineLexer::seek(std::size_t position) {
    token_end_ = at_ = std::min(position, text_.size());
    while (at_ < text_.size()) {
        const char byte = text_[at_];
        if (is_space_byte(byte) || (byte == '\\' && byte_at(at_ + 1) == '\n')) {
            ++at_;
        } else if (byte == '#') {
            at_ = std::min(text_.find('\n', at_), text_.size());
        } else if (const std::size_t bytes = (byte & 0x80) != 0 ? wide_space_bytes(text_.substr(at_)) : 0; bytes > 0) {
            at_ += bytes;
        } else {
            break;
        }
    }
}

Place LineLexer::place_at(std::size_t at) const { return file().place_of(text_.data() + at, line_.place.line); }

std::string LineLexer::take(std::size_t end) {
    const std::string_view token = text_.substr(at_, end - at_);
    if (!token.empty()) seek(end);
    return file().mangled(token);
}

std::string_view LineLexer::peek_word() const {
    if (is_digit_byte(peek())) return {};
    std::size_t end = at_;
    while (is_word_byte(byte_at(end)) && ((text_[end] & 0x80) == 0 || wide_space_bytes(text_.substr(end)) == 0)) ++end;
    return text_.substr(at_, end - at_);
}

bool LineLexer::symbol(std::string_view text) {
    if (peek() != text.front() || !text_.substr(at_).starts_with(text)) return false;
    seek(at_ + text.size());
    return true;
}

bool LineLexer::keyword(std::string_view text) {
    if (text.empty() || peek() != text.front() || peek_word() != text) return false;
    seek(at_ + text.size());
    return true;
}

std::string LineLexer::word() { return take(at_ + peek_word().size()); }

std::string LineLexer::name() { return is_reserved(peek_word()) ? std::string() : word(); }

std::string LineLexer::dotted_name() {
    std::string path = name();
    while (!path.empty() && symbol(".")) path.append(".").append(expect_word("a name after the dot"));
    return path;
}

std::string LineLexer::label_name(std::string_view scope) {
    constexpr std::size_t longest_name = 1000;
    std::string label = peek() == '.' ? std::string(scope) : name();
    if (label.empty() && peek() == '.') fail("a local label needs a global label above it");
    if (!label.empty() && symbol(".")) label.append(".").append(expect_word("the name of a local label"));
    if (label.size() > longest_name) fail(fmt::format("a label's name may have at most {} bytes", longest_name));
    return label;
}

bool is_clause_word(std::string_view word) {
    return word == "at" || word == "as" || word == "with" || word == "behind" || word == "onlayer" || word == "zorder";
}

std::string LineLexer::image_name_component() {
    std::size_t end = at_;
    while ((is_word_byte(byte_at(end)) || byte_at(end) == '-') && wide_space_bytes(text_.substr(end)) == 0) ++end;
    const std::string_view part = text_.substr(at_, end - at_);
    return is_clause_word(part) ? std::string() : take(end);
}

std::optional<int> LineLexer::integer() {
    const std::size_t start = at_;
    const bool negative = symbol("-");
    if (!negative) symbol("+");
    if (!is_digit_byte(peek())) {
        seek(start);
        return std::nullopt;
    }
    // Small enough that a priority and its offsets add up safely.
    constexpr int largest = 1'000'000'000;
    int value = 0;
    const auto [end, error] = std::from_chars(text_.data() + at_, text_.data() + text_.size(), value);
    if (error != std::errc() || value > largest) fail(fmt::format("this number may be at most {}", largest));
    seek(end - text_.data());
    return negative ? -value : value;
}

void LineLexer::skip_string(std::size_t quote) {
    const std::size_t end = end_of_string(text_, quote);
    if (end == std::string_view::npos) fail("this string is never closed");
    seek(end);
}

std::string_view LineLexer::read_string_body(std::size_t quote) {
    const std::size_t quotes = quote_bytes(text_, quote);
    skip_string(quote);
    return text_.substr(quote + quotes, token_end_ - quote - 2 * quotes);
}

std::optional<std::string> LineLexer::string() {
    const bool raw = peek() == 'r';
    const std::size_t quote = at_ + (raw ? 1 : 0);
    if (!is_quote_byte(byte_at(quote))) return std::nullopt;
    const std::string_view body = read_string_body(quote);
    if (raw) return file().mangled(body);
    return body.find("__") == std::string_view::npos ? script_string_value(body)
                                                     : script_string_value(file().mangled(body));
}

std::optional<std::vector<std::string>> LineLexer::monologue(MonologueBreak breaks) {
    if (!is_quote_byte(peek()) || quote_bytes(text_, at_) != 3) return std::nullopt;
    return monologue_paragraphs(file().mangled(read_string_body(at_)), breaks);
}

void LineLexer::skip_brackets() {
    const std::size_t start = at_;
    std::string closers;
    do {
        const char byte = peek();
        if (at_end()) throw place_at(start).error(fmt::format("this '{}' is never closed", text_[start]));
        if (is_quote_byte(byte)) {
            skip_string(at_);
            continue;
        }
        if (is_opening_bracket(byte)) {
            closers += byte == '(' ? ')' : byte == '[' ? ']' : '}';
        } else if (is_closing_bracket(byte)) {
            if (byte != closers.back()) fail_expecting(fmt::format("'{}'", closers.back()));
            closers.pop_back();
        }
        seek(std::max(at_ + 1, end_of_word(text_, at_)));
    } while (!closers.empty());
}

void LineLexer::skip_until(std::string_view delimiters) {
    while (!at_end()) {
        const char byte = peek();
        const bool walrus = byte == ':' && byte_at(at_ + 1) == '=';
        if (delimiters.find(byte) != std::string_view::npos && !walrus) return;
        if (is_quote_byte(byte)) {
            skip_string(at_);
        } else if (is_opening_bracket(byte)) {
            skip_brackets();
        } else if (is_closing_bracket(byte)) {
            fail(fmt::format("this '{}' closes nothing", byte));
        } else {
            seek(std::max(at_ + 1, at_ + peek_word().size()));
        }
    }
}

bool LineLexer::skip_number() {
    std::size_t end = at_;
    if (!is_digit_byte(byte_at(peek() == '.' ? end + 1 : end))) return false;
    const auto skip_digits = [&] {
        while (is_digit_byte(byte_at(end)) || byte_at(end) == '_') ++end;
    };
    if (peek() == '0' && std::string_view("xXoObB").find(byte_at(end + 1)) != std::string_view::npos) {
        end = end_of_word(text_, end);
    }
    skip_digits();
    if (byte_at(end) == '.') ++end;
    skip_digits();
    if (byte_at(end) == 'e' || byte_at(end) == 'E') {
        const std::size_t exponent = end + (byte_at(end + 1) == '-' || byte_at(end + 1) == '+' ? 2 : 1);
        if (is_digit_byte(byte_at(exponent))) end = exponent;
        skip_digits();
    }
    seek(end);
    return true;
}

bool LineLexer::skip_operand() {
    const std::string_view first = peek_word();
    if (is_quote_byte(byte_at(at_ + first.size())) && is_string_prefix(first)) {
        skip_string(at_ + first.size());
    } else if (!first.empty()) {
        if (is_reserved(first)) return false;
        seek(at_ + first.size());
    } else if (is_opening_bracket(peek())) {
        skip_brackets();
    } else if (!skip_number()) {
        return false;
    }
    while (true) {
        if (peek() == '(' || peek() == '[') {
            skip_brackets();
        } else if (peek() == '.' && !is_digit_byte(byte_at(at_ + 1))) {
            symbol(".");
            expect_word("a name after the dot");
        } else {
            return true;
        }
    }
}

bool LineLexer::skip_operator(Joiners joiners) {
    const char byte = peek();
    if (is_word_byte(byte)) {
        if (keyword("in") || keyword("is")) return true;
        if (joiners >= Joiners::operators && (keyword("and") || keyword("or"))) return true;
        if (!keyword("not")) return false;
        expect("in");
        return true;
    }
    if (std::string_view("+-*/%<>=!|&^@").find(byte) == std::string_view::npos) return false;
    for (const std::string_view pair : {"**", "//", "<<", ">>", "<=", ">=", "==", "!="}) {
        if (symbol(pair)) return true;
    }
    if (byte == '=' || byte == '!') return false;
    seek(at_ + 1);
    return true;
}

/// Reads "if CONDITION else" if all of it is there.
bool LineLexer::skip_conditional() {
    const std::size_t before = token_end_;
    if (!keyword("if")) return false;
    do {
        while (symbol("-") || keyword("not")) {
        }
    } while (skip_operand() && skip_operator(Joiners::operators));
    if (keyword("else")) return true;
    seek(before);
    return false;
}

Code LineLexer::simple_expression(Joiners joiners) {
    const std::size_t start = at_;
    for (bool may_end = true;;) {
        while (joiners != Joiners::none && (symbol("-") || symbol("+") || symbol("~") || keyword("not"))) {
            may_end = false;
        }
        if (!skip_operand()) {
            if (!may_end) fail_expecting("the rest of the expression");
            break;
        }
        if (joiners == Joiners::none) break;
        may_end = joiners == Joiners::commas && symbol(",");
        if (!may_end && !skip_operator(joiners) && !skip_conditional()) break;
    }
    return code_since(start);
}

Code LineLexer::python_until(std::string_view delimiters) {
    const std::size_t start = at_;
    skip_until(delimiters);
    return code_since(start);
}

Code LineLexer::rest() {
    const std::size_t start = at_;
    seek(text_.size());
    return code_since(start);
}

Code LineLexer::code_since(std::size_t start) const {
    if (token_end_ <= start) return {};
    return {python_text(file(), text_.substr(start, token_end_ - start)), place_at(start)};
}

Arguments LineLexer::arguments() {
    if (peek() != '(') return {};
    const std::size_t start = at_;
    skip_brackets();
    return code_since(start);
}

void LineLexer::fail(std::string_view problem) const { throw place().error(problem); }

void LineLexer::fail_expecting(std::string_view what) const {
    if (at_end()) fail(fmt::format("expected {} before the end of the line", what));
    if (is_quote_byte(peek())) fail(fmt::format("expected {}, found a string", what));
    const std::size_t end = std::max(at_ + 1, end_of_word(text_, at_));
    fail(fmt::format("expected {}, found '{}'", what, text_.substr(at_, end - at_)));
}

void LineLexer::expect(std::string_view symbol_or_keyword) {
    const bool found = is_word_byte(symbol_or_keyword.front()) ? keyword(symbol_or_keyword) : symbol(symbol_or_keyword);
    if (!found) fail_expecting(fmt::format("'{}'", symbol_or_keyword));
}

std::string LineLexer::expect_word(std::string_view what) {
    std::string found = word();
    if (found.empty()) fail_expecting(what);
    return found;
}

std::string LineLexer::expect_name(std::string_view what) {
    if (is_reserved(peek_word())) fail_expecting(what);
    return expect_word(what);
}

std::string LineLexer::expect_string(std::string_view what) {
    std::optional<std::string> found = string();
    if (!found) fail_expecting(what);
    return std::move(*found);
}

std::string LineLexer::expect_python_string() {
    std::string value;
    do {
        const bool raw = peek() == 'r';
        const std::size_t quote = at_ + (raw || peek() == 'u' ? 1 : 0);
        if (!is_quote_byte(byte_at(quote))) fail_expecting("a string");
        const std::string body = file().mangled(read_string_body(quote));
        value += raw ? body : python_string_value(body);
    } while (is_quote_byte(peek()));
    return value;
}

Code LineLexer::expect_expression(std::string_view what, Joiners joiners) {
    Code found = simple_expression(joiners);
    if (!found) fail_expecting(what);
    return found;
}

Code LineLexer::expect_python_until(std::string_view delimiters, std::string_view what) {
    Code found = python_until(delimiters);
    if (!found) fail_expecting(what);
    return found;
}

void LineLexer::expect_end() {
    if (!at_end()) fail_expecting("the end of the line");
    if (line_.block.empty()) return;
    throw line_.block.front().place.error(
        "this line is indented, but the statement above it opens no block. Is a colon missing there?");
}

const std::vector<LogicalLine>& LineLexer::expect_colon() {
    expect(":");
    if (!at_end()) fail_expecting("the end of the line after the colon");
    return line_.block;
}

const std::vector<LogicalLine>& LineLexer::expect_block() {
    if (expect_colon().empty()) fail("expected an indented block under this line");
    return line_.block;
}

}  // namespace emaki
