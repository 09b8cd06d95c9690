#include "text/folded_case.h"

#include <unicode/unistr.h>

namespace emaki {

std::string folded_case(std::string_view text) {
    std::string folded;
    return icu::UnicodeString::fromUTF8(text).foldCase().toUTF8String(folded);
}

}  // namespace emaki
