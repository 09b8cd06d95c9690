#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "base/color.h"
#include "render/batch.h"
#include "render/placement.h"

namespace emaki {

/// Encodes primitives, and takes back those that something opaque comes to cover. All is in pixels.
class BatchWriter {
public:
    void begin(Batch& batch, PixelSize size, Pixel background);

    /// Holds for what follows in this layer.
    void set_matrix(const std::optional<ColorMatrix>& matrix);
    [[nodiscard]] bool has_matrix() const { return matrix_.has_value(); }

    void sprite(SpriteId sprite, Vec2 corner, const Look& look) {
        // Field by field: a whole one built on the stack is read back before its halves have been stored.
        const std::uint32_t sr = look_index(look);
        Primitive& primitive = batch_->primitives.emplace_back();
        primitive.x = static_cast<std::int32_t>(corner.x * Primitive::kUnitsPerPixel);
        primitive.y = static_cast<std::int32_t>(corner.y * Primitive::kUnitsPerPixel);
        primitive.sr = sr;
        primitive.sprite = sprite;
    }
    /// `limits` are the sprite's texels that may be sampled.
    void shape(SpriteId sprite, const Polygon& polygon, const Affine& to_texels, const Rect& limits, const Look& look);

    /// Call before writing something opaque that fills `box`.
    void hide_behind(const Rect& box);
    /// If an opaque colour fills the whole batch, makes it the background and returns true.
    [[nodiscard]] bool paint_background(const Rect& box, Pixel color);
    [[nodiscard]] std::size_t position() const { return batch_->primitives.size(); }
    /// What was written since `begin` lies in `box`, and may be hidden later.
    void mark_hideable(std::size_t begin, const Rect& box);

    void begin_group(const Rect& box, bool for_model);
    void next_layer();
    /// Draws the part of the group's layers that `polygon` covers.
    void end_group(const LayerMix& mix, const Rect& bounds, const Polygon& polygon, Pixel tint,
                   const std::optional<ColorMatrix>& matrix);
    void end_model(PlacedModel model);

private:
    struct Layer {
        Rect box;
        std::size_t first_primitive = 0;
        std::size_t first_hideable = 0;
    };

    struct Hideable {
        Rect box;
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    std::uint32_t look_index(const Look& look) {
        std::vector<Look>& looks = batch_->looks;
        if (look == Look{}) return 0;
        if (look != looks.back()) looks.push_back(look);
        return static_cast<std::uint32_t>(looks.size() - 1);
    }
    void material(Material kind, std::size_t x = 0, std::int32_t y = 0, std::uint32_t sr = 0);
    void close_layer();
    void corners(const Polygon& polygon, const Affine& to_texels);

    Batch* batch_ = nullptr;
    std::optional<ColorMatrix> matrix_;
    std::vector<Layer> layers_;
    std::vector<Hideable> hideables_;
};

}  // namespace emaki
