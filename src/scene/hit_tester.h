#pragma once

#include <functional>

#include "scene/node.h"

namespace emaki {

/// Finds what is drawn at a point of the canvas. It stands in for the painter, so nodes need not know of it.
class HitTester final : private Painter {
public:
    struct Sighting {
        NodePtr node;
        Rect box;  ///< On the canvas.
    };

    struct Finding {
        std::vector<Sighting> path;  ///< From the root to what is on top. Empty if nothing is there.
        std::string picture;         ///< The key of the picture that is on top, if it is one.
    };

    using Filter = std::function<bool(Node&)>;

    /// Sees through clear pixels, and through the nodes that `is_hidden` picks.
    static Finding find(Stage& stage, Node& root, Vec2 point, Filter is_hidden);

    /// Returns whether the node is to be drawn. If so, `leave` follows.
    bool enter(Node& node, const Painter& painter, const Paint& paint);
    void leave() { open_.pop_back(); }

private:
    HitTester(Stage& stage, Vec2 point, Filter is_hidden)
        : stage_(stage), point_(point), is_hidden_(std::move(is_hidden)) {}

    /// The point in the units of `paint`, if it is in sight and inside `box`.
    [[nodiscard]] std::optional<Vec2> inside(const Rect& box, const Paint& paint) const;

    void picture(PictureHandle& picture, const Paint& paint) override;
    void picture(PictureHandle& picture, const Rect& source, const Rect& target, const Paint& paint) override;
    void pixels(const std::shared_ptr<const Surface>& surface, const Rect& target, const Paint& paint) override;
    void solid(const Rect& box, Color color, const Paint& paint) override;
    void glyph(const GlyphKey& /*key*/, Vec2 /*pen*/, Color /*color*/, const Paint& /*paint*/) override {}
    void push_clip(const Rect& box, const Affine& transform) override;
    void pop_clip() override { clips_.pop_back(); }
    [[nodiscard]] Rect visible_bounds() const override { return clips_.back(); }
    void begin_group(const Rect& /*bounds*/, const Paint& /*paint*/, const GroupEffect& /*effect*/) override {}
    void next_layer() override {}
    void end_group() override {}

    Stage& stage_;
    Vec2 point_;
    Filter is_hidden_;
    std::vector<Rect> clips_;
    std::vector<Sighting> open_;
    Finding found_;
};

}  // namespace emaki
