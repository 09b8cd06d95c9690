#include "scene/widgets.h"

#include <algorithm>

namespace emaki {

std::span<const WidgetType> widget_types() {
    using namespace prop_group;
    using Kind = NodeKind;
    constexpr PropGroups kPlaced = kCommon | kPlacement;
    constexpr PropGroups kPressed = kPlaced | kWindow | kFocus | kButton;
    constexpr PropGroups kSlid = kPlaced | kBar | kFocus | kBarKeys;
    constexpr PropGroups kMoved = kPlaced | kTransform | kTransformKeys;
    // clang-format off
    static const std::vector<WidgetType> types{
        {"add", Kind::kTransform, kMoved, "", {Prop::image}},
        {"bar", Kind::kBar, kSlid, "bar"},
        {"button", Kind::kButton, kPressed, "button"},
        {"dismiss", Kind::kDismiss, kPlaced | kDismiss | kFocus},
        {"drag", Kind::kDrag, kPlaced | kDrag | kFocus, "drag"},
        {"draggroup", Kind::kDragGroup, kPlaced | kDragGroup, "fixed"},
        {"fixed", Kind::kFixed, kPlaced | kBox, "fixed"},
        {"frame", Kind::kWindow, kPlaced | kWindow, "frame"},
        {"grid", Kind::kGrid, kPlaced | kGrid | kGridKeys, "grid", {Prop::cols, Prop::rows}},
        {"hbox", Kind::kHbox, kPlaced | kBox, "hbox"},
        {"hotbar", Kind::kHotbar, kSlid, "hotbar", {Prop::spot}},
        {"hotspot", Kind::kHotspot, kPressed, "hotspot", {Prop::spot}},
        {"image", Kind::kTransform, kMoved, "", {Prop::image}},
        {"imagebutton", Kind::kImageButton, kPressed | kPictures, "image_button"},
        {"imagemap", Kind::kImagemap, kPlaced | kBox | kPictures | kImagemap, "imagemap"},
        {"input", Kind::kInput, kPlaced | kText | kInput, "input"},
        {"key", Kind::kKey, kPlaced | kKey | kFocus, "", {Prop::keys}},
        {"label", Kind::kWindow, kPlaced | kWindow | kTextKeys, "label", {Prop::text}, true},
        {"mousearea", Kind::kMouseArea, kPlaced | kMouseArea | kFocus, "default"},
        {"nearrect", Kind::kNearRect, kPlaced | kNearRect, "default"},
        {"null", Kind::kNull, kPlaced | kNull, "default"},
        {"on", Kind::kOn, kPlaced | kOn, "", {Prop::event}},
        {"side", Kind::kSide, kPlaced | kSide, "side", {Prop::places}},
        {"text", Kind::kText, kPlaced | kText | kTextKeys, "text", {Prop::text}},
        {"textbutton", Kind::kButton, kPressed | kTextKeys, "button", {Prop::text}, true},
        {"timer", Kind::kTimer, kPlaced | kTimer, "", {Prop::seconds}},
        {"transform", Kind::kTransform, kMoved},
        {"vbar", Kind::kBar, kSlid, "vbar"},
        {"vbox", Kind::kVbox, kPlaced | kBox, "vbox"},
        {"viewport", Kind::kViewport, kPlaced | kViewport | kSide, "viewport"},
        {"vpgrid", Kind::kVpgrid, kPlaced | kViewport | kGrid | kGridKeys, "vpgrid"},
        {"window", Kind::kWindow, kPlaced | kWindow, "window"},
        {.word = "picture", .kind = Kind::kPicture, .groups = kPlaced, .is_statement = false},
        {.word = "solid", .kind = Kind::kSolid, .groups = kPlaced, .is_statement = false},
        {.word = "bordered", .kind = Kind::kFrame, .groups = kPlaced, .is_statement = false},
        {.word = "dynamic", .kind = Kind::kDynamic, .groups = kPlaced, .is_statement = false},
        {.word = "custom", .kind = Kind::kCustom, .groups = kPlaced, .is_statement = false},
        {.word = "effect", .kind = Kind::kEffect, .groups = kMoved | kNull, .is_statement = false},
        {.word = "sequence", .kind = Kind::kSequence, .groups = kPlaced | kTimer, .is_statement = false},
        {.word = "crop_move", .kind = Kind::kCropMove, .groups = kPlaced, .is_statement = false},
        {.word = "moves", .kind = Kind::kMoves, .groups = kPlaced, .is_statement = false},
        {.word = "particles", .kind = Kind::kParticles, .groups = kPlaced, .is_statement = false},
        {.word = "movie", .kind = Kind::kMovie, .groups = kPlaced, .is_statement = false},
    };
    // clang-format on
    return types;
}

const WidgetType* find_widget_type(std::string_view word) {
    const auto types = widget_types();
    const auto found = std::ranges::find(types, word, &WidgetType::word);
    return found != types.end() ? &*found : nullptr;
}

}  // namespace emaki
