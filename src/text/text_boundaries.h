#pragma once

#include <unicode/ubidi.h>
#include <unicode/ubrk.h>

#include <array>
#include <string>

#include "base/c_pointer.h"
#include "text/styled_text.h"

namespace emaki {

/// What Unicode's rules say of a paragraph, by ICU. Each part of ICU starts when a text first needs it.
class TextBoundaries {
public:
    /// Sets each letter's `continues` and `bidi_level`. Returns whether the paragraph reads from the right.
    bool analyse(StyledText& text, LetterRange paragraph, ReadingOrder order);

    /// The letters that may start a line, in order, without the paragraph's first. Valid until the next call.
    std::span<const int> line_starts(const StyledText& text, LetterRange paragraph, BreakLanguage language);

private:
    using BreakIterator = CPointer<UBreakIterator, ubrk_close>;

    void encode(const StyledText& text, LetterRange paragraph, bool with_ruby);
    UBreakIterator* started(BreakIterator& iterator, UBreakIteratorType type, const char* locale);
    bool set_levels(StyledText& text, ReadingOrder order);

    std::u16string utf16_;
    std::vector<int> letter_at_;  // by UTF-16 offset, and one past the end
    std::vector<int> line_starts_;
    BreakIterator graphemes_;
    std::array<BreakIterator, 4> lines_;
    CPointer<UBiDi, ubidi_close> bidi_;
};

}  // namespace emaki
