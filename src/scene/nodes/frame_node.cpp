#include "scene/nodes/factories.h"
#include "scene/nodes/picture_node.h"
#include "scene/slot.h"

namespace emaki {
namespace {

/// A stretch of the source along one axis, and where it goes.
struct Span {
    float from;
    float from_length;
    float to;
    float to_length;
};

/// `Frame` and `Tile`: keeps a displayable's borders, and stretches or repeats what is between them.
class FrameNode final : public Node {
public:
    explicit FrameNode(Stage& stage) : Node(stage, NodeKind::kFrame) {}

private:
    Vec2 measure(Vec2 room) override {
        const Vec2 size = at_least(room);
        image_.update(stage(), get(Prop::image));
        if (!image_) return size;
        const Vec2 source = lay_out(*image_, size);
        for (int axis = 0; axis < 2; ++axis) divide(spans_[axis], axis, source[axis], size[axis]);
        return size;
    }

    void divide(std::vector<Span>& spans, int axis, float source, float target) const {
        spans.clear();
        if (source <= 0 || target <= 0) return;
        auto first = static_cast<float>(std::max(get(Prop::borders)[axis].number(), 0.0));
        auto last = static_cast<float>(std::max(get(Prop::borders)[axis + 2].number(), 0.0));
        // Borders that do not fit shrink together, and leave the source a middle to stretch.
        if (const float room = std::max(std::min(source - 2, target), 0.0F); first + last > room) {
            const float share = room / (first + last);
            first = std::floor(first * share);
            last = std::floor(last * share);
        }
        if (first > 0) spans.push_back({0, first, 0, first});
        divide_middle(spans, {first, source - first - last, first, target - first - last});
        if (last > 0) spans.push_back({source - last, last, target - last, last});
    }

    void divide_middle(std::vector<Span>& spans, const Span& middle) const {
        constexpr float kMostTiles = 1024;
        if (middle.to_length <= 0) return;
        const float count = middle.to_length / middle.from_length;
        if (!flag(Prop::tile) || count > kMostTiles) return spans.push_back(middle);
        const bool whole = get(Prop::tile).is_text("integer");
        const float step = whole ? middle.to_length / std::max(std::round(count), 1.0F) : middle.from_length;
        for (int tile = 0; tile * step < middle.to_length - 0.01F; ++tile) {
            const float length = std::min(step, middle.to_length - tile * step);
            spans.push_back({middle.from, middle.from_length * length / step, middle.to + tile * step, length});
        }
    }

    void paint(DrawPass& pass, const Paint& paint) override {
        if (!image_) return;
        auto* picture = image_->kind() == NodeKind::kPicture ? static_cast<PictureNode*>(&*image_) : nullptr;
        if (image_->size() == size() || (picture != nullptr && picture->failed())) return image_->draw(pass, paint);
        for (const Span& down : spans_[1]) {
            for (const Span& across : spans_[0]) {
                const Rect source{across.from, down.from, across.from_length, down.from_length};
                const Rect target{across.to, down.to, across.to_length, down.to_length};
                if (picture != nullptr) {
                    picture->draw_part(pass, source, target, paint);
                } else {
                    draw_stretched(pass, source, target, paint);
                }
            }
        }
    }

    void draw_stretched(DrawPass& pass, const Rect& source, const Rect& target, const Paint& paint) {
        Paint stretched = paint;
        stretched.transform = paint.transform.moved(target.corner()) *
                              Affine::scaling({target.width / source.width, target.height / source.height});
        pass.painter.push_clip(target, paint.transform);
        draw_at(*image_, source.corner() * -1, pass, stretched);
        pass.painter.pop_clip();
    }

    Slot image_;
    std::vector<Span> spans_[2];
};

}  // namespace

NodePtr make_frame_node(Stage& stage) { return std::make_shared<FrameNode>(stage); }

}  // namespace emaki
