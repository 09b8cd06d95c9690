#include "scene/nodes/box_node.h"

#include <algorithm>

#include "base/prefetch.h"
#include "scene/nodes/factories.h"

namespace emaki {
namespace {

/// What draws nothing gets no spacing either.
bool takes_no_place(Node& child) {
    const NodeKind kind = child.kind();
    if (kind == NodeKind::kShowIf) return child.is_hidden();
    return kind == NodeKind::kKey || kind == NodeKind::kTimer;
}

/// Thousands of nodes do not fit in the CPU's cache, and a walk would spend most of its time waiting for each pointer.
/// So it fetches a child some turns ahead, then that child's lists, then its own first child and its settings.
void fetch_ahead(const std::vector<NodePtr>& children, std::size_t index, bool with_settings) {
    constexpr std::size_t kLead = 6;
    if (index + 4 * kLead >= children.size()) return;
    prefetch(children[index + 4 * kLead].get(), sizeof(Node) + sizeof(Value));
    const Node& sooner = *children[index + 3 * kLead];
    prefetch(sooner.children().data());
    if (with_settings) prefetch(sooner.settings().entries().data(), 2 * sizeof(Setting));
    if (const auto& inner = children[index + 2 * kLead]->children(); !inner.empty())
        prefetch(inner.front().get(), sizeof(Node) + 2 * sizeof(Value));
    if (const auto& inner = children[index + kLead]->children(); with_settings && !inner.empty())
        prefetch(inner.front()->settings().entries().data());
}

}  // namespace

Vec2 BoxNode::measure(Vec2 room) {
    const Value& named = get(Prop::box_layout);
    const bool across = named.is_none() ? kind() == NodeKind::kHbox : named.is_text("horizontal");
    const bool down = named.is_none() ? kind() == NodeKind::kVbox : named.is_text("vertical");
    in_lines_ = across || down;
    return in_lines_ ? measure_lines(at_least(room), across ? 0 : 1) : measure_fixed(at_least(room));
}

Vec2 BoxNode::measure_fixed(Vec2 room) {
    const Value& fit_first = get(Prop::fit_first);
    const bool fits[2] = {flag(Prop::xfit), flag(Prop::yfit)};
    const bool shrinks = fits[0] || fits[1];
    Vec2 reach;
    for (std::size_t index = 0; index < children().size(); ++index) {
        fetch_ahead(children(), index, true);
        const Vec2 size = lay_out(*children()[index], room);
        if (index == 0 && fit_first.truthy()) {
            if (!fit_first.is_text("height")) room.x = size.x;
            if (!fit_first.is_text("width")) room.y = size.y;
        }
        place(index, Rect::of_size(room));
        if (!shrinks) continue;
        const Vec2 far = corner_of(index) + size;
        reach = {std::max(reach.x, far.x), std::max(reach.y, far.y)};
    }
    return {fits[0] ? reach.x : room.x, fits[1] ? reach.y : room.y};
}

float BoxNode::gap_after(std::size_t position) const {
    return position == 0 ? number(Prop::first_spacing, number(Prop::spacing)) : number(Prop::spacing);
}

Vec2 BoxNode::measure_lines(Vec2 room, int axis) {
    const int cross = 1 - axis;
    const bool wraps = flag(Prop::box_wrap);
    std::vector<Line> lines(1);
    Vec2 size;
    order_.clear();
    for (std::size_t index = 0; index < children().size(); ++index) {
        const std::size_t position = order_.size();
        float start = position == 0 ? 0 : lines.back().length + gap_after(position - 1);
        Vec2 left = room;
        if (!wraps) left[axis] = std::max(room[axis] - start, 0.0F);
        const Vec2 child = lay_out(*children()[index], left);
        if (takes_no_place(*children()[index])) continue;
        order_.push_back(index);
        if (wraps && position > 0 && start + child[axis] > room[axis]) {
            lines.push_back({position});
            start = 0;
        }
        Line& line = lines.back();
        line = {line.first, position + 1, start + child[axis], std::max(line.thickness, child[cross])};
        size[axis] = std::max(size[axis], line.length);
    }
    Vec2 least = minimum();
    for (int side = 0; side < 2; ++side) {
        if (flag(Prop::xfill + side)) least[side] = room[side];
    }
    size[axis] = std::max(size[axis], least[axis]);
    const bool aligned = !get(Prop::box_align).is_none() || flag(Prop::box_justify);
    for (Line line : lines) {
        if (line.first > 0) size[cross] += number(Prop::box_wrap_spacing);
        const float across = std::exchange(size[cross], size[cross] + line.thickness);
        line.thickness = std::max(line.thickness, least[cross]);
        place_line(line, axis, aligned ? size[axis] : least[axis], size[axis], across);
    }
    size[cross] = std::max(size[cross], least[cross]);
    sorted_axis_ = axis;
    for (std::size_t index = 1; index < children().size() && sorted_axis_; ++index) {
        const bool follows =
            corner_of(index)[axis] >= corner_of(index - 1)[axis] && end_of(index, axis) >= end_of(index - 1, axis);
        if (!follows || order_.size() < children().size()) sorted_axis_.reset();
    }
    return size;
}

void BoxNode::place_line(const Line& line, int axis, float length, float box_length, float across) {
    const float spare = std::max(length - line.length, 0.0F);
    const auto count = static_cast<float>(line.end - line.first);
    const Value& justify = get(Prop::box_justify);
    const bool last = line.end == order_.size();
    const bool justified =
        count > 1 &&
        (justify.is_text("first") ? line.first == 0 : justify.is_text("all") || (justify.truthy() && !last));
    const bool aligned = !get(Prop::box_align).is_none() || justify.truthy();
    const float growth = aligned || count == 0 ? 0 : spare / count;
    const bool backwards = flag(Prop::box_reverse);
    const float share = backwards ? 1 - number(Prop::box_align) : number(Prop::box_align);
    float start = aligned && !justified ? std::floor(spare * share) : 0;
    for (std::size_t position = line.first; position < line.end; ++position) {
        const std::size_t index = order_[position];
        Vec2 cell;
        cell[axis] = children()[index]->size()[axis] + growth;
        cell[1 - axis] = line.thickness;
        Vec2 corner;
        corner[axis] = backwards ? box_length - start - cell[axis] : start;
        corner[1 - axis] = across;
        if (growth > 0) corner[axis] = std::floor(corner[axis] + 1e-3F);
        place(index, Rect::at(corner, cell));
        start += cell[axis] + gap_after(position) + (justified ? spare / (count - 1) : 0);
    }
}

void BoxNode::paint(DrawPass& pass, const Paint& paint) {
    // Only long lists are worth the test. The slack is for children that draw outside their boxes.
    constexpr std::size_t kLongList = 16;
    constexpr float kSlack = 256;
    const bool culls = in_lines_ && children().size() > kLongList;
    const Rect seen = culls ? pass.painter.visible_bounds() : Rect{};
    const Rect near{seen.x - kSlack, seen.y - kSlack, seen.width + 2 * kSlack, seen.height + 2 * kSlack};
    const bool backwards = flag(Prop::order_reverse);
    std::size_t first = 0;
    std::size_t end = children().size();
    if (const auto inverse = culls && sorted_axis_ && is_inert(*this) ? paint.transform.inverse() : std::nullopt) {
        const int axis = sorted_axis_.value_or(0);
        const Rect within = inverse->bounds(near);
        const auto first_past = [&](const auto& is_before) {
            const auto found = std::partition_point(children().begin(), children().end(), [&](const NodePtr& child) {
                return is_before(&child - children().data());
            });
            return static_cast<std::size_t>(found - children().begin());
        };
        first = first_past([&](std::size_t index) { return end_of(index, axis) < within.corner()[axis]; });
        end = first_past(
            [&](std::size_t index) { return corner_of(index)[axis] <= (within.corner() + within.size())[axis]; });
    }
    for (std::size_t position = first; position < end; ++position) {
        const std::size_t index = backwards ? first + end - 1 - position : position;
        if (!culls && !backwards) fetch_ahead(children(), index, false);
        Node& child = *children()[index];
        if (culls && is_inert(child) &&
            paint.transform.bounds(Rect::at(corner_of(index), child.size())).intersection(near).empty()) {
            continue;
        }
        draw_at(child, corner_of(index), pass, paint);
    }
}

NodePtr make_box_node(Stage& stage, NodeKind kind) { return std::make_shared<BoxNode>(stage, kind); }

}  // namespace emaki
