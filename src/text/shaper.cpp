#include "text/shaper.h"

#include <unicode/uchar.h>

#include <algorithm>
#include <utility>

namespace emaki {
namespace {

constexpr std::uint32_t kEmojiSelector = 0xFE0F;
constexpr std::uint32_t kTextSelector = 0xFE0E;

hb_script_t script_of(std::uint32_t code) { return hb_unicode_script(hb_unicode_funcs_get_default(), code); }

bool is_kana(std::uint32_t code) {
    const hb_script_t script = script_of(code);
    return script == HB_SCRIPT_HIRAGANA || script == HB_SCRIPT_KATAKANA;
}

bool stands_alone(std::uint32_t code) {
    constexpr std::uint32_t kFirstCombiningMark = 0x300;
    constexpr std::array kScripts{HB_SCRIPT_COMMON,   HB_SCRIPT_LATIN,  HB_SCRIPT_CYRILLIC,
                                  HB_SCRIPT_GREEK,    HB_SCRIPT_HAN,    HB_SCRIPT_HIRAGANA,
                                  HB_SCRIPT_KATAKANA, HB_SCRIPT_HANGUL, HB_SCRIPT_UNKNOWN};
    return code < kFirstCombiningMark || std::ranges::find(kScripts, script_of(code)) != kScripts.end();
}

bool is_invisible(std::uint32_t code) {
    if (code >= ' ' && code <= '~') return false;
    const auto character = static_cast<UChar32>(code);
    return u_charType(character) == U_CONTROL_CHAR ||
           u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

bool is_emoji(std::span<const std::uint32_t> cluster) {
    if (cluster.size() > 1 && cluster[1] == kTextSelector) return false;
    return (cluster.size() > 1 && cluster[1] == kEmojiSelector) ||
           u_hasBinaryProperty(static_cast<UChar32>(cluster[0]), UCHAR_EMOJI_PRESENTATION);
}

/// The font that gives a group's lines their height: the one for plain letters.
std::string_view main_font_of(std::span<const FontRange> group) {
    std::string_view font = kDefaultFont;
    for (const FontRange& range : group) {
        if (range.font.empty()) continue;
        font = range.font;
        if (range.first <= 'a' && range.last >= 'a') break;
    }
    return font;
}

}  // namespace

void Shaper::start(StyledText& text, bool vertical_lines) {
    vertical_lines_ = vertical_lines;
    has_kana_.reset();
    glyphs_.clear();
    fonts_.trim();
    for (TextLook& look : text.looks) {
        const auto group = fonts_.group(look.font.name);
        look.sized = &fonts_.sized(group.empty() ? look.font.name : main_font_of(group), look.font);
    }
}

/// Remaps `code` if the group says so.
SizedFont& Shaper::group_font(const FontRequest& request, std::span<const FontRange> group, std::uint32_t& code) {
    const std::uint32_t written = code;
    std::string_view font;
    bool remapped = false;
    for (const FontRange& range : group) {
        if (written < range.first || written > range.last) continue;
        if (range.target && !remapped && (font.empty() || range.font.empty())) {
            code = *range.target + (range.target_increment ? written - range.first : 0);
            remapped = true;
        }
        if (font.empty()) font = range.font;
    }
    return fonts_.sized(font.empty() ? main_font_of(group) : font, request);
}

SizedFont& Shaper::covering_font(SizedFont& wanted, const StyledText& text, LetterRange cluster) {
    const std::span codes(text.codes.data() + cluster.begin, text.codes.data() + cluster.end);
    const auto missing = std::ranges::find_if(
        codes, [&](std::uint32_t code) { return wanted.character(code).glyph == 0 && !is_invisible(code); });
    // The game's own font wins even for an emoji, unless the text asks for the coloured form.
    const bool asks_for_color = codes.size() > 1 && is_emoji(codes) && !wanted.character(codes[0]).colored;
    if (missing == codes.end() && !asks_for_color) return wanted;
    const std::uint32_t code = missing == codes.end() ? codes[0] : *missing;
    if (!has_kana_) has_kana_ = std::ranges::any_of(text.codes, is_kana);
    // Han characters have regional forms, and kana are the sign of Japanese.
    const std::string_view language = is_emoji(codes) ? kEmojiLanguage : *has_kana_ ? "ja" : "";
    SizedFont* other = fonts_.fallback(code, language, text.look_of(cluster.begin).font);
    return other && other->character(codes[0]).glyph != 0 ? *other : wanted;
}

void Shaper::add_glyph(Letter& letter, const TextLook& look, const SizedFont& font, const GlyphMetrics& glyph,
                       Vec2 offset) {
    if (!glyph.has_ink) return;
    GlyphKey key = font.key();
    key.glyph = glyph.glyph;
    if (glyph.colored) key.flags = GlyphKey::kColored;
    if (look.vertical != vertical_lines_) key.flags |= look.vertical ? GlyphKey::kTurnedLeft : GlyphKey::kTurnedRight;
    if (letter.glyph_count++ == 0) letter.first_glyph = static_cast<int>(glyphs_.size());
    glyphs_.push_back({key, offset});
}

void Shaper::shape(StyledText& text, LetterRange paragraph) {
    Run run;
    const SizedFont* previous_font = nullptr;  // Null unless the letter before can be kerned with this one.
    std::uint32_t previous_glyph = 0;
    std::span<const FontRange> group;
    int look_index = -1;
    for (int begin = paragraph.begin, end = begin; begin < paragraph.end; begin = end) {
        for (++end; text.letters[end].continues;) ++end;
        Letter& letter = text.letters[begin];
        const TextLook& look = text.looks[letter.look];
        const bool new_look = std::exchange(look_index, letter.look) != letter.look;
        const SizedFont* kerned_font = std::exchange(previous_font, nullptr);
        if (new_look) group = fonts_.group(look.font.name);
        std::uint32_t& code = text.codes[begin];
        const bool alone = end == begin + 1;
        if (letter.kind != Letter::Kind::kCharacter || (alone && is_invisible(code))) continue;

        SizedFont* font = group.empty() ? look.sized : &group_font(look.font, group, code);
        if (!alone || font->character(code).glyph == 0) font = &covering_font(*font, text, {begin, end});
        if (alone && letter.bidi_level % 2 == 0 && !look.vertical && look.features.empty() && stands_alone(code)) {
            const GlyphMetrics& glyph = font->character(code);
            if (kerned_font == font && !new_look) {
                const float kerning = font->kerning(previous_glyph, glyph.glyph);
                text.letters[begin - 1].advance += kerning;
                text.letters[begin - 1].overhang -= kerning;
            }
            letter.advance = glyph.advance + look.kerning;
            letter.overhang = std::max(0.0F, -glyph.right_bearing);
            letter.clearance = std::max(0.0F, glyph.right_bearing);
            add_glyph(letter, look, *font, glyph, {});
            previous_font = font;
            previous_glyph = glyph.glyph;
            continue;
        }

        const hb_script_t script = script_of(code);
        const bool any_script = script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED;
        if (run.font != font || run.letters.end != begin || new_look ||
            text.letters[run.letters.begin].bidi_level != letter.bidi_level ||
            !(any_script || run.script == script || run.script == HB_SCRIPT_COMMON)) {
            set_run(text, run, paragraph);
            run = {{begin, end}, font};
        }
        run.letters.end = end;
        if (!any_script) run.script = script;
    }
    set_run(text, run, paragraph);
}

void Shaper::set_run(StyledText& text, const Run& run, LetterRange paragraph) {
    if (!run.font) return;
    const TextLook& look = text.look_of(run.letters.begin);
    const bool backward = text.letters[run.letters.begin].bidi_level % 2 == 1;
    hb_buffer_t* buffer = buffer_.get();
    hb_buffer_clear_contents(buffer);
    // With the whole paragraph as context, letters join across a tag.
    hb_buffer_add_codepoints(buffer, text.codes.data() + paragraph.begin, paragraph.end - paragraph.begin,
                             run.letters.begin - paragraph.begin, run.letters.end - run.letters.begin);
    hb_buffer_set_direction(buffer, look.vertical ? HB_DIRECTION_TTB : backward ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, run.script);
    features_.clear();
    for (const FontSetting& feature : look.features) {
        const auto value = static_cast<std::uint32_t>(std::clamp(feature.value, 0.0F, 255.0F));
        features_.push_back({hb_tag_from_string(feature.name.c_str(), -1), value, 0, HB_FEATURE_GLOBAL_END});
    }
    hb_shape(run.font->harfbuzz(), buffer, features_.data(), features_.size());

    for (int letter = run.letters.begin + 1; letter < run.letters.end; ++letter) text.letters[letter].continues = true;
    unsigned count = 0;
    const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer, nullptr);
    const float middle = look.sized->height() / 2 - look.sized->ascent();
    for (unsigned i = 0; i < count; ++i) {
        Letter& letter = text.letters[paragraph.begin + infos[i].cluster];
        const Vec2 shift{positions[i].x_offset / 64.0F, -positions[i].y_offset / 64.0F};
        const Vec2 offset = look.vertical ? Vec2{shift.y, middle - shift.x} : shift;
        add_glyph(letter, look, *run.font, run.font->glyph(infos[i].codepoint), offset + Vec2{letter.advance, 0});
        letter.continues = false;
        letter.advance += (look.vertical ? -positions[i].y_advance : positions[i].x_advance) / 64.0F;
        if (i + 1 == count || infos[i + 1].cluster != infos[i].cluster) letter.advance += look.kerning;
    }
}

}  // namespace emaki
