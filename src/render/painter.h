#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <utility>

#include "base/color.h"
#include "base/geometry.h"

namespace emaki {

struct Depth;
struct GlyphKey;
struct Model;
struct Surface;

/// How one thing is drawn. Nothing is inherited: the caller folds in what the thing's parents ask for.
struct Paint {
    Affine transform;  ///< From the thing's own units to the canvas's.
    float alpha = 1;
    float additive = 0;                   ///< 0 blends over what is below, 1 adds to it.
    const ColorMatrix* matrix = nullptr;  ///< Read during the call only.
    bool nearest = false;
    bool subpixel = false;         ///< Unless set, what is neither zoomed nor turned lands on whole pixels.
    const Depth* depth = nullptr;  ///< Where it stands on a 3D stage. The scene's own: no painter reads it.
};

/// Names a picture, and remembers where the texture cache has it, so that drawing it again needs no look-up.
/// It keeps nothing alive, may be copied, and serves one renderer.
class PictureHandle {
public:
    PictureHandle() = default;
    explicit PictureHandle(std::string key) : key_(std::move(key)) {}

    [[nodiscard]] const std::string& key() const { return key_; }

private:
    friend class TextureCache;

    std::string key_;
    std::uint32_t slot_ = 0;
    std::uint32_t generation_ = 0;  // No slot has generation 0.
};

/// How the layers of a group become one picture.
struct GroupEffect {
    enum class Kind : std::uint8_t {
        kFlatten,        ///< One layer.
        kDissolve,       ///< Old, new. `amount` runs from 0 (old) to 1 (new).
        kImageDissolve,  ///< Old, new, control. `amount` is the completion; where the control is reddest goes first.
        kAlphaDissolve,  ///< Old, new, control. New shows where the control is opaque.
        kAlphaMask,      ///< Child, mask. The child shows where the mask is opaque.
        kBlur,           ///< One layer. `amount` is the radius.
        kPixellate,      ///< One layer. `amount` is the side of a cell.
        kModel,          ///< Up to three layers, which are the textures of `model`.
    };

    Kind kind = Kind::kFlatten;
    float amount = 0;              ///< A length is in the units of the group's bounds.
    int ramp_length = 8;           ///< For kImageDissolve, in 256ths.
    bool reverse = false;          ///< Inverts the control or the mask.
    const Model* model = nullptr;  ///< Read during the call only.
};

/// Records one frame, back to front. For the main thread only.
class Painter {
public:
    virtual ~Painter() = default;

    /// At its own size, with its corner at the origin. A picture that is not cached is made now. If that fails, this
    /// throws ImageError, and the frame goes on as if it had not been called.
    virtual void picture(PictureHandle& picture, const Paint& paint) = 0;
    /// Stretches `source`, in the picture's pixels, over `target`. No pixel outside `source` is sampled, and where
    /// `source` reaches outside the picture nothing is drawn.
    virtual void picture(PictureHandle& picture, const Rect& source, const Rect& target, const Paint& paint) = 0;
    /// A surface that has no key. It is uploaded once for as long as each frame draws it, so it must not change.
    virtual void pixels(const std::shared_ptr<const Surface>& surface, const Rect& target, const Paint& paint) = 0;
    virtual void solid(const Rect& box, Color color, const Paint& paint) = 0;
    /// `pen` is on the baseline.
    virtual void glyph(const GlyphKey& key, Vec2 pen, Color color, const Paint& paint) = 0;

    /// Until `pop_clip`, draws only inside `box` as mapped to the canvas by `transform`, and inside earlier clips.
    virtual void push_clip(const Rect& box, const Affine& transform) = 0;
    virtual void pop_clip() = 0;
    /// A box on the canvas, outside which nothing drawn now would show. It may be empty.
    [[nodiscard]] virtual Rect visible_bounds() const = 0;

    /// What comes until `end_group` is drawn off screen, on transparent layers, and cut to `bounds` as mapped by
    /// `paint.transform`. It is placed as ever, by transforms that lead to the canvas; the alpha, additive and matrix
    /// of `paint` apply once, to the result. Groups nest. A layer that is left out is transparent.
    virtual void begin_group(const Rect& bounds, const Paint& paint, const GroupEffect& effect) = 0;
    virtual void next_layer() = 0;
    virtual void end_group() = 0;
};

}  // namespace emaki
