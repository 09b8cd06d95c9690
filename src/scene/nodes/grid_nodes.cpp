#include <fmt/core.h>

#include <array>

#include "base/errors.h"
#include "scene/image_table.h"
#include "scene/nodes/factories.h"
#include "scene/nodes/grid_shape.h"
#include "scene/stage.h"

namespace emaki {
namespace {

class GridNode final : public Node {
public:
    explicit GridNode(Stage& stage) : Node(stage, NodeKind::kGrid) {}

private:
    Vec2 measure(Vec2 room) override {
        const GridShape shape(*this);
        const Vec2 cell_room = shape.cell_room(*this, room);
        Vec2 cell{flag(Prop::xfill) ? cell_room.x : 0, flag(Prop::yfill) ? cell_room.y : 0};
        for (const NodePtr& child : children()) {
            const Vec2 size = lay_out(*child, cell_room);
            if (!flag(Prop::xfill)) cell.x = std::max(cell.x, size.x);
            if (!flag(Prop::yfill)) cell.y = std::max(cell.y, size.y);
        }
        for (std::size_t index = 0; index < children().size(); ++index) place(index, shape.cell_box(index, cell));
        return shape.size(cell);
    }
};

/// Three rows and three columns: the outer ones as small as they can be, and the rest for the centre.
class SideNode final : public Node {
public:
    explicit SideNode(Stage& stage) : Node(stage, NodeKind::kSide) {}

private:
    using Cell = std::array<int, 2>;
    static constexpr Cell kCentre{1, 1};

    [[nodiscard]] std::vector<Cell> read_places() const {
        constexpr std::array<std::string_view, 9> kNames{"tl", "t", "tr", "l", "c", "r", "bl", "b", "br"};
        std::vector<Cell> cells;
        for (const std::string& name : split_image_name(get(Prop::places).text())) {
            const auto at = static_cast<int>(std::ranges::find(kNames, name) - kNames.begin());
            if (at == std::ssize(kNames)) throw GameError(fmt::format("a side has no place '{}'", name));
            cells.push_back({at % 3, at / 3});
        }
        if (cells.size() < children().size()) {
            throw GameError(fmt::format("a side with {} places has {} children", cells.size(), children().size()));
        }
        cells.resize(children().size());
        return cells;
    }

    Vec2 measure(Vec2 room) override {
        const std::vector<Cell> cells = read_places();
        float lengths[2][3] = {};
        float gaps[2][3] = {};
        // Offers the edges `along` in the direction that they run, and no room across it. Returns the rim's size.
        const auto measure_rim = [&](Vec2 along) {
            for (auto& row : lengths) std::ranges::fill(row, 0.0F);
            for (std::size_t index = 0; index < cells.size(); ++index) {
                const Cell& cell = cells[index];
                if (cell == kCentre) continue;
                const Vec2 size = lay_out(*children()[index], {cell[0] == 1 ? along.x : 0, cell[1] == 1 ? along.y : 0});
                for (int axis = 0; axis < 2; ++axis) {
                    lengths[axis][cell[axis]] = std::max(lengths[axis][cell[axis]], size[axis]);
                    if (cell[axis] != 1) gaps[axis][cell[axis] / 2] = number(Prop::spacing);
                }
            }
            const auto rim = [&](int axis) {
                return lengths[axis][0] + lengths[axis][2] + gaps[axis][0] + gaps[axis][1];
            };
            return Vec2{rim(0), rim(1)};
        };
        // The centre may be a long list, so it is laid out only once, and the edges twice.
        const auto centre = std::ranges::find(cells, kCentre) - cells.begin();
        Vec2 inside;
        if (centre < std::ssize(cells)) {
            const Vec2 spare = at_least(room) - measure_rim(room);
            const Vec2 size = lay_out(*children()[centre], spare);
            inside = {std::max(std::min(size.x, spare.x), 0.0F), std::max(std::min(size.y, spare.y), 0.0F)};
        }
        for (int axis = 0; axis < 2; ++axis) {
            if (flag(Prop::xfill + axis)) inside[axis] = std::max(at_least(room)[axis] - measure_rim(room)[axis], 0.0F);
        }
        const Vec2 rim = measure_rim(inside);
        for (int axis = 0; axis < 2; ++axis) {
            lengths[axis][1] = std::max(std::min(lengths[axis][1], at_least(room)[axis] - rim[axis]), inside[axis]);
        }
        for (std::size_t index = 0; index < cells.size(); ++index) {
            Vec2 corner;
            Vec2 size;
            for (int axis = 0; axis < 2; ++axis) {
                for (int before = 0; before < cells[index][axis]; ++before) {
                    corner[axis] += lengths[axis][before] + gaps[axis][before];
                }
                size[axis] = lengths[axis][cells[index][axis]];
            }
            if (cells[index] != kCentre) lay_out(*children()[index], size);
            place(index, Rect::at(corner, size));
        }
        return rim + Vec2{lengths[0][1], lengths[1][1]};
    }
};

class NearRectNode final : public Node {
public:
    explicit NearRectNode(Stage& stage) : Node(stage, NodeKind::kNearRect) {}

private:
    Vec2 measure(Vec2 room) override {
        if (game_changed() || !get(Prop::focus).truthy()) {
            Value box = get(Prop::focus).truthy() ? stage().hooks.focus.focus_rect(get(Prop::focus)) : get(Prop::rect);
            if (std::exchange(box_, box) != box) stage().request_frame();
        }
        if (box_.is_none() || children().empty()) return room;
        const auto part = [&](int index) { return static_cast<float>(box_[index].number()); };
        const Rect box{part(0), part(1), part(2), part(3)};
        const Value& side = get(Prop::preferred_side);
        const int axis = side.is_text("left") || side.is_text("right") ? 0 : 1;
        const bool wants_before = side.is_text("left") || side.is_text("top") || flag(Prop::prefer_top);
        const float before = box.corner()[axis];
        const float after = room[axis] - before - box.size()[axis];

        Node& child = *children().front();
        Vec2 child_room = room;
        child_room[axis] = std::max(before, after);
        const Vec2 size = lay_out(child, child_room);
        const bool flips =
            size[axis] > (wants_before ? before : after) && size[axis] <= (wants_before ? after : before);
        Placement placement = child.placement();
        const Vec2 offset = std::exchange(placement.offset, {}) * (flips && flag(Prop::invert_offsets) ? -1 : 1);
        Vec2 corner = box.corner() + placement.corner(size, box.size());
        corner[axis] = wants_before != flips ? before - size[axis] : before + box.size()[axis];
        corner[1 - axis] = std::max(std::min(corner[1 - axis], room[1 - axis] - size[1 - axis]), 0.0F);
        set_corner(0, corner + offset);
        return room;
    }

    void paint(DrawPass& pass, const Paint& paint) override {
        if (!box_.is_none()) Node::paint(pass, paint);
    }

    Value box_;
};

}  // namespace

GridShape::GridShape(const Node& grid) {
    const auto children = static_cast<double>(grid.children().size());
    const double columns = grid.number(Prop::cols);
    const double rows = grid.number(Prop::rows);
    if (columns < 1 && rows < 1 && children > 0) throw GameError("a grid needs at least one column or row");
    if (columns >= 1 && rows >= 1 && children > columns * rows) {
        throw GameError(fmt::format("a grid of {} by {} has {} children", columns, rows, children));
    }
    counts_[0] = static_cast<int>(columns >= 1 ? columns : std::ceil(children / std::max(rows, 1.0)));
    counts_[1] = static_cast<int>(rows >= 1 ? rows : std::ceil(children / std::max(columns, 1.0)));
    transposed_ = grid.flag(Prop::transpose, columns < 1);
    for (int axis = 0; axis < 2; ++axis) {
        backwards_[axis] = grid.flag(Prop::right_to_left + axis);
        spacing_[axis] = grid.number(Prop::xspacing + axis, grid.number(Prop::spacing));
        margin_before_[axis] = grid.number(Prop::left_margin + axis);
        margins_[axis] = margin_before_[axis] + grid.number(Prop::right_margin + axis);
    }
}

Vec2 GridShape::cell_room(const Node& grid, Vec2 room) const {
    for (int axis = 0; axis < 2; ++axis) {
        if (!grid.flag(Prop::xfill + axis) || counts_[axis] == 0) continue;
        room[axis] = std::floor((room[axis] - size({})[axis]) / counts_[axis]);
    }
    return room;
}

Vec2 GridShape::size(Vec2 cell) const {
    Vec2 size = margins_;
    for (int axis = 0; axis < 2; ++axis) {
        size[axis] += counts_[axis] * cell[axis] + std::max(counts_[axis] - 1, 0) * spacing_[axis];
    }
    return size;
}

Rect GridShape::cell_box(std::size_t child, Vec2 cell) const {
    const int fast = transposed_ ? 1 : 0;
    Vec2 corner = margin_before_;
    for (int axis = 0; axis < 2; ++axis) {
        const auto at = static_cast<int>(axis == fast ? child % counts_[fast] : child / counts_[fast]);
        corner[axis] += (backwards_[axis] ? counts_[axis] - 1 - at : at) * (cell[axis] + spacing_[axis]);
    }
    return Rect::at(corner, cell);
}

NodePtr make_grid_node(Stage& stage) { return std::make_shared<GridNode>(stage); }
NodePtr make_side_node(Stage& stage) { return std::make_shared<SideNode>(stage); }
NodePtr make_near_rect_node(Stage& stage) { return std::make_shared<NearRectNode>(stage); }

}  // namespace emaki
