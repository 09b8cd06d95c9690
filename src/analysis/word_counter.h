#pragma once

#include <unicode/ubrk.h>

#include <memory>
#include <string>

namespace emaki {

/// Splits at spaces, and by ICU's dictionaries in the scripts that have none.
class WordCounter {
public:
    int count(const std::string& markup);

private:
    int count_plain(std::string_view text);
    int count_by_dictionary(std::string_view text);

    std::unique_ptr<UBreakIterator, decltype(&ubrk_close)> breaker_{nullptr, ubrk_close};
};

}  // namespace emaki
