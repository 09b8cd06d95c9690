#include "base/unicode.h"

#include <unicode/unorm2.h>
#include <unicode/ustring.h>

#include <algorithm>

#include "base/ascii.h"

namespace emaki {
namespace {

/// `fill(buffer, capacity, status)` returns the length that it needs, as ICU's functions do.
template <class String, class Fill>
String filled_by_icu(std::size_t likely_length, Fill fill) {
    String result(likely_length, 0);
    for (std::size_t capacity = 0; capacity < result.size();) {
        UErrorCode status = U_ZERO_ERROR;
        capacity = result.size();
        result.resize(std::max(fill(result.data(), static_cast<std::int32_t>(capacity), &status), 0));
    }
    return result;
}

template <class Map>
std::string mapped_by_icu(std::string_view text, Map map) {
    const std::u16string wide = to_utf16(text);
    return from_utf16(
        filled_by_icu<std::u16string>(wide.size(), [&](UChar* out, std::int32_t room, UErrorCode* status) {
            return map(out, room, wide.data(), static_cast<std::int32_t>(wide.size()), status);
        }));
}

bool is_all_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

}  // namespace

std::u16string to_utf16(std::string_view text) {
    return filled_by_icu<std::u16string>(text.size(), [&](UChar* out, std::int32_t room, UErrorCode* status) {
        std::int32_t length = 0;
        u_strFromUTF8WithSub(out, room, &length, text.data(), static_cast<std::int32_t>(text.size()), 0xFFFD, nullptr,
                             status);
        return length;
    });
}

std::string from_utf16(std::u16string_view text) {
    return filled_by_icu<std::string>(text.size() * 3, [&](char* out, std::int32_t room, UErrorCode* status) {
        std::int32_t length = 0;
        u_strToUTF8WithSub(out, room, &length, text.data(), static_cast<std::int32_t>(text.size()), 0xFFFD, nullptr,
                           status);
        return length;
    });
}

std::string folded_case(std::string_view text) {
    if (is_all_ascii(text)) return ascii_lower(text);
    return mapped_by_icu(text, [](UChar* out, auto room, const UChar* in, auto length, UErrorCode* status) {
        return u_strFoldCase(out, room, in, length, U_FOLD_CASE_DEFAULT, status);
    });
}

std::string lower_case(std::string_view text) {
    if (is_all_ascii(text)) return ascii_lower(text);
    return mapped_by_icu(text, [](UChar* out, auto room, const UChar* in, auto length, UErrorCode* status) {
        return u_strToLower(out, room, in, length, "", status);
    });
}

std::string composed(std::string_view text) {
    if (is_all_ascii(text)) return std::string(text);
    return mapped_by_icu(text, [](UChar* out, auto room, const UChar* in, auto length, UErrorCode* status) {
        return unorm2_normalize(unorm2_getNFCInstance(status), in, length, out, room, status);
    });
}

}  // namespace emaki
