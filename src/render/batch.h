#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/geometry.h"
#include "image/surface.h"
#include "render/model.h"
#include "render/painter.h"

namespace emaki {

/// An entry of the atlas. 0 is none.
using SpriteId = std::int32_t;

/// What a primitive is if its `sprite` is below 0. The units named follow it.
enum class Material : std::int8_t {
    kShape = -1,       ///< A convex part of sprite `y`, with look `sr`: a Rect of texels to keep to, then `x` corners.
    kMatrix = -2,      ///< Four rows of a colour matrix, which holds until kPlain or the edge of a layer.
    kPlain = -3,       ///< No colour matrix.
    kBeginGroup = -4,  ///< The PixelRect of the layers. With `x`, their textures have just that size.
    kNextLayer = -5,   ///< Starts the group's next layer.
    kEndGroup = -6,    ///< Draws the group with look `sr`: LayerMix, a Rect of its bounds, then `x` corners.
    kHidden = -7,      ///< Stands in for the first of `x` units that something opaque covers.
    kEndModel = -8,    ///< Draws the group as model number `x`.
};

/// Positions are in pixels from the corner of the canvas.
struct Primitive {
    static constexpr float kUnitsPerPixel = 256;

    std::int32_t x = 0;
    std::int32_t y = 0;
    std::uint32_t sr = 0;  ///< Into Batch::looks.
    SpriteId sprite = 0;   ///< Or a Material.

    [[nodiscard]] Vec2 position() const {
        return Vec2{static_cast<float>(x), static_cast<float>(y)} * (1 / kUnitsPerPixel);
    }
};
static_assert(sizeof(Primitive) == 16);

struct ShapeCorner {
    Vec2 pixel;
    Vec2 texel;
};

/// A GroupEffect in pixels, with no padding.
struct LayerMix {
    std::int32_t kind = 0;
    float amount = 0;
    std::int32_t ramp_length = 0;
    std::int32_t reverse = 0;
};

enum class Sampling : std::uint8_t {
    kExact,  ///< Pixels fall on texels, so any filter serves.
    kLinear,
    kNearest,
};

struct Look {
    static constexpr Pixel kUntinted = 0xFFFFFFFF;

    std::array<float, 4> matrix{1, 0, 0, 1};  ///< Texels to pixels: xx, xy, yx, yy.
    Pixel tint = kUntinted;                   ///< An alpha below the colours' makes it additive.
    Sampling sampling = Sampling::kExact;

    bool operator==(const Look&) const = default;
};

/// Its map leads from the corner of its bounds to pixels.
struct PlacedModel {
    Model model;
    Rect clip;
    Pixel tint = Look::kUntinted;
    std::optional<ColorMatrix> matrix;
    bool nearest = false;
};

/// One frame, or one picture drawn off screen.
struct Batch {
    PixelSize size;
    std::optional<Pixel> background;                  ///< None if the primitives cover it.
    Pixel letterbox = std::bit_cast<Pixel>(Color{});  ///< What the window shows beside the canvas.
    std::vector<Primitive> primitives;
    std::vector<Look> looks;
    std::vector<PlacedModel> models;

    template <class Unit>
    void append(const Unit& unit) {
        primitives.push_back(std::bit_cast<Primitive>(unit));
    }
};

}  // namespace emaki
