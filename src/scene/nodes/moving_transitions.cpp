// Transitions that move things and mix no pixels. Each has the old and the new scene as its children.
#include <unordered_map>

#include "base/errors.h"
#include "base/scoped_value.h"
#include "scene/nodes/factories.h"
#include "scene/nodes/layer_node.h"
#include "scene/slot.h"
#include "scene/stage.h"
#include "scene/warpers.h"

namespace emaki {
namespace {

Vec2 between(Vec2 from, Vec2 to, double share) { return from + (to - from) * static_cast<float>(share); }

class TransitionNode : public Node {
public:
    using Node::Node;

    [[nodiscard]] Placement placement() const override {
        return children().empty() ? Node::placement() : Node::placement().over(fresh().placement());
    }

protected:
    [[nodiscard]] Node& old() const { return *children().front(); }
    [[nodiscard]] Node& fresh() const { return *children().back(); }
    /// `done` is below 1. The new scene has been laid out.
    virtual void measure_under_way(Vec2 room, double done) = 0;
    virtual void paint_under_way(DrawPass& pass, const Paint& paint) = 0;

private:
    Vec2 measure(Vec2 room) final {
        if (children().size() != 2) throw GameError("a transition was given no picture");
        const Vec2 size = lay_out(fresh(), room);
        const double seconds = get(Prop::seconds).number();
        over_ = age() >= seconds;
        if (over_) return size;
        measure_under_way(room, age() / seconds);
        wake_at(stage().pass().now);
        return size;
    }

    void paint(DrawPass& pass, const Paint& paint) final {
        over_ ? fresh().draw(pass, paint) : paint_under_way(pass, paint);
    }

    bool over_ = false;
};

/// `CropMove` and `PushMove`: a part of one scene, somewhere over the other.
class CropMoveNode final : public TransitionNode {
public:
    explicit CropMoveNode(Stage& stage) : TransitionNode(stage, NodeKind::kCropMove) {}

private:
    // All in shares of the scene. `kPushed` is where the lower scene is from the upper, if it moves too.
    enum Parameter : std::uint8_t { kStartCrop, kStartPlace, kEndCrop, kEndPlace, kNewOnTop, kPushed };

    void measure_under_way(Vec2 room, double done) override {
        lay_out(old(), room);
        done_ = done;
    }

    void paint_under_way(DrawPass& pass, const Paint& paint) override {
        const Value& given = get(Prop::parameters);
        const auto pixels = [&](Parameter which, int first) {
            return Vec2{static_cast<float>(given[which][first].number()) * size().x,
                        static_cast<float>(given[which][first + 1].number()) * size().y};
        };
        const auto whole = [](Vec2 point) { return Vec2{std::round(point.x), std::round(point.y)}; };
        const Vec2 place = between(pixels(kStartPlace, 0), pixels(kEndPlace, 0), done_);
        const Vec2 extent = between(pixels(kStartCrop, 2), pixels(kEndCrop, 2), done_);
        const Vec2 corner = whole(place - between(pixels(kStartCrop, 0), pixels(kEndCrop, 0), done_));
        const bool new_on_top = given[kNewOnTop].truthy();
        DrawPass deaf{pass.painter};
        draw_at(new_on_top ? old() : fresh(), given[kPushed].is_none() ? Vec2{} : corner + pixels(kPushed, 0),
                new_on_top ? deaf : pass, paint);
        pass.painter.push_clip(Rect::at(whole(place), whole(place + extent) - whole(place)), paint.transform);
        draw_at(new_on_top ? fresh() : old(), corner, new_on_top ? pass : deaf, paint);
        pass.painter.pop_clip();
    }

    double done_ = 0;
};

void find_layers(Node& node, std::vector<LayerNode*>& layers) {
    if (node.kind() == NodeKind::kLayer && !static_cast<LayerNode&>(node).name().empty()) {
        layers.push_back(static_cast<LayerNode*>(&node));
        return;
    }
    for (const NodePtr& child : node.children()) find_layers(*child, layers);
}

/// `MoveTransition`: the new scene, with each tag on its way from where the old one had it.
class MovesNode final : public TransitionNode {
public:
    explicit MovesNode(Stage& stage) : TransitionNode(stage, NodeKind::kMoves) {}

private:
    using Entry = LayerNode::Entry;
    using Piece = LayerNode::Piece;
    // `kEnter` and `kLeave` are each None, a transform that says where, or a number that says how large.
    enum Parameter : std::uint8_t { kLayers, kShowsOld, kWarp, kEnter, kEnterWarp, kLeave, kLeaveWarp };

    struct MovedLayer {
        LayerNode* layer = nullptr;
        std::vector<Piece> pieces;
    };

    [[nodiscard]] const Value& given(Parameter which) const { return get(Prop::parameters)[which]; }

    void measure_under_way(Vec2 /*room*/, double done) override {
        std::vector<LayerNode*> before;
        std::vector<LayerNode*> after;
        find_layers(old(), before);
        find_layers(fresh(), after);
        moved_.clear();
        for (LayerNode* layer : after) {
            const auto was = std::ranges::find(before, layer->name(), &LayerNode::name);
            const bool chosen =
                after.size() == 1 || std::ranges::count(given(kLayers).items(), Value(layer->name())) > 0;
            if (chosen && was != before.end()) moved_.push_back({layer, move_layer(**was, *layer, done)});
        }
    }

    std::vector<Piece> move_layer(const LayerNode& before, LayerNode& after, double done) {
        const Vec2 room = after.size();
        std::vector<Piece> pieces = after.pieces();
        for (Piece& piece : pieces) {
            const Entry& entry = *piece.entry;
            if (entry.leaving) continue;
            if (const Entry* was = before.find(entry.tag)) {
                lay_out_entry(*was, room);
                if (given(kShowsOld).truthy()) piece.entry = was;
                const Vec2 size = piece.entry->node->size();
                piece.place =
                    Affine::translation(between(was->node->placement().corner(size, room),
                                                entry.node->placement().corner(size, room), warp(given(kWarp), done)));
            } else if (!given(kEnter).is_none()) {
                piece.place = away(entry, given(kEnter), room, 1 - warp(given(kEnterWarp), done));
            }
        }
        if (given(kLeave).is_none()) return pieces;
        auto place = pieces.begin();
        for (const Entry& was : before.entries()) {
            const auto heir = std::ranges::find(pieces, was.tag, [](const Piece& piece) { return piece.entry->tag; });
            if (heir != pieces.end()) {
                place = heir + 1;
            } else if (!was.leaving) {
                lay_out_entry(was, room);
                place =
                    pieces.insert(place, {&was, away(was, given(kLeave), room, warp(given(kLeaveWarp), done)), true}) +
                    1;
            }
        }
        return pieces;
    }

    void lay_out_entry(const Entry& entry, Vec2 room) {
        const ScopedValue since(stage().pass().shown_since, entry.since);
        lay_out(*entry.node, room);
    }

    /// Where an entry is when it has gone `share` of the way from its place to `end`.
    Affine away(const Entry& entry, const Value& end, Vec2 room, double share) {
        const Node& node = *entry.node;
        if (end.is_number()) {
            const auto zoom = static_cast<float>(std::lerp(1.0, end.number(), share));
            return Affine::translation(node.placement().corner(node.size() * zoom, room)) *
                   Affine::scaling({zoom, zoom});
        }
        Slot& there = ends_[&node];
        if (!there) there.update(stage(), apply_transform(stage(), end, entry.node));
        if (!there) throw GameError("a transform gave None");
        lay_out(*there, room);
        return Affine::translation(
            between(node.placement().corner(node.size(), room), there->placement().corner(node.size(), room), share));
    }

    void paint_under_way(DrawPass& pass, const Paint& paint) override {
        for (MovedLayer& moved : moved_) std::swap(moved.layer->pieces(), moved.pieces);
        fresh().draw(pass, paint);
        for (MovedLayer& moved : moved_) std::swap(moved.layer->pieces(), moved.pieces);
    }

    std::vector<MovedLayer> moved_;
    std::unordered_map<const Node*, Slot> ends_;
};

}  // namespace

NodePtr make_crop_move_node(Stage& stage) { return std::make_shared<CropMoveNode>(stage); }
NodePtr make_moves_node(Stage& stage) { return std::make_shared<MovesNode>(stage); }

}  // namespace emaki
