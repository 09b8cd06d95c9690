#pragma once

#include "scene/node.h"

// Each file of this folder keeps its classes to itself, and offers them to `make_node` here.
namespace emaki {

NodePtr make_picture_node(Stage& stage);
NodePtr make_solid_node(Stage& stage);
NodePtr make_null_node(Stage& stage);
NodePtr make_frame_node(Stage& stage);
NodePtr make_text_node(Stage& stage);
NodePtr make_input_node(Stage& stage);
NodePtr make_box_node(Stage& stage, NodeKind kind);
NodePtr make_grid_node(Stage& stage);
NodePtr make_side_node(Stage& stage);
NodePtr make_near_rect_node(Stage& stage);
NodePtr make_window_node(Stage& stage);
NodePtr make_button_node(Stage& stage, NodeKind kind);
NodePtr make_imagemap_node(Stage& stage);
NodePtr make_bar_node(Stage& stage, NodeKind kind);
NodePtr make_viewport_node(Stage& stage, NodeKind kind);
NodePtr make_trigger_node(Stage& stage, NodeKind kind);
NodePtr make_show_if_node(Stage& stage);
NodePtr make_drag_node(Stage& stage);
NodePtr make_drag_group_node(Stage& stage);
NodePtr make_dynamic_node(Stage& stage);
NodePtr make_custom_node(Stage& stage);
NodePtr make_effect_node(Stage& stage);
NodePtr make_sequence_node(Stage& stage);
NodePtr make_crop_move_node(Stage& stage);
NodePtr make_moves_node(Stage& stage);
NodePtr make_particle_node(Stage& stage);
NodePtr make_movie_node(Stage& stage);

}  // namespace emaki
