#pragma once

#include "scene/node.h"

namespace emaki {

/// The arithmetic that `grid` and `vpgrid` share.
class GridShape {
public:
    GridShape() = default;
    /// Throws GameError if the node has more children than cells.
    explicit GridShape(const Node& grid);

    /// What a child is offered: along an axis that the grid fills, its share of `room`.
    [[nodiscard]] Vec2 cell_room(const Node& grid, Vec2 room) const;
    [[nodiscard]] Vec2 size(Vec2 cell) const;
    [[nodiscard]] Rect cell_box(std::size_t child, Vec2 cell) const;

private:
    int counts_[2] = {1, 1};
    bool backwards_[2] = {false, false};
    bool transposed_ = false;
    Vec2 spacing_;
    Vec2 margin_before_;
    Vec2 margins_;
};

}  // namespace emaki
