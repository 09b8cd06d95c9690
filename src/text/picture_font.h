#pragma once

#include <map>
#include <string>

#include "text/glyph.h"

namespace emaki {

/// A font whose letters are cut from pictures. Its measures are pixels of those pictures, which are canvas units.
struct PictureFont {
    struct Letter {
        float advance = 0;
        GlyphBitmap bitmap;  ///< Its white takes the text's colour.
    };

    std::string name;
    /// These three only choose among the fonts of one name.
    float size = 0;
    bool bold = false;
    bool italic = false;

    float ascent = 0;
    float height = 0;
    std::map<std::uint32_t, Letter> letters;  ///< By code point, which is also the number of its glyph.
    std::map<std::pair<std::uint32_t, std::uint32_t>, float> kerns;
};

}  // namespace emaki
