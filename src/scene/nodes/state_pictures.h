#pragma once

#include "scene/node.h"

// What image buttons, hotspots and hotbars share.
namespace emaki {

/// The picture that an image button or an imagemap has for a state, or the nearest that it has.
Value picture_for_state(Stage& stage, const Node& owner, WidgetState state);

/// The part of the imagemap being laid out that `spot` covers. Throws GameError outside an imagemap.
Value imagemap_part(Stage& stage, const Node& spot, WidgetState state);
Rect spot_box(const Node& spot);
Placement spot_placement(const Node& spot);

/// Whether a node that has been laid out draws anything at `point`.
bool is_opaque_at(Stage& stage, Node& node, Vec2 point);
/// Whether `point` is on `node`, and on its `focus_mask` if it has one.
bool passes_focus_mask(Stage& stage, Node& node, Vec2 point);

}  // namespace emaki
