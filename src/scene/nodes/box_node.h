#pragma once

#include "scene/node.h"

namespace emaki {

/// `fixed`, `hbox` and `vbox`.
class BoxNode : public Node {
public:
    using Node::Node;

protected:
    Vec2 measure(Vec2 room) override;
    void paint(DrawPass& pass, const Paint& paint) override;

private:
    /// Children [first, end), side by side.
    struct Line {
        std::size_t first = 0;
        std::size_t end = 0;
        float length = 0;
        float thickness = 0;
    };

    Vec2 measure_fixed(Vec2 room);
    Vec2 measure_lines(Vec2 room, int axis);
    void place_line(const Line& line, int axis, float length, float box_length, float across);
    [[nodiscard]] float gap_after(std::size_t position) const;
    [[nodiscard]] float end_of(std::size_t index, int axis) const {
        return corner_of(index)[axis] + children()[index]->size()[axis];
    }

    // Along which the children follow one another, so that a search finds those in sight.
    std::optional<int> sorted_axis_;
    std::vector<std::size_t> order_;  // The children that take a place in a line.
    bool in_lines_ = false;
};

}  // namespace emaki
