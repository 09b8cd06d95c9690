#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "image/formats/formats.h"

namespace emaki {
namespace {

constexpr std::string_view kSpace = " \t\r\n";
constexpr std::size_t kNowhere = std::string_view::npos;

std::string_view skip(std::string_view text, std::string_view letters) {
    return text.substr(std::min(text.find_first_not_of(letters), text.size()));
}

/// The text after "<svg", which a comment before it may mention too.
std::string_view root_tag(std::string_view text) {
    for (std::size_t at = text.find('<'); at != kNowhere; at = text.find('<', at + 1)) {
        if (text.substr(at).starts_with("<svg")) return text.substr(at + 4);
        if (text.substr(at).starts_with("<!--") && (at = text.find("-->", at)) == kNowhere) break;
    }
    return {};
}

std::string_view attribute(std::string_view tag, std::string_view wanted) {
    while (true) {
        tag = skip(tag, kSpace);
        const std::size_t open = tag.find_first_of("\"'>");
        if (open == kNowhere) throw ImageError("the file is cut short");
        if (tag[open] == '>') return {};
        const std::size_t close = tag.find(tag[open], open + 1);
        if (close == kNowhere) throw ImageError("the file is cut short");
        if (tag.substr(0, tag.find_first_of("= \t\r\n")) == wanted) return tag.substr(open + 1, close - open - 1);
        tag.remove_prefix(close + 1);
    }
}

/// 0 if there is none.
double take_number(std::string_view& text) {
    text = skip(text, " \t\r\n,+");
    double number = 0;
    text.remove_prefix(fast_float::from_chars(text.data(), text.data() + text.size(), number).ptr - text.data());
    return number;
}

/// At 96 dots an inch. 0 for a length that depends on something else, such as a percentage.
double pixels_in(std::string_view length) {
    constexpr std::array<std::pair<std::string_view, double>, 7> kUnits{
        {{"", 1}, {"px", 1}, {"pt", 96 / 72.0}, {"pc", 16}, {"in", 96}, {"cm", 96 / 2.54}, {"mm", 96 / 25.4}}};
    const double number = take_number(length);
    for (const auto& [unit, pixels] : kUnits) {
        if (unit == skip(length, kSpace)) return number * pixels;
    }
    return 0;
}

}  // namespace

bool is_svg(std::string_view bytes) {
    return skip(bytes, "\xEF\xBB\xBF \t\r\n").starts_with('<') && !root_tag(bytes).empty();
}

PixelSize measure_svg(std::string_view bytes) {
    const std::string_view tag = root_tag(bytes);
    std::string_view view_box = attribute(tag, "viewBox");
    std::array<double, 4> box{};
    for (double& number : box) number = take_number(view_box);
    double width = pixels_in(attribute(tag, "width"));
    double height = pixels_in(attribute(tag, "height"));
    if (width == 0) width = box[2];
    if (height == 0) height = box[3];
    if (width == 0 || height == 0) throw ImageError("an SVG file needs a width and a height, or a viewBox");
    // A length in millimetres is often a hair above the whole number of pixels that was meant.
    return checked_size(std::ceil(width - 0.01), std::ceil(height - 0.01));
}

}  // namespace emaki
