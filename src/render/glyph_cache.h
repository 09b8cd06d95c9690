#pragma once

#include <cstdint>
#include <list>
#include <unordered_map>

#include "render/atlas.h"
#include "text/glyph.h"

namespace emaki {

class FontLibrary;

/// Keeps glyphs' textures within a budget, dropping the least recently drawn first.
class GlyphCache {
public:
    struct Key {
        GlyphKey glyph;
        float scale = 1;
        bool padded = false;  ///< With a clear rim, so that its edges stay soft when it is filtered.

        bool operator==(const Key&) const = default;
    };

    struct Glyph {
        Glyph(const Key& name, Atlas& atlas, const GlyphBitmap& bitmap);

        Key key;
        Texture texture;
        Vec2 corner;  ///< From the pen, in texels.
        bool colored;
        std::uint64_t drawn_in = 0;
    };

    GlyphCache(Atlas& atlas, FontLibrary& fonts, std::size_t budget_bytes)
        : atlas_(atlas), fonts_(fonts), budget_bytes_(budget_bytes) {}

    Glyph& use(const Key& key);
    void end_frame();

private:
    struct KeyHash {
        std::size_t operator()(const Key& key) const {
            return std::hash<GlyphKey>{}(key.glyph) + std::bit_cast<std::uint32_t>(key.scale);
        }
    };

    Atlas& atlas_;
    FontLibrary& fonts_;
    std::size_t budget_bytes_;
    std::size_t bytes_ = 0;
    std::uint64_t frame_ = 1;
    std::list<Glyph> order_;  // Most recently drawn first.
    std::unordered_map<Key, std::list<Glyph>::iterator, KeyHash> by_key_;
};

}  // namespace emaki
