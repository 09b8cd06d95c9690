#include "text/typesetter.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/errors.h"
#include "base/log.h"
#include "text/line_fitter.h"
#include "text/line_placer.h"
#include "text/text_boundaries.h"

namespace emaki {
namespace {

constexpr float kMaxOutlineWidth = 500;

std::vector<TextOutline> checked_outlines(std::vector<TextOutline> outlines) {
    for (TextOutline& outline : outlines) {
        if (!(outline.width <= kMaxOutlineWidth)) {
            throw GameError(
                fmt::format("The outline width {} is over the limit of {}.", outline.width, kMaxOutlineWidth));
        }
        outline.width = std::max(0.0F, outline.width);
    }
    return outlines;
}

/// Along and across the lines.
OutlineMargins margins_for(std::span<const TextOutline> outlines, bool vertical) {
    OutlineMargins margins;
    for (const TextOutline& outline : outlines) {
        const Vec2 offset = vertical ? Vec2{outline.offset.y, -outline.offset.x} : outline.offset;
        for (const int axis : {0, 1}) {
            margins.before[axis] = std::max(margins.before[axis], std::ceil(outline.width - offset[axis]));
            margins.after[axis] = std::max(margins.after[axis], std::ceil(outline.width + offset[axis]));
        }
    }
    return margins;
}

void apply_aids(const ReadingAids& aids, StyledText& text) {
    for (TextLook& look : text.looks) {
        if (aids.size_factor != 1)
            look.font.size = std::clamp(std::round(look.font.size * aids.size_factor), 1.0F, Typesetter::kMaxFontSize);
        look.kerning += aids.kerning;
        if (aids.replace_font) look.font.name = aids.replace_font(look.font.name);
    }
}

TextStyle with_spaced_lines(TextStyle style, const ReadingAids& aids) {
    constexpr float kUsualLineHeight = 1.2F;
    style.line_spacing += std::round((aids.line_factor - 1) * kUsualLineHeight * style.size * aids.size_factor);
    return style;
}

}  // namespace

struct Typesetter::Workspaces {
    explicit Workspaces(FontCache& fonts) : log(fonts.log()), shaper(fonts) {}

    void add_paragraph(StyledText& text, LetterRange paragraph, const TextStyle& style, float width,
                       bool break_long_words) {
        const ReadingOrder order = style.vertical ? ReadingOrder::kLtr : style.reading_order;
        const bool right_to_left = boundaries.analyse(text, paragraph, order);
        shaper.shape(text, paragraph);
        float indent = paragraph.begin == 0 || style.newline_indent ? style.first_indent : style.rest_indent;
        int begin = paragraph.begin;
        const auto add_line = [&](int end, bool last) {
            LetterRange letters{begin, end};
            float length = measure_line(text, letters);
            if (!last) {
                letters = without_trailing_blanks(text, letters);
                if (letters.end < end) length = measure_line(text, letters);
            }
            lines.push_back({letters, end, last, right_to_left, indent, indent + length});
            begin = end;
            indent = style.rest_indent;
        };
        const LineRoom room{width - indent, width - style.rest_indent, break_long_words};
        for (const int start : fitter.wrap(text, paragraph, style, room)) add_line(start, false);
        add_line(paragraph.end, true);
    }

    Log& log;
    StyledText spare_text;
    Shaper shaper;
    TextBoundaries boundaries;
    LineFitter fitter{boundaries};
    std::vector<TextLine> lines;
};

Typesetter::Typesetter(FontLibrary& fonts) : workspaces_(std::make_unique<Workspaces>(*fonts.cache_)) {}

Typesetter::~Typesetter() = default;

TextLayout Typesetter::layout(std::span<const TextToken> tokens, const TextStyle& style, const TextOptions& options) {
    Workspaces& work = *workspaces_;
    TextLayout layout;
    if (!aids.high_contrast) layout.outlines = checked_outlines(style.outlines);
    StyledText text = std::move(work.spare_text);  // Taken out, since a hook may lay out other text meanwhile.
    apply_tags(tokens, style, options, text, layout);
    apply_aids(aids, text);

    const OutlineMargins margins = margins_for(layout.outlines, style.vertical);
    const float width = options.max_width - margins.before.x - margins.after.x;
    work.shaper.start(text, style.vertical);
    work.lines.clear();
    for (int begin = 0, end = 0; end < std::ssize(text.letters); ++end) {
        if (!text.letters[end].ends_paragraph()) continue;
        work.add_paragraph(text, {begin, end}, style, width, options.break_long_words);
        begin = end + 1;
    }
    layout.fits_unwrapped = std::ranges::all_of(
        work.lines, [](const TextLine& line) { return line.ends_paragraph && line.letters.end == line.end; });
    const auto spaced = aids.line_factor != 1 ? std::optional(with_spaced_lines(style, aids)) : std::nullopt;
    place_lines(text, work.lines, work.shaper, spaced ? *spaced : style, margins, options.carets, layout);
    work.spare_text = std::move(text);
    return layout;
}

TextLayout Typesetter::layout(std::string_view markup, const TextStyle& style, const TextOptions& options) {
    return layout(tokenize(markup), style, options);
}

}  // namespace emaki
