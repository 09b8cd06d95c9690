#include "script/translation_source.h"

#include <algorithm>
#include <optional>

#include "script/characters.h"
#include "script/script_string.h"

namespace emaki {
namespace {

std::size_t after_spaces(std::string_view text, std::size_t at) {
    while (at < text.size() && is_space_byte(text[at])) ++at;
    return at;
}

/// The value of the string literals at `at`, if they are all that stands before a closing parenthesis.
std::optional<std::string> read_sole_argument(const SourceFile& file, std::size_t at) {
    const std::string_view text = file.text();
    const bool is_module = file.name().ends_with(".py") && !file.name().ends_with("_ren.py");
    std::string value;
    for (at = after_spaces(text, at); at < text.size() && text[at] != ')'; at = after_spaces(text, at)) {
        const bool raw = text[at] == 'r';
        if (raw || text[at] == 'u') ++at;
        if (at == text.size() || !is_quote_byte(text[at])) return std::nullopt;
        const std::size_t end = end_of_string(text, at);
        if (end == std::string_view::npos) return std::nullopt;
        const std::size_t quotes = quote_bytes(text, at);
        const std::string_view written = text.substr(at + quotes, end - at - 2 * quotes);
        const std::string body = is_module ? std::string(written) : file.mangled(written);
        value += raw ? body : python_string_value(body);
        at = end;
    }
    return value.empty() ? std::nullopt : std::optional(value);
}

}  // namespace

std::vector<SourceText> marked_strings(const SourceFile& file) {
    const std::string_view text = file.text();
    std::vector<SourceText> found;
    for (std::size_t at = 0; at < text.size();) {
        if (text[at] == '#') {
            at = text.find('\n', at);
        } else if (is_quote_byte(text[at])) {
            at = end_of_string(text, at);
        } else if (!is_word_byte(text[at])) {
            ++at;
        } else {
            const std::string_view word = text.substr(at, end_of_word(text, at) - at);
            at = after_spaces(text, at + word.size());
            const bool marks = word == "_" || word == "__" || word == "___" || word == "_p";
            if (!marks || !text.substr(at).starts_with('(')) continue;
            if (const std::optional<std::string> value = read_sole_argument(file, at + 1))
                found.push_back({file.place_of(word.data()), word == "_p" ? join_paragraphs(*value) : *value});
        }
    }
    return found;
}

bool is_translation_file(const SourceFile& file) {
    return file.name().starts_with("tl/") || file.name().starts_with("game/tl/");
}

std::vector<SourceText> translatable_strings(const Program& program) {
    std::unordered_map<const SourceFile*, std::vector<SourceText>> choices;
    for (const Statement* statement : program.statements()) {
        const auto* menu = statement->as<MenuStatement>();
        if (menu == nullptr) continue;
        for (const MenuItem& item : menu->items) choices[item.place.file].push_back({item.place, item.text});
    }
    std::vector<SourceText> strings;
    StringSet seen;
    for (const ParsedFile& file : program.files()) {
        if (file.from_engine || is_translation_file(*file.source)) continue;
        std::vector<SourceText>& texts = choices[file.source.get()];
        std::ranges::move(marked_strings(*file.source), std::back_inserter(texts));
        std::ranges::stable_sort(texts, {}, [](const SourceText& text) { return text.place.line; });
        for (SourceText& text : texts) {
            if (seen.insert(text.text).second) strings.push_back(std::move(text));
        }
    }
    return strings;
}

}  // namespace emaki
