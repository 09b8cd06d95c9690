#include "analysis/word_counter.h"

#include <algorithm>
#include <utility>

#include "base/errors.h"
#include "base/unicode.h"
#include "script/characters.h"
#include "text/markup.h"

namespace emaki {

int WordCounter::count(const std::string& markup) {
    if (markup.find('{') == std::string::npos) return count_plain(markup);
    try {
        return count_plain(plain_text(markup));
    } catch (const GameError&) {
        return count_plain(markup);
    }
}

int WordCounter::count_plain(std::string_view text) {
    // From U+0E00 on come the scripts that put no spaces between words. U+2000 to U+2FFF is punctuation.
    const auto may_lack_spaces = [](unsigned char byte) { return byte >= 0xE0 && byte != 0xE2; };
    if (std::ranges::any_of(text, may_lack_spaces)) return count_by_dictionary(text);
    int words = 0;
    bool counted = false;
    for (const char byte : text) {
        if (is_space_byte(byte)) counted = false;
        if (is_word_byte(byte) && !std::exchange(counted, true)) ++words;
    }
    return words;
}

int WordCounter::count_by_dictionary(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    if (!breaker_) breaker_.reset(ubrk_open(UBRK_WORD, "", nullptr, 0, &status));
    const std::u16string wide = to_utf16(text);
    ubrk_setText(breaker_.get(), wide.data(), static_cast<std::int32_t>(wide.size()), &status);
    int words = 0;
    while (ubrk_next(breaker_.get()) != UBRK_DONE)
        words += ubrk_getRuleStatus(breaker_.get()) != UBRK_WORD_NONE ? 1 : 0;
    return words;
}

}  // namespace emaki
