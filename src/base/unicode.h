#pragma once

#include <string>
#include <string_view>

// Through ICU's C interface, which alone links with a library that another compiler has built.
namespace emaki {

/// Bytes that are not UTF-8 become U+FFFD.
std::u16string to_utf16(std::string_view text);
std::string from_utf16(std::u16string_view text);

/// For comparing UTF-8 texts without their letter case.
std::string folded_case(std::string_view text);
std::string lower_case(std::string_view text);
/// In Unicode's form NFC.
std::string composed(std::string_view text);

}  // namespace emaki
