#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/color.h"
#include "base/geometry.h"
#include "text/glyph.h"

namespace emaki {

struct TextOutline {
    float width = 0;  ///< 0 gives a plain shadow.
    Color color;
    Vec2 offset;

    bool operator==(const TextOutline&) const = default;
};

/// An OpenType feature ("liga", 0) or an axis of a variable font ("weight", 500).
struct FontSetting {
    std::string name;
    float value = 0;

    bool operator==(const FontSetting&) const = default;
};

/// The `layout` property.
enum class LineFitting : std::uint8_t { kTex, kSubtitle, kGreedy, kNoBreak };

/// The `language` property.
enum class BreakLanguage : std::uint8_t {
    kUnicode,
    kJapaneseStrict,
    kJapaneseNormal,
    kJapaneseLoose,
    kKoreanWithSpaces,
    kWestern,
    kAnywhere,
};

enum class ReadingOrder : std::uint8_t { kAuto, kLtr, kRtl, kWeakLtr, kWeakRtl };

/// The text style properties, under the manual's names. Lengths are in canvas units.
struct TextStyle {
    std::string font = "DejaVuSans.ttf";
    float size = 22;
    Color color{255, 255, 255, 255};
    bool bold = false;
    bool italic = false;
    bool underline = false;
    bool strikethrough = false;
    float kerning = 0;
    std::vector<TextOutline> outlines;  ///< Back to front.
    float line_spacing = 0;
    float line_leading = 0;
    float ruby_line_leading = 0;
    float first_indent = 0;
    float rest_indent = 0;
    bool newline_indent = false;
    float min_width = 0;
    float textalign = 0;
    bool justify = false;
    LineFitting layout = LineFitting::kTex;
    BreakLanguage language = BreakLanguage::kUnicode;
    bool antialias = true;
    FontHinting hinting = FontHinting::kAuto;
    bool vertical = false;
    ReadingOrder reading_order = ReadingOrder::kAuto;
    std::vector<FontSetting> font_features;
    std::vector<FontSetting> axis;
    std::string instance;

    bool operator==(const TextStyle&) const = default;
};

/// Each reads a property's value as scripts spell it, and throws GameError for an unknown one.
LineFitting parse_line_fitting(std::string_view name);
BreakLanguage parse_break_language(std::string_view name);
FontHinting parse_font_hinting(std::string_view name);
ReadingOrder parse_reading_order(std::string_view name);

}  // namespace emaki
