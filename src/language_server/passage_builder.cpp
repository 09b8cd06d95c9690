#include "language_server/passage_builder.h"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/inspection.h"
#include "script/characters.h"

namespace emaki::lsp {

std::string_view WordFinder::next(std::string_view name) {
    if (name.empty()) return {};
    if (name.starts_with("_m1_") && rest_.find(name) == std::string_view::npos)
        name.remove_prefix(std::min(name.rfind("__"), name.size() - 1));
    for (std::size_t at = rest_.find(name); at != std::string_view::npos; at = rest_.find(name, at + 1)) {
        const std::string_view after = rest_.substr(at + name.size());
        const bool starts = at == 0 || !is_word_byte(rest_[at - 1]) || rest_.substr(0, at).ends_with("\xC2\xA0") ||
                            rest_.substr(0, at).ends_with("\xE3\x80\x80");
        if (starts && (after.empty() || !is_word_byte(after.front()) || wide_space_bytes(after) > 0))
            return std::exchange(rest_, after).substr(at, name.size());
    }
    return {};
}

std::string_view WordFinder::next_path() {
    const auto belongs = [&] { return (is_word_byte(rest_[0]) || rest_[0] == '.') && wide_space_bytes(rest_) == 0; };
    while (!rest_.empty() && !belongs()) rest_.remove_prefix(std::max<std::size_t>(wide_space_bytes(rest_), 1));
    const char* start = rest_.data();
    while (!rest_.empty() && belongs()) rest_.remove_prefix(1);
    return {start, rest_.data()};
}

std::string_view text_from(const Place& place) {
    const std::string_view line = place.file->line(place.line);
    return std::string_view(place.file->text()).substr(line.data() - place.file->text().data() + place.column - 1);
}

std::string_view first_string_body(std::string_view text) {
    const std::size_t start = text.find_first_of("\"'`");
    const std::size_t end = start != std::string_view::npos ? end_of_string(text, start) : start;
    if (end == std::string_view::npos) return {};
    const std::size_t quotes = quote_bytes(text, start);
    return text.substr(start + quotes, end - start - 2 * quotes);
}

Span span_in(const SourceFile& file, const SourceRange& range) {
    const int number = std::max(range.start.line, 1);
    const std::string_view line = file.line(number);
    std::size_t start = 0;
    for (int column = 1; column < range.start.column && start < line.size(); ++column) {
        while (++start < line.size() && (line[start] & 0xC0) == 0x80) {
        }
    }
    const bool has_string = start < line.size() && is_quote_byte(line[start]);
    const std::size_t end = has_string ? end_of_string(line, start) : std::max(end_of_word(line, start), start + 1);
    return {number - 1, static_cast<int>(start), static_cast<int>(std::min(end, line.size()) - start)};
}

Span PassageBuilder::span_of(std::string_view at) const {
    const Place place = file.place_of(at.data(), first_line_ + 1);
    return {place.line - 1 - first_line_, place.column - 1, static_cast<int>(std::min(at.size(), at.find('\n')))};
}

Symbol PassageBuilder::use(Kind kind, std::string_view name, std::string_view at, Symbol fallback) {
    const Symbol used = symbol(kind, name);
    if (!at.empty()) passage.occurrences.push_back({span_of(at), used, fallback});
    return used;
}

void PassageBuilder::use_local(std::string_view name, std::string_view at, std::uint32_t scope, bool defines) {
    if (!at.empty()) passage.occurrences.push_back({span_of(at), symbol(Kind::local, name), 0, scope, defines});
}

Definition& PassageBuilder::define(Sort sort, Kind kind, std::string_view name, std::string_view at) {
    const Symbol defined = symbol(kind, name);
    const Span span = at.empty() ? Span() : span_of(at);
    if (!at.empty()) passage.occurrences.push_back({.span = span, .symbol = defined, .defines = true});
    return passage.definitions.emplace_back(Definition{span, defined, sort});
}

void PassageBuilder::expect(NameKind kind, Symbol symbol, std::string_view at, Symbol fallback, bool is_bare_call) {
    if (!at.empty()) passage.expectations.push_back({span_of(at), symbol, fallback, kind, is_bare_call});
}

void PassageBuilder::excuse_words(std::string_view text) {
    each_word(text, [&](std::string_view word) { fact(Kind::excused, file.mangled(word)); });
}

Symbol PassageBuilder::label(std::string_view name, std::string_view at, bool defines) {
    if (const std::size_t dot = at.find('.'); dot != std::string_view::npos) {
        use(Kind::label, owner_part(name), at.substr(0, dot));
        at.remove_prefix(dot + 1);
    }
    return defines ? define(Sort::label, Kind::label, name, at).symbol : use(Kind::label, name, at);
}

Symbol PassageBuilder::image(std::string_view at, bool defines) {
    const ImageName words = split_image_name(file.mangled(at));
    WordFinder finder(at);
    // A side image has the tag and the attributes of another.
    const bool is_side = words.size() > 1 && words.front() == "side";
    if (is_side) finder.next("side");
    for (std::size_t index = is_side ? 1 : 0, first = index; index < words.size(); ++index) {
        const std::string_view word = std::string_view(words[index]).substr(words[index].starts_with('-') ? 1 : 0);
        const std::string_view found = finder.next(word);
        if (word.find('[') != std::string_view::npos) continue;
        index == first ? use(Kind::tag, word, found)
                       : use(Kind::attribute, fmt::format("{} {}", words[first], word), found);
    }
    const std::string name = join_image_name(words);
    return defines ? define(Sort::image, Kind::image, name, at).symbol : use(Kind::image, name, at);
}

void PassageBuilder::report(std::string_view at, Diagnostic diagnostic) {
    if (at.empty()) return;
    passage.problems.push_back(
        {span_of(at), std::move(diagnostic.code), std::move(diagnostic.message), diagnostic.severity});
}

void PassageBuilder::report(const ScriptError& error, std::string code) {
    passage.problems.push_back(
        {span_in(file, error.diagnostic().range).moved(-first_line_), std::move(code), error.problem()});
}

bool PassageBuilder::attempt(std::string_view at, const char* code, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const ScriptError& error) {
        report(error, code);
    } catch (const GameError& error) {
        report(at, {{}, code, error.diagnostic().message});
    } catch (const PythonError& error) {
        report(at, {{}, code, error.exception().text()});
    }
    return false;
}

}  // namespace emaki::lsp
