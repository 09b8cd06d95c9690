#include "scene/nodes/factories.h"

#include <cassert>

#include "scene/nodes/transform_node.h"
#include "scene/slot.h"

namespace emaki {

NodePtr make_node(Stage& stage, NodeKind kind) {
    using enum NodeKind;
    // clang-format off
    switch (kind) {
        case kNull: return make_null_node(stage);
        case kPicture: return make_picture_node(stage);
        case kSolid: return make_solid_node(stage);
        case kFrame: return make_frame_node(stage);
        case kText: return make_text_node(stage);
        case kInput: return make_input_node(stage);
        case kTransform: return std::make_shared<TransformNode>(stage);
        case kFixed: case kHbox: case kVbox: return make_box_node(stage, kind);
        case kGrid: return make_grid_node(stage);
        case kSide: return make_side_node(stage);
        case kNearRect: return make_near_rect_node(stage);
        case kWindow: return make_window_node(stage);
        case kButton: case kImageButton: case kHotspot: return make_button_node(stage, kind);
        case kImagemap: return make_imagemap_node(stage);
        case kBar: case kHotbar: return make_bar_node(stage, kind);
        case kViewport: case kVpgrid: return make_viewport_node(stage, kind);
        case kKey: case kTimer: case kOn: case kMouseArea: case kDismiss: return make_trigger_node(stage, kind);
        case kShowIf: return make_show_if_node(stage);
        case kDrag: return make_drag_node(stage);
        case kDragGroup: return make_drag_group_node(stage);
        case kDynamic: return make_dynamic_node(stage);
        case kCustom: return make_custom_node(stage);
        case kEffect: return make_effect_node(stage);
        case kSequence: return make_sequence_node(stage);
        case kMovie: return make_movie_node(stage);
        case kCropMove: return make_crop_move_node(stage);
        case kMoves: return make_moves_node(stage);
        case kParticles: return make_particle_node(stage);
        case kLayer: case kScreen: break;
    }
    // clang-format on
    assert(false && "layers are made by the presenter, and screens by the screen library");
    return nullptr;
}

}  // namespace emaki
