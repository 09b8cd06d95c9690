#include "analysis/translation_check.h"

#include <fmt/format.h>

#include <algorithm>
#include <regex>
#include <set>

#include "analysis/text_tags.h"
#include "embed/interpolator.h"
#include "script/characters.h"
#include "text/markup.h"
#include "text/tag_table.h"

namespace emaki {
namespace {

using Expressions = std::set<std::string_view>;

/// A field without its flags and its format, which a translator may change.
std::string_view expression_of(std::string_view field) {
    const std::size_t closed = field.find_last_of(")]'\"") + 1;
    std::size_t end = field.find_first_of("!:", closed);
    while (end != std::string_view::npos && field.substr(end).starts_with("!="))
        end = field.find_first_of("!:", end + 1);
    return without_outer_spaces(field.substr(0, end));
}

/// Null if its brackets do not close.
std::optional<Expressions> expressions_of(std::string_view text) {
    try {
        Expressions found;
        for (const std::string_view field : Interpolator::fields_of(text)) found.insert(expression_of(field));
        return found;
    } catch (const GameError&) {
        return std::nullopt;
    }
}

/// Such as `hero.name`, which runs no code of a translator's.
bool is_plain_name(std::string_view expression) {
    return std::ranges::all_of(expression, [](char byte) { return is_word_byte(byte) || byte == '.'; }) &&
           expression.find("._") == std::string_view::npos;
}

/// The braces of `[f"{name}"]` are Python's, and make no tag.
std::string with_fields_blanked(std::string_view text) {
    std::string plain(text);
    if (!expressions_of(text)) return plain;
    for (const std::string_view field : Interpolator::fields_of(text))
        plain.replace(field.data() - text.data(), field.size(), field.size(), '_');
    return plain;
}

/// Null if one is unfinished.
std::optional<StringSet> tags_of(std::string_view text) {
    try {
        StringSet tags;
        for (const TextToken& token : tokenize(text)) {
            if (token.kind == TextToken::Kind::kTag) tags.insert(token.text);
        }
        return tags;
    } catch (const GameError&) {
        return std::nullopt;
    }
}

/// The fields that Python's `%` fills, without their widths: those with names sorted, the rest in order.
/// Null if a `%` starts none, as in "100% sure" or the format of a date.
std::optional<std::vector<std::string>> percent_fields_of(const std::string& text) {
    static const std::regex field(R"(%%|%(\(\w{1,99}\))?[-+#0-9.]{0,9}([sdifr])|%)");
    std::vector<std::string> fields;
    std::set<std::string> named;
    for (std::sregex_iterator at(text.begin(), text.end(), field), end; at != end; ++at) {
        const std::smatch& found = *at;
        if (found.length() == 1) return std::nullopt;
        if (found[1].matched) {
            named.insert("%" + found.str(1) + found.str(2));
        } else if (found[2].matched) {
            fields.push_back("%" + found.str(2));
        }
    }
    fields.insert(fields.end(), named.begin(), named.end());
    return fields;
}

/// A string with other fields than its original raises when the game fills it in.
void check_percent_fields(const SheetRow& row, const CatalogEntry& entry) {
    if (!entry.speaker.empty() || row.translation == entry.translation) return;
    const auto wanted = percent_fields_of(entry.original);
    if (!wanted || wanted->empty()) return;
    if (percent_fields_of(row.translation) == wanted) return;
    throw GameError(
        fmt::format("the translation needs the fields {}, and %% for any other %", fmt::join(*wanted, " ")));
}

}  // namespace

std::vector<std::string> TranslationChecker::operator()(const SheetRow& row, const CatalogEntry& entry) const {
    std::vector<std::string> problems;
    const auto attempt = [&](const auto& check) {
        try {
            check();
        } catch (const GameError& error) {
            problems.emplace_back(error.what());
        }
    };
    attempt([&] { check_fields(row, entry, problems); });
    attempt([&] { check_percent_fields(row, entry); });
    attempt([&] { check_tags(with_fields_blanked(row.translation), with_fields_blanked(entry.original)); });
    return problems;
}

void TranslationChecker::check_fields(const SheetRow& row, const CatalogEntry& entry,
                                      std::vector<std::string>& problems) const {
    // Not every string is shown as text.
    const std::optional<Expressions> wanted = expressions_of(entry.original);
    if (!wanted) return;
    const Expressions in_sheet = row.original.empty() ? *wanted : expressions_of(row.original).value_or(*wanted);
    // What the language's files have was written by hand, on purpose.
    const Expressions before =
        entry.state == TranslationState::untranslated ? *wanted : expressions_of(entry.translation).value_or(*wanted);
    Expressions given;
    for (const std::string_view field : Interpolator::fields_of(row.translation)) {
        const std::string_view expression = expression_of(field);
        given.insert(expression);
        if (entry.original.find(fmt::format("[{}]", field)) == std::string::npos) Interpolator::compile_field(field);
        const bool is_variable =
            is_plain_name(expression) &&
            (in_sheet.contains(expression) || variables_.contains(expression.substr(0, expression.find('.'))));
        if (!wanted->contains(expression) && !before.contains(expression) && !is_variable)
            problems.push_back(fmt::format("[{}] is not in the original, and is no variable of the game", field));
    }
    for (const std::string_view expression : *wanted) {
        if (!given.contains(expression) && in_sheet.contains(expression) && before.contains(expression) &&
            !entry.is_split)
            problems.push_back(fmt::format("the translation lacks [{}]", expression));
    }
}

void TranslationChecker::check_tags(const std::string& text, const std::string& original) const {
    const std::optional<StringSet> known = tags_of(original);
    if (!known) return;
    // An original may leave a tag open, close one of the line that it extends, or be a format such as "{0}".
    if (!check_text_tags(original, custom_, self_closing_)) {
        const bool closes_all = !check_text_tags(original, custom_, self_closing_, true);
        if (const auto problem = check_text_tags(text, custom_, self_closing_, closes_all)) throw GameError(*problem);
    }
    for (const TextToken& token : tokenize(text)) {
        if (token.kind != TextToken::Kind::kTag || known->contains(token.text)) continue;
        const TextTag tag = split_text_tag(token.text);
        const TagKind kind = tag_kind(tag.name);
        if (tag.closing || custom_.contains(tag.name) || self_closing_.contains(tag.name)) continue;
        const std::string_view argument = tag.argument.value_or("");
        if (kind == TagKind::kLink && !argument.starts_with("https:") && !argument.starts_with("http:"))
            throw GameError(fmt::format("the link {{{}}} is not in the original", token.text));
        if (kind != TagKind::kStyle && token.text.find_first_of("[%") == std::string::npos) check_tag_argument(token);
    }
}

}  // namespace emaki
