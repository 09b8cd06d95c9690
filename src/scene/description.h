#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "scene/settings.h"

namespace emaki {

enum class NodeKind : std::uint8_t {
    kNull,
    kPicture,
    kSolid,
    kFrame,
    kText,
    kInput,
    kTransform,
    kFixed,
    kHbox,
    kVbox,
    kGrid,
    kSide,
    kNearRect,
    kWindow,
    kButton,
    kImageButton,
    kImagemap,
    kHotspot,
    kBar,
    kHotbar,
    kViewport,
    kVpgrid,
    kKey,
    kTimer,
    kOn,
    kMouseArea,
    kDismiss,
    kShowIf,
    kDrag,
    kDragGroup,
    kDynamic,
    kCustom,
    kEffect,
    kSequence,
    kCropMove,
    kMoves,
    kParticles,
    kMovie,
    kLayer,
    kScreen,
};

/// A displayable as plain data: what a Python displayable says of itself, from which nodes are made.
struct Description {
    NodeKind kind = NodeKind::kNull;
    Settings settings;
    std::vector<Value> children;
    Value origin;  ///< The Python object that it came from, if any, to hand back.

    bool operator==(const Description& other) const {
        return kind == other.kind && settings == other.settings && children == other.children;
    }
};

}  // namespace emaki
