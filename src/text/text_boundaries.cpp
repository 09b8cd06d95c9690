#include "text/text_boundaries.h"

#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <stdexcept>

namespace emaki {
namespace {

constexpr std::uint32_t kFirstCombiningMark = 0x300;

void check(UErrorCode status) {
    if (U_FAILURE(status)) throw std::runtime_error(std::string("ICU failed: ") + u_errorName(status));
}

bool may_join_a_neighbour(std::uint32_t code) {
    if (code < kFirstCombiningMark) return false;
    const int kind = u_getIntPropertyValue(static_cast<UChar32>(code), UCHAR_GRAPHEME_CLUSTER_BREAK);
    return kind != U_GCB_OTHER && kind != U_GCB_LV && kind != U_GCB_LVT;
}

bool may_reverse_text(std::uint32_t code) {
    constexpr std::uint32_t kReversing = U_MASK(U_RIGHT_TO_LEFT) | U_MASK(U_RIGHT_TO_LEFT_ARABIC) |
                                         U_MASK(U_RIGHT_TO_LEFT_EMBEDDING) | U_MASK(U_RIGHT_TO_LEFT_OVERRIDE) |
                                         U_MASK(U_RIGHT_TO_LEFT_ISOLATE);
    return code >= kFirstCombiningMark && (U_MASK(u_charDirection(static_cast<UChar32>(code))) & kReversing);
}

bool is_hangul(std::uint32_t code) { return uscript_hasScript(static_cast<UChar32>(code), USCRIPT_HANGUL); }

UBiDiLevel paragraph_level(ReadingOrder order) {
    switch (order) {
        case ReadingOrder::kLtr:
            return 0;
        case ReadingOrder::kRtl:
            return 1;
        case ReadingOrder::kWeakRtl:
            return UBIDI_DEFAULT_RTL;
        default:
            return UBIDI_DEFAULT_LTR;
    }
}

/// Ruby and its base stay on one line.
bool splits_ruby(const StyledText& text, int letter) {
    const auto ruby = std::ranges::upper_bound(text.rubies, letter, {}, [](const Ruby& one) { return one.top.end; });
    return ruby != text.rubies.end() && ruby->base.begin < letter;
}

}  // namespace

void TextBoundaries::encode(const StyledText& text, LetterRange paragraph, bool with_ruby) {
    utf16_.clear();
    letter_at_.clear();
    for (int letter = paragraph.begin; letter < paragraph.end; ++letter) {
        if (!with_ruby && text.is_ruby(letter)) continue;
        const std::uint32_t code = text.codes[letter];
        if (!U_IS_BMP(code)) utf16_ += U16_LEAD(code);
        utf16_ += U_IS_BMP(code) ? static_cast<char16_t>(code) : U16_TRAIL(code);
        while (letter_at_.size() < utf16_.size()) letter_at_.push_back(letter);
    }
    letter_at_.push_back(paragraph.end);
}

UBreakIterator* TextBoundaries::started(BreakIterator& iterator, UBreakIteratorType type, const char* locale) {
    UErrorCode status = U_ZERO_ERROR;
    if (!iterator) iterator.reset(ubrk_open(type, locale, nullptr, 0, &status));
    check(status);
    ubrk_setText(iterator.get(), utf16_.data(), static_cast<int>(utf16_.size()), &status);
    check(status);
    return iterator.get();
}

bool TextBoundaries::set_levels(StyledText& text, ReadingOrder order) {
    if (!bidi_) bidi_.reset(ubidi_open());
    UErrorCode status = U_ZERO_ERROR;
    ubidi_setPara(bidi_.get(), utf16_.data(), static_cast<int>(utf16_.size()), paragraph_level(order), nullptr,
                  &status);
    const UBiDiLevel* levels = ubidi_getLevels(bidi_.get(), &status);
    check(status);
    for (std::size_t at = 0; at < utf16_.size(); ++at) text.letters[letter_at_[at]].bidi_level = levels[at];
    return ubidi_getParaLevel(bidi_.get()) % 2 == 1;
}

bool TextBoundaries::analyse(StyledText& text, LetterRange paragraph, ReadingOrder order) {
    const std::span codes(text.codes.data() + paragraph.begin, text.codes.data() + paragraph.end);
    const bool has_clusters = std::ranges::any_of(codes, may_join_a_neighbour);
    const bool needs_bidi =
        order == ReadingOrder::kRtl || order == ReadingOrder::kWeakRtl || std::ranges::any_of(codes, may_reverse_text);
    if (codes.empty() || !(has_clusters || needs_bidi)) return false;
    encode(text, paragraph, /*with_ruby=*/true);
    if (has_clusters) {
        UBreakIterator* graphemes = started(graphemes_, UBRK_CHARACTER, "");
        for (int start = 0, end = 0; (end = ubrk_next(graphemes)) != UBRK_DONE; start = end) {
            for (int letter = letter_at_[start] + 1; letter < letter_at_[end]; ++letter) {
                text.letters[letter].continues = text.letters[letter].kind == Letter::Kind::kCharacter &&
                                                 text.letters[letter - 1].kind == Letter::Kind::kCharacter;
            }
        }
    }
    return needs_bidi && set_levels(text, order);
}

std::span<const int> TextBoundaries::line_starts(const StyledText& text, LetterRange paragraph,
                                                 BreakLanguage language) {
    line_starts_.clear();
    const auto offer = [&](int letter) {
        if (!text.letters[letter].continues && !splits_ruby(text, letter)) line_starts_.push_back(letter);
    };
    if (language == BreakLanguage::kWestern || language == BreakLanguage::kAnywhere) {
        for (int letter = paragraph.begin + 1; letter < paragraph.end; ++letter) {
            const bool allowed = language == BreakLanguage::kAnywhere || text.is_blank(letter - 1);
            if (allowed && !text.is_blank(letter)) offer(letter);
        }
        return line_starts_;
    }
    constexpr std::array kLocales{"", "ja@lb=strict", "ja@lb=normal", "ja@lb=loose"};  // As BreakLanguage is ordered.
    const bool korean = language == BreakLanguage::kKoreanWithSpaces;
    const auto rules = korean ? 0 : static_cast<std::size_t>(language);
    encode(text, paragraph, /*with_ruby=*/false);
    UBreakIterator* lines = started(lines_.at(rules), UBRK_LINE, kLocales.at(rules));
    for (int at = ubrk_next(lines); at != UBRK_DONE && letter_at_[at] < paragraph.end; at = ubrk_next(lines)) {
        const int letter = letter_at_[at];
        const bool within_korean_word = korean && is_hangul(text.codes[letter]) && !text.is_blank(letter - 1);
        if (!within_korean_word) offer(letter);
    }
    return line_starts_;
}

}  // namespace emaki
