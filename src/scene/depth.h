#pragma once

#include <functional>

#include "render/model.h"
#include "scene/node.h"

// The 3D stage. A plane that faces the camera is drawn as any other is, by an affine map. One that is tilted away
// is handed down through transforms and layers, which may have a depth of their own, and flattened below them.
namespace emaki {

struct Lens {
    double near = 0;
    double plane = 0;  ///< The distance at which a unit is a pixel of the canvas.
    double far = 0;
};

struct Depth {
    Matrix4 world_to_canvas;
    Matrix4 to_world;          ///< From the plane that is being drawn.
    Affine from_paint;         ///< Takes a paint's transform back to that plane.
    std::optional<Lens> lens;  ///< None outside a camera, where z only foreshortens.
    Vec3 eye{};
    bool tilted = false;  ///< The paint's transform then leads to the plane, and not to the canvas.
    bool sorted = false;  ///< Layers draw what is furthest first.

    /// Of the plane that `paint` draws on.
    static Depth of(const Paint& paint);
    /// Points `paint` at the plane, and so at this. Returns false if none of it can show.
    bool enter(Paint& paint);
};

/// Draws a child of a transform or a layer.
void draw_in_depth(Node& child, DrawPass& pass, const Paint& paint);

/// Draws the textures of `model`, whose map and resolution come from `paint`.
void draw_model(Model& model, DrawPass& pass, const Paint& paint,
                const std::function<void(int texture, const Paint& flat)>& draw_texture);

}  // namespace emaki
