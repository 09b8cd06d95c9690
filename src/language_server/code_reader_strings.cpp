// What the strings of a script name: by their place, and in their tags and fields.
#include <algorithm>

#include "analysis/text_tags.h"
#include "audio/track_name.h"
#include "base/color.h"
#include "base/scoped_value.h"
#include "embed/interpolator.h"
#include "image/op_string.h"
#include "language_server/code_reader.h"
#include "language_server/lexical.h"
#include "language_server/media.h"
#include "language_server/name_patterns.h"
#include "script/characters.h"
#include "text/tag_table.h"

namespace emaki::lsp {
namespace {

bool may_be_name(std::string_view text) {
    constexpr std::size_t kLongest = 100;
    return text.size() <= kLongest && std::ranges::all_of(text, [](char byte) {
               return is_word_byte(byte) || byte == '.' || byte == ' ' || byte == '-';
           });
}

}  // namespace

void CodeReader::expect(NameKind kind, Symbol symbol, std::string_view name, Symbol fallback) {
    out_.expect(kind, symbol, joined(reported_at_.empty() ? name : reported_at_, name), fallback);
}

void CodeReader::dialogue(std::string_view body, std::string_view at, bool must_exist) {
    const ScopedValue reported(reported_at_, at);
    markup(body, must_exist && !out_.grammar.has_unknown_text);
    percent_fields(body);
}

/// `%(gold)d`, which dialogue has beside `[gold]`.
void CodeReader::percent_fields(std::string_view body) {
    for (std::size_t at = body.find('%'); at != std::string_view::npos; at = body.find('%', at + 2)) {
        const std::size_t end = end_of_word(body, at + 2);
        if (body.substr(at).starts_with("%(") && body.substr(end).starts_with(')'))
            loose_code(body.substr(at + 2, end - at - 2), false);
    }
}

void CodeReader::pattern(std::string_view text, std::string_view at, Meaning meaning) {
    if (meaning == Meaning::text || meaning == Meaning::plain) return;
    if (std::string made = pattern_of(text); !made.empty())
        out_.passage.patterns.push_back({out_.span_of(at), std::move(made), meaning});
}

/// `SetVariable` means the store's even in a screen that has a local of that name, and `SetScreenVariable` never does.
void CodeReader::variable_name(std::string_view body, Meaning meaning) {
    out_.fact(Kind::excused, last_part(out_.file.mangled(body)));
    const std::size_t first = out_.passage.occurrences.size();
    loose_code(body, false);
    if (meaning == Meaning::variable) return keep_global(first);
    for (Occurrence& one : std::span(out_.passage.occurrences).subspan(first)) {
        const std::string_view name = out_.stock.symbols.name(one.symbol);
        if (name == out_.file.mangled(body.substr(0, body.find('.'))))
            one.symbol = out_.symbol(Kind::screen_variable, name);
    }
}

void CodeReader::string(std::string_view body, StringUse use) {
    pattern(body, body, use.meaning);
    meant_string(body, use);
}

void CodeReader::meant_string(std::string_view body, StringUse use) {
    if (body.empty()) return;
    const std::string name = out_.file.mangled(body);
    const auto named = [&](NameKind kind, Symbol symbol, Symbol fallback = 0) {
        if (use.must_exist) expect(kind, symbol, body, fallback);
    };
    switch (use.meaning) {
        case Meaning::text:
            return markup(body, use.must_exist);
        case Meaning::label:
            if (!body.starts_with('.')) return named(NameKind::label, out_.label(name, body));
            out_.use(Kind::label, name, body.substr(1));
            return;
        case Meaning::screen:
            return named(NameKind::screen, out_.use(Kind::screen, name, body));
        case Meaning::menu: {
            const Symbol label = out_.symbol(Kind::label, name);
            return named(NameKind::menu, out_.use(Kind::screen, name, body, label), label);
        }
        case Meaning::shown_image:
            // With `what`, the name is only a tag to hide it by.
            out_.fact(Kind::tag, name.substr(0, name.find(' ')));
            return displayable(body, false);
        case Meaning::displayable:
            return displayable(body, use.must_exist && needs_files);
        case Meaning::tag:
            out_.use(Kind::tag, name, body);
            return;
        case Meaning::sound:
            out_.attempt(use.must_exist ? joined(reported_at_, body) : "", "bad_sound", [&] {
                const TrackName track = parse_track_name(body);
                if (!track.silence && !track.file.empty())
                    file(Kind::sound, track.file, body, use.must_exist && needs_files);
            });
            return;
        case Meaning::file:
        case Meaning::font:
            return file(Kind::file, body, body, false);
        case Meaning::style:
            return named(NameKind::style, out_.use(Kind::style, name, body));
        case Meaning::style_prefix:
            return out_.fact(Kind::style_prefix, name);
        case Meaning::variable:
        case Meaning::screen_variable:
            return variable_name(body, use.meaning);
        case Meaning::code:
            return loose_code(body, false);
        case Meaning::new_image:
            out_.image(body, true);
            out_.passage.definitions.back().detail = "...";
            return;
        case Meaning::new_screen:
            out_.define(Sort::screen, Kind::screen, name, body);
            return;
        case Meaning::new_style:
            out_.define(Sort::style, Kind::style, name, body);
            return;
        case Meaning::layer:
        case Meaning::channel:
            return out_.fact(use.meaning == Meaning::layer ? Kind::layer : Kind::channel, name);
        case Meaning::plain:
            return;
        case Meaning::unknown:
            break;
    }
    if (const Kind kind = medium_of(body); kind != Kind::none && body.find('[') == std::string_view::npos)
        return file(kind, body, body, false);
    if (!may_be_name(body)) return markup(body, false);
    out_.passage.facts.push_back(out_.use(Kind::string, name, body));
}

void CodeReader::file(Kind kind, std::string_view name, std::string_view body, bool must_exist) {
    const Symbol symbol = out_.use(kind, name, body);
    if (must_exist) expect(NameKind::file, symbol, body);
}

void CodeReader::displayable(std::string_view body, bool must_exist) {
    if (body.starts_with('#') || is_op_string(body) || without_outer_spaces(body).empty()) return;
    const bool is_dynamic = body.find_first_of("[%{") != std::string_view::npos;
    if (is_dynamic) markup(body, false);
    if (body.find_first_of("./:") != std::string_view::npos) {
        if (!is_dynamic) file(Kind::picture, body, body, must_exist && body.find(':') == std::string_view::npos);
        return;
    }
    const Symbol image = out_.image(body);
    if (must_exist && !is_dynamic && !parse_color(body)) expect(NameKind::image, image, body);
}

/// Python in a string, where only the author knows whether it is meant to run.
void CodeReader::loose_code(std::string_view source, bool must_exist) {
    source = without_outer_spaces(source);
    if (source.empty()) return;
    if (end_of_word(source, 0) == source.size() && !is_digit_byte(source[0])) {
        const Symbol symbol = out_.use(Kind::variable, out_.file.mangled(source), source);
        if (must_exist && !source.starts_with('_'))
            expect(NameKind::variable, symbol, source,
                   out_.symbol(Kind::variable, "interpolate." + std::string(source)));
        return;
    }
    // Spaces in the place of backslashes keep the offsets.
    Code code{std::string(source), out_.file.place_of(source.data())};
    std::ranges::replace(code.text, '\\', ' ');
    expression(code, {.is_checked = false});
}

void CodeReader::markup(std::string_view body, bool must_exist) {
    each_markup(body, [&](std::string_view piece) {
        const std::string_view inside = piece.substr(1, piece.size() - 2);
        if (piece.front() == '{') return tag(inside, must_exist);
        int depth = 0;
        const auto end = std::ranges::find_if(inside, [&](char byte) {
            depth += static_cast<int>(is_opening_bracket(byte)) - static_cast<int>(is_closing_bracket(byte));
            return depth == 0 && (byte == '!' || byte == ':');
        });
        const std::string_view source(inside.begin(), end);
        loose_code(source.substr(0, source.size() - (source.ends_with('=') ? 1 : 0)), must_exist);
    });
}

void CodeReader::tag(std::string_view inside, bool must_exist) {
    const TextTag tag = split_text_tag(inside);
    if (tag.closing || !tag.argument) return;
    const std::string_view argument = *tag.argument;
    const TagKind kind = tag_kind(tag.name);
    if (argument.find_first_of("[%") != std::string_view::npos) {
        if (kind == TagKind::kLink) out_.fact(Kind::computed, argument.starts_with("show") ? "screen" : "label");
        const std::string_view name = argument.substr(argument.find(':') + 1);
        if (kind == TagKind::kLink || kind == TagKind::kImage || kind == TagKind::kStyle)
            pattern(name, name,
                    kind == TagKind::kLink    ? Meaning::menu
                    : kind == TagKind::kImage ? Meaning::displayable
                                              : Meaning::style);
        return markup(argument, must_exist);
    }
    if (kind == TagKind::kStyle) string(argument, {Meaning::style, must_exist});
    if (kind == TagKind::kImage) string(argument, {Meaning::displayable, must_exist});
    if (kind == TagKind::kFont) string(argument, {Meaning::font});
    if (kind != TagKind::kLink) return;
    const std::size_t colon = argument.find(':');
    const std::string_view protocol = argument.substr(0, colon);
    const std::string_view target = argument.substr(colon + 1);
    if (colon == std::string_view::npos) return string(target, {Meaning::label});
    if (protocol == "jump" || protocol.starts_with("call")) return string(target, {Meaning::label, must_exist});
    if (protocol.starts_with("show"))
        return string(target, {protocol == "show" ? Meaning::screen : Meaning::menu, must_exist});
    string(target, {});
}

void CodeReader::check_text(std::string_view text, std::string_view at, std::string_view earlier) {
    const Grammar& grammar = out_.grammar;
    if (grammar.has_unknown_text || text.find_first_of("[{") == std::string_view::npos) return;
    const bool has_good_fields = out_.attempt(at, "interpolation", [&] {
        for (const std::string_view field : Interpolator::fields_of(text)) {
            if (field.empty() || end_of_word(field, 0) != field.size()) Interpolator::compile_field(field);
        }
    });
    if (!has_good_fields || text.find('{') == std::string_view::npos) return;
    TagReading tags = read_tags(text, earlier, grammar.text_tags, grammar.self_closing_text_tags);
    if (tags.problem) out_.report(at, std::move(*tags.problem));
    for (const TextToken& token : tags.tokens) {
        if (token.kind != TextToken::Kind::kTag || token.text.find_first_of("[%") != std::string::npos) continue;
        const TextTag tag = split_text_tag(token.text);
        if (!tag.closing && !tag.name.empty() && !grammar.text_tags.contains(tag.name) &&
            !grammar.self_closing_text_tags.contains(tag.name))
            out_.attempt(at, codes::kTextTag, [&] { check_tag_argument(token); });
    }
}

}  // namespace emaki::lsp
