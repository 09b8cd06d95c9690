#include "scene/text_styles.h"

#include "scene/stage.h"

namespace emaki {
namespace {

Vec2 pair_at(const Value& items, int first) {
    return {static_cast<float>(items[first].number()), static_cast<float>(items[first + 1].number())};
}

std::vector<FontSetting> font_settings(const Value& dict) {
    std::vector<FontSetting> settings;
    for (const Value& entry : dict.items()) {
        settings.push_back({std::string(entry[0].text()), static_cast<float>(entry[1].number())});
    }
    return settings;
}

std::vector<TextOutline> read_outlines(const Value& outlines, const Value& shadows, const Value& shadow_color) {
    std::vector<TextOutline> all;
    const Color shade = shadow_color.is_none() ? Color() : shadow_color.color();
    if (shadows[0].is_number()) {
        all.push_back({0, shade, pair_at(shadows, 0)});
    } else {
        for (const Value& shadow : shadows.items()) all.push_back({0, shade, pair_at(shadow, 0)});
    }
    for (const Value& outline : outlines.items()) {
        all.push_back({static_cast<float>(outline[0].number()), to_color(outline[1]), pair_at(outline, 2)});
    }
    return all;
}

}  // namespace

TextStyle read_text_style(Stage& stage, const std::function<const Value&(Prop)>& get) {
    const auto number = [&](Prop prop, float otherwise = 0) { return static_cast<float>(get(prop).number(otherwise)); };
    const auto named = [&](Prop prop) { return get(prop).is(Value::Type::kString); };
    TextStyle style;
    if (!get(Prop::font).is_none()) {
        style.font =
            named(Prop::font) ? std::string(get(Prop::font).text()) : stage.hooks.text.font_name(get(Prop::font));
    }
    style.size = number(Prop::size, style.size);
    if (!get(Prop::color).is_none()) style.color = get(Prop::color).color();
    style.bold = get(Prop::bold).truthy();
    style.italic = get(Prop::italic).truthy();
    style.underline = get(Prop::underline).truthy();
    style.strikethrough = get(Prop::strikethrough).truthy();
    style.kerning = number(Prop::kerning);
    style.outlines = read_outlines(get(Prop::outlines), get(Prop::drop_shadow), get(Prop::drop_shadow_color));
    style.line_spacing = number(Prop::line_spacing);
    style.line_leading = number(Prop::line_leading);
    style.ruby_line_leading = number(Prop::ruby_line_leading);
    style.first_indent = number(Prop::first_indent);
    style.rest_indent = number(Prop::rest_indent);
    style.newline_indent = get(Prop::newline_indent).truthy();
    style.min_width = number(Prop::min_width);
    style.textalign = number(Prop::textalign);
    style.justify = get(Prop::justify).truthy();
    style.antialias = get(Prop::antialias).is_none() || get(Prop::antialias).truthy();
    style.vertical = get(Prop::vertical).truthy();
    if (named(Prop::layout)) style.layout = parse_line_fitting(get(Prop::layout).text());
    if (named(Prop::language)) style.language = parse_break_language(get(Prop::language).text());
    if (named(Prop::hinting)) style.hinting = parse_font_hinting(get(Prop::hinting).text());
    if (named(Prop::reading_order)) style.reading_order = parse_reading_order(get(Prop::reading_order).text());
    style.font_features = font_settings(get(Prop::font_features));
    style.axis = font_settings(get(Prop::axis));
    style.instance = get(Prop::instance).text();
    return style;
}

}  // namespace emaki
