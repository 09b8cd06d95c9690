#include "analysis/texts.h"

#include <fmt/core.h>
#include <unicode/utf8.h>

#include <algorithm>

#include "analysis/text_tags.h"
#include "text/font_library.h"
#include "text/tag_table.h"

namespace emaki {
namespace {

std::string utf8_of_letter(char32_t letter) {
    std::string bytes(U8_LENGTH(letter), 0);
    std::size_t at = 0;
    U8_APPEND_UNSAFE(bytes, at, letter);
    return bytes;
}

}  // namespace

TextChecker::TextChecker(Inspection& inspection, AssetChecker& assets, CodeChecker& code)
    : inspection_(inspection), assets_(assets), code_(code) {
    const std::vector<Object> settings = inspection.hooks.text_settings();
    for (const Object& name : settings[0].items()) custom_.insert(name.text());
    for (const Object& name : settings[1].items()) self_closing_custom_.insert(name.text());
    filter_ = settings[2];
}

void TextChecker::dialogue(std::string_view text, const Place& place, std::string_view earlier) {
    if (filter_.is_none()) return check(text, place, {}, earlier);
    const auto filtered = [&](std::string_view given) { return filter_({Object::string(given)}).text(); };
    try {
        check(filtered(text), place, {}, earlier.empty() ? "" : filtered(earlier));
    } catch (const PythonError&) {
        return;  // The filter needs a game that is under way.
    }
}

void TextChecker::translation(std::string_view old_text, std::string_view new_text, const Place& place) {
    note_letters(new_text, place);
    if (new_text.find('{') == std::string_view::npos || check_text_tags(old_text, custom_, self_closing_custom_))
        return;
    if (const auto problem = check_text_tags(new_text, custom_, self_closing_custom_))
        inspection_.report(place, "text_tag", *problem);
}

void TextChecker::check(std::string_view text, const Place& place, CodeChecker::Scope scope, std::string_view earlier) {
    note_letters(text, place);
    const bool has_fields = text.find('[') != std::string_view::npos;
    if (has_fields && !inspection_.attempt(place, "interpolation", [&] { check_fields(text, place, scope); })) return;
    if (text.find('{') == std::string_view::npos) return;

    const TagReading tags = read_tags(text, earlier, custom_, self_closing_custom_);
    if (tags.problem) inspection_.report(place, tags.problem->code, tags.problem->message, tags.problem->severity);
    for (const TextToken& token : tags.tokens) {
        if (token.kind != TextToken::Kind::kTag || good_tags_.contains(token.text)) continue;
        if (inspection_.attempt(place, "text_tag", [&] { check_tag(token, place); })) good_tags_.insert(token.text);
    }
}

void TextChecker::note_letters(std::string_view text, const Place& place) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    for (std::size_t at = 0; at < text.size();) {
        UChar32 letter = 0;
        U8_NEXT(bytes, at, text.size(), letter);
        if (letter > '~') letters_.try_emplace(static_cast<char32_t>(letter), place);
    }
}

void TextChecker::finish() {
    constexpr int kMostShown = 20;
    struct Missing {
        Place first;
        std::string shown;
        int count = 0;
    };
    FontLibrary& fonts = inspection_.engine.stage.fonts;
    std::erase_if(letters_, [&](const auto& entry) { return fonts.can_ship(entry.first, {}); });
    if (letters_.empty()) return;
    std::vector<std::string> named = inspection_.hooks.named_fonts();
    std::erase_if(named, [&](const std::string& name) { return !fonts.find(name); });
    std::map<std::string, Missing> by_file;
    for (const auto& [letter, place] : letters_) {
        if (place.file == nullptr || fonts.can_ship(letter, named)) continue;
        Missing& missing = by_file.try_emplace(place.file->name(), Missing{place}).first->second;
        if (place.line < missing.first.line) missing.first = place;
        if (++missing.count <= kMostShown) missing.shown += ' ' + utf8_of_letter(letter);
    }
    for (const auto& [file, missing] : by_file) {
        std::string message = "no font of the game has" + missing.shown;
        if (missing.count > kMostShown) message += fmt::format(" and {} more letters", missing.count - kMostShown);
        inspection_.report(missing.first, "missing_letters",
                           message + ", so players may see empty boxes. Add a font that has them to the game's folder",
                           Severity::warning);
    }
}

void TextChecker::check_fields(std::string_view text, const Place& place, CodeChecker::Scope scope) {
    for (const std::string_view field : Interpolator::fields_of(text)) {
        std::string key = fmt::format("{:d}{}", scope.in_screen, field);
        if (good_fields_.contains(key)) continue;
        const std::vector<Object> names = Interpolator::compile_field(field).attr("co_names").items();
        // The later names may be attributes or, in older games, keys.
        if (!names.empty()) code_.read_variable(names.front().text(), place, scope);
        good_fields_.insert(std::move(key));
    }
}

void TextChecker::check_tag(const TextToken& token, const Place& place) {
    const TextTag tag = split_text_tag(token.text);
    const std::string_view argument = tag.argument.value_or("");
    const TagKind kind = tag_kind(tag.name);
    if (kind == TagKind::kLink && argument.find('[') != std::string_view::npos) inspection_.computes_labels = true;
    if (tag.closing || custom_.contains(tag.name) || self_closing_custom_.contains(tag.name) ||
        token.text.find_first_of("[%") != std::string::npos)
        return;
    if (kind == TagKind::kStyle) return inspection_.expect(NameKind::style, argument, place);

    check_tag_argument(token);
    if (kind == TagKind::kImage) assets_.displayable(argument, place);
    if (kind == TagKind::kFont) assets_.font(argument, place);
    if (kind == TagKind::kShader) {
        for (const std::string& problem : inspection_.hooks.text_shader_problems(argument))
            inspection_.report(place, "unsupported", problem, Severity::warning);
    }
    if (kind != TagKind::kLink) return;
    const std::size_t colon = argument.find(':');
    const std::string_view protocol = argument.substr(0, colon);
    const std::string_view target = argument.substr(colon + 1);
    inspection_.mentioned.emplace(target);
    if (colon == std::string_view::npos || inspection_.hooks.handles_links(protocol)) return;
    if (protocol == "jump" || protocol.starts_with("call")) inspection_.expect(NameKind::label, target, place);
    if (protocol.starts_with("show"))
        inspection_.expect(protocol == "show" ? NameKind::screen : NameKind::menu, target, place);
}

}  // namespace emaki
