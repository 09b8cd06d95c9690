#pragma once

#include "base/diagnostic.h"
#include "scene/node.h"

namespace emaki {

/// A file or an op string. One that cannot be had shows a placeholder that names it.
class PictureNode final : public Node {
public:
    explicit PictureNode(Stage& stage) : Node(stage, NodeKind::kPicture) {}

    [[nodiscard]] bool failed() const { return placeholder_ != nullptr; }
    /// Stretches `source`, in the node's units, over `target`.
    void draw_part(DrawPass& pass, const Rect& source, const Rect& target, const Paint& paint);

private:
    Vec2 measure(Vec2 room) override;
    void paint(DrawPass& pass, const Paint& paint) override;
    void fail(const Diagnostic& problem);

    PictureHandle handle_;
    NodePtr placeholder_;
    float oversample_ = 1;
};

}  // namespace emaki
