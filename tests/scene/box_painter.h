#pragma once

#include <gtest/gtest.h>

#include <vector>

#include "render/painter.h"

namespace emaki {

/// Notes where on the canvas each solid is, once it is clipped. One that is wholly out of sight is left out.
class BoxPainter final : public Painter {
public:
    explicit BoxPainter(Vec2 canvas) : clips_{Rect::of_size(canvas)} {}

    std::vector<Rect> boxes;

    void solid(const Rect& box, Color /*color*/, const Paint& paint) override {
        const Rect seen = paint.transform.bounds(box).intersection(visible_bounds());
        if (!seen.empty()) boxes.push_back(seen);
    }
    void push_clip(const Rect& box, const Affine& transform) override {
        clips_.push_back(visible_bounds().intersection(transform.bounds(box)));
    }
    void pop_clip() override { clips_.pop_back(); }
    [[nodiscard]] Rect visible_bounds() const override { return clips_.back(); }

    void picture(PictureHandle& /*picture*/, const Paint& /*paint*/) override { refuse(); }
    void picture(PictureHandle& /*picture*/, const Rect& /*source*/, const Rect& /*target*/,
                 const Paint& /*paint*/) override {
        refuse();
    }
    void pixels(const std::shared_ptr<const Surface>& /*surface*/, const Rect& /*target*/,
                const Paint& /*paint*/) override {
        refuse();
    }
    void glyph(const GlyphKey& /*key*/, Vec2 /*pen*/, Color /*color*/, const Paint& /*paint*/) override { refuse(); }
    void begin_group(const Rect& /*bounds*/, const Paint& /*paint*/, const GroupEffect& /*effect*/) override {}
    void next_layer() override {}
    void end_group() override {}

private:
    static void refuse() { ADD_FAILURE() << "something other than a solid was drawn"; }

    std::vector<Rect> clips_;
};

}  // namespace emaki
