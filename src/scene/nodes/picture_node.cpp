#include "scene/nodes/picture_node.h"

#include <algorithm>

#include "image/oversampling.h"
#include "image/surface_cache.h"
#include "scene/nodes/factories.h"
#include "scene/stage.h"
#include "text/markup.h"

namespace emaki {
namespace {

constexpr Vec2 kPlaceholderSize{320, 180};
constexpr float kPlaceholderPadding = 10;

class SolidNode final : public Node {
public:
    explicit SolidNode(Stage& stage) : Node(stage, NodeKind::kSolid) {}

private:
    Vec2 measure(Vec2 room) override { return at_least(room); }
    void paint(DrawPass& pass, const Paint& paint) override {
        pass.painter.solid(Rect::of_size(size()), get(Prop::fill).color(), paint);
    }
};

class NullNode final : public Node {
public:
    explicit NullNode(Stage& stage) : Node(stage, NodeKind::kNull) {}

private:
    Vec2 measure(Vec2 /*room*/) override { return {number(Prop::width), number(Prop::height)}; }
};

}  // namespace

Vec2 PictureNode::measure(Vec2 /*room*/) {
    const std::string_view named = get(Prop::picture).text();
    const float stated = number(Prop::oversample, oversample_in(named));
    std::string key = stated == 1 ? stage().oversampling.choose(stage().files, named) : std::string(named);
    oversample_ = std::max(key == named ? stated : oversample_in(key), 0.01F);
    if (handle_.key() != key) handle_ = PictureHandle(std::move(key));
    placeholder_.reset();
    const Vec2 missing_size = stage().developer ? kPlaceholderSize : Vec2{};
    if (const Value& problem = get(Prop::text); !problem.is_none()) {
        fail({.code = codes::kMissingFile, .message = std::string(problem.text()), .subject = handle_.key()});
        return missing_size;
    }
    for (bool first_choice = true;; first_choice = false) {
        try {
            const PixelSize size = stage().surfaces.size_of(handle_.key());
            return {size.width / oversample_, size.height / oversample_};
        } catch (const ImageError& error) {
            const Value other = first_choice ? stage().hooks.displayables.missing_picture(handle_.key()) : Value();
            if (other.is_none()) {
                fail(error.reworded(error.what(), codes::kBadFile));
                return missing_size;
            }
            handle_ = PictureHandle(std::string(other.text()));
        }
    }
}

void PictureNode::fail(const Diagnostic& problem) {
    stage().log.warn(problem);
    stage().failed_pictures.insert(handle_.key());
    constexpr std::size_t kLongestNotice = 300;
    Settings settings;
    settings.set(Prop::text, escape_markup(problem.message.substr(0, kLongestNotice)));
    settings.set(Prop::size, 16);
    placeholder_ = make_text_node(stage());
    placeholder_->assign(settings);
    stage().measure(*placeholder_, kPlaceholderSize - Vec2{kPlaceholderPadding, kPlaceholderPadding} * 2);
}

void PictureNode::paint(DrawPass& pass, const Paint& paint) {
    if (!failed()) {
        // A good header does not promise good pixels.
        try {
            if (oversample_ == 1) return pass.painter.picture(handle_, paint);
            return pass.painter.picture(handle_, Rect::of_size(size() * oversample_), Rect::of_size(size()), paint);
        } catch (const ImageError& error) {
            fail(error.reworded(error.what(), codes::kBadFile));
        }
    }
    if (!stage().developer) return;
    const Vec2 box{std::max(size().x, kPlaceholderSize.x), std::max(size().y, kPlaceholderSize.y)};
    pass.painter.solid(Rect::of_size(box), {96, 24, 72, 255}, paint);
    draw_at(*placeholder_, {kPlaceholderPadding, kPlaceholderPadding}, pass, paint);
}

void PictureNode::draw_part(DrawPass& pass, const Rect& source, const Rect& target, const Paint& paint) {
    try {
        if (failed()) return;
        pass.painter.picture(handle_, Rect::at(source.corner() * oversample_, source.size() * oversample_), target,
                             paint);
    } catch (const ImageError& error) {
        fail(error.reworded(error.what(), codes::kBadFile));
        stage().request_frame();
    }
}

NodePtr make_picture_node(Stage& stage) { return std::make_shared<PictureNode>(stage); }
NodePtr make_solid_node(Stage& stage) { return std::make_shared<SolidNode>(stage); }
NodePtr make_null_node(Stage& stage) { return std::make_shared<NullNode>(stage); }

}  // namespace emaki
