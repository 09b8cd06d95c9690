#pragma once

#include <vector>

#include "base/string_map.h"
#include "image/surface_cache.h"
#include "render/painter.h"

namespace emaki::explore {

/// Draws nothing. It makes each picture once, to learn whether it can be made, and follows the clips.
class NullPainter final : public Painter {
public:
    NullPainter(SurfaceCache& surfaces, PixelSize canvas);

    /// After an exception has cut a frame short.
    void forget_clips() { clips_.resize(1); }

    void picture(PictureHandle& picture, const Paint& /*paint*/) override { make(picture.key()); }
    void picture(PictureHandle& picture, const Rect& /*source*/, const Rect& /*target*/,
                 const Paint& /*paint*/) override {
        make(picture.key());
    }
    void pixels(const std::shared_ptr<const Surface>& /*surface*/, const Rect& /*target*/,
                const Paint& /*paint*/) override {}
    void solid(const Rect& /*box*/, Color /*color*/, const Paint& /*paint*/) override {}
    void glyph(const GlyphKey& /*key*/, Vec2 /*pen*/, Color /*color*/, const Paint& /*paint*/) override {}
    void push_clip(const Rect& box, const Affine& transform) override {
        clips_.push_back(transform.bounds(box).intersection(clips_.back()));
    }
    void pop_clip() override { clips_.pop_back(); }
    [[nodiscard]] Rect visible_bounds() const override { return clips_.back(); }
    void begin_group(const Rect& /*bounds*/, const Paint& /*paint*/, const GroupEffect& /*effect*/) override {}
    void next_layer() override {}
    void end_group() override {}

private:
    void make(const std::string& key);

    SurfaceCache& surfaces_;
    StringSet made_;
    std::vector<Rect> clips_;
};

}  // namespace emaki::explore
