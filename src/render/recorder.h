#pragma once

#include <optional>
#include <vector>

#include "render/batch_writer.h"
#include "render/painter.h"
#include "render/placement.h"

namespace emaki {

class Canvas;
class GlyphCache;
class Texture;
class TextureCache;

/// The painter that fills a batch: it places, clips and tiles, so that the render thread gets only convex shapes.
class Recorder final : public Painter {
public:
    Recorder(TextureCache& textures, GlyphCache& glyphs, bool always_nearest)
        : textures_(textures), glyphs_(glyphs), always_nearest_(always_nearest) {}

    void begin(Batch& batch, const Canvas& canvas, Pixel background);
    void end();

    void picture(PictureHandle& picture, const Paint& paint) override;
    void picture(PictureHandle& picture, const Rect& source, const Rect& target, const Paint& paint) override;
    void pixels(const SurfacePtr& surface, const Rect& target, const Paint& paint) override;
    void solid(const Rect& box, Color color, const Paint& paint) override;
    void glyph(const GlyphKey& key, Vec2 pen, Color color, const Paint& paint) override;
    void push_clip(const Rect& box, const Affine& transform) override;
    void pop_clip() override;
    [[nodiscard]] Rect visible_bounds() const override;
    void begin_group(const Rect& bounds, const Paint& paint, const GroupEffect& effect) override;
    void next_layer() override;
    void end_group() override;

private:
    struct Group {
        Placement area;
        LayerMix mix;
        Pixel tint = 0;
        std::optional<ColorMatrix> matrix;
        int layers_to_come = 0;
        std::size_t outer_clips = 0;
        bool visible = false;
        std::optional<PlacedModel> model;
    };

    [[nodiscard]] bool shows(const Paint& paint) const { return paint.alpha > 0 && !clips_.back().box().empty(); }
    [[nodiscard]] bool is_opaque(const Paint& paint, const Placement& placement, Pixel tint) const;
    [[nodiscard]] Sampling sampling(const Placement& placement, const Paint& paint) const;
    void set_matrix(const Paint& paint);
    void begin_model(const Model& model, const Paint& paint);
    /// Draws a small texture texel for pixel, if that takes no more than one primitive.
    [[nodiscard]] bool stamp(const Texture& texture, Vec2 corner, Pixel tint, const Paint& paint);
    /// Draws `part` of a texture, and samples only within `limits`.
    void draw(Texture& texture, const Rect& part, const Rect& limits, const Placement& placement, Pixel tint,
              const Paint& paint);
    void draw_tile(Texture& texture, int tile, const Rect& part, const Rect& limits, const Placement& placement,
                   Look look);

    TextureCache& textures_;
    GlyphCache& glyphs_;
    bool always_nearest_;
    float scale_ = 1;
    BatchWriter writer_;
    std::vector<Clip> clips_;
    std::vector<Group> groups_;
    Polygon polygon_;  // Kept for its memory.
};

}  // namespace emaki
