#include "text/text_style.h"

#include <fmt/core.h>

#include <initializer_list>
#include <utility>

#include "base/errors.h"
#include "base/nearest_name.h"

namespace emaki {
namespace {

template <class Value>
Value choose(std::string_view property, std::string_view name,
             std::initializer_list<std::pair<std::string_view, Value>> choices) {
    for (const auto& [spelling, value] : choices) {
        if (spelling == name) return value;
    }
    std::vector<std::string> known;
    for (const auto& choice : choices) known.emplace_back(choice.first);
    throw GameError(fmt::format("'{}' is not a value of the {} property.{}", name, property, suggestion(name, known)));
}

}  // namespace

LineFitting parse_line_fitting(std::string_view name) {
    using enum LineFitting;
    return choose<LineFitting>("layout", name,
                               {{"tex", kTex}, {"subtitle", kSubtitle}, {"greedy", kGreedy}, {"nobreak", kNoBreak}});
}

BreakLanguage parse_break_language(std::string_view name) {
    using enum BreakLanguage;
    return choose<BreakLanguage>("language", name,
                                 {{"unicode", kUnicode},
                                  {"eastasian", kUnicode},
                                  {"thaic90", kUnicode},
                                  {"japanese-strict", kJapaneseStrict},
                                  {"japanese-normal", kJapaneseNormal},
                                  {"japanese-loose", kJapaneseLoose},
                                  {"korean-with-spaces", kKoreanWithSpaces},
                                  {"western", kWestern},
                                  {"anywhere", kAnywhere}});
}

FontHinting parse_font_hinting(std::string_view name) {
    using enum FontHinting;
    return choose<FontHinting>("hinting", name,
                               {{"auto", kAuto}, {"auto-light", kAutoLight}, {"bytecode", kBytecode}, {"none", kNone}});
}

ReadingOrder parse_reading_order(std::string_view name) {
    using enum ReadingOrder;
    return choose<ReadingOrder>("reading_order", name,
                                {{"ltr", kLtr}, {"rtl", kRtl}, {"wltr", kWeakLtr}, {"wrtl", kWeakRtl}});
}

}  // namespace emaki
