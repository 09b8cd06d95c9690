#pragma once

#include <span>
#include <vector>

#include "text/shaper.h"

namespace emaki {

struct TextLine {
    LetterRange letters;  ///< Those that show.
    int end = 0;          ///< Past the spaces that vanish at a wrap; the paragraph's end marker if `ends_paragraph`.
    bool ends_paragraph = false;
    bool right_to_left = false;
    float indent = 0;
    float width = 0;  ///< With the indent.
};

/// The room that outlines need around the letters.
struct OutlineMargins {
    Vec2 before;
    Vec2 after;
};

/// Stacks and aligns `lines`, and fills in what `layout` says of sizes and positions.
void place_lines(StyledText& text, std::span<const TextLine> lines, const Shaper& shaper, const TextStyle& style,
                 OutlineMargins margins, bool carets, TextLayout& layout);

}  // namespace emaki
