#include "scene/nodes/layer_node.h"

#include "base/scoped_value.h"
#include "scene/depth.h"
#include "scene/nodes/transform_node.h"
#include "scene/stage.h"

namespace emaki {
namespace {

double nearness(const LayerNode::Piece& piece) {
    const Node& node = *piece.entry->node;
    return node.kind() == NodeKind::kTransform ? static_cast<const TransformNode&>(node).nearness() : 0;
}

}  // namespace

LayerNode::LayerNode(Stage& stage, std::string name, std::vector<Entry> entries)
    : Node(stage, NodeKind::kLayer), name_(std::move(name)) {
    set_entries(std::move(entries));
}

void LayerNode::set_entries(std::vector<Entry> entries) {
    if (entries == entries_) return;
    entries_ = std::move(entries);
    pieces_.clear();
    std::vector<NodePtr> nodes;
    nodes.reserve(entries_.size());
    for (const Entry& entry : entries_) nodes.push_back(entry.node);
    set_children(nodes);
    invalidate();
    stage().repoll();
}

const LayerNode::Entry* LayerNode::find(std::string_view tag) const {
    const auto found =
        std::ranges::find_if(entries_, [&](const Entry& entry) { return !entry.leaving && entry.tag == tag; });
    return found != entries_.end() ? &*found : nullptr;
}

std::optional<Rect> LayerNode::box_of(const Entry& entry) const {
    return entry.box || !entry.is_games_own ? entry.box : stage().picture_box;
}

Vec2 LayerNode::measure(Vec2 room) {
    // Screens change under it, and it has no other way to learn of that.
    poll();
    pieces_.clear();
    for (const Entry& entry : entries_) {
        if (entry.leaving && !entry.node->busy()) continue;
        const ScopedValue since(stage().pass().shown_since, entry.since);
        const Rect box = box_of(entry).value_or(Rect::of_size(room));
        const Vec2 size = lay_out(*entry.node, box.size());
        if (entry.leaving && !entry.node->busy()) continue;
        const Vec2 corner = box.corner() + entry.node->placement().corner(size, box.size());
        pieces_.push_back({&entry, Affine::translation(corner), entry.leaving});
    }
    return room;
}

void LayerNode::paint(DrawPass& pass, const Paint& paint) {
    if (paint.depth != nullptr && paint.depth->sorted) std::ranges::stable_sort(pieces_, {}, nearness);
    DrawPass deaf{pass.painter};
    for (const Piece& piece : pieces_) {
        const std::optional<Rect> box = box_of(*piece.entry);
        Paint placed = paint;
        placed.transform = paint.transform * piece.place;
        if (box) pass.painter.push_clip(*box, paint.transform);
        draw_in_depth(*piece.entry->node, piece.deaf ? deaf : pass, placed);
        if (box) pass.painter.pop_clip();
    }
}

}  // namespace emaki
