#include <algorithm>
#include <utility>

#include "scene/nodes/factories.h"
#include "scene/projector.h"
#include "scene/slot.h"
#include "scene/stage.h"

namespace emaki {
namespace {

/// Shows what a movie channel plays. Its `source` is the Python `Movie`.
class MovieNode final : public Node {
public:
    explicit MovieNode(Stage& stage) : Node(stage, NodeKind::kMovie) {}

private:
    /// The fields of the `Movie`.
    struct Options {
        std::string channel;
        std::string mask_channel;
        std::string group;
        FrameUse use = FrameUse::kColor;
        Value size;
        Value image;
        Value start_image;
        float oversample = 1;
        bool plays = false;
        bool keeps_last_frame = false;
        bool fills_screen = false;
        bool gives_way = false;  // To any other Movie on its channel.
        bool ends_interaction = false;
    };

    void read_options() {
        const Value fields = stage().hooks.movies.movie_options(movie_);
        options_ = {.channel = std::string(fields[0].text()),
                    .mask_channel = std::string(fields[1].text()),
                    .group = std::string(fields[2].text()),
                    .use = fields[3].truthy() ? FrameUse::kSideMask : FrameUse::kColor,
                    .size = fields[4],
                    .image = fields[5],
                    .start_image = fields[6],
                    .oversample = std::max(static_cast<float>(fields[7].number(1)), 0.01F),
                    .plays = fields[8].truthy(),
                    .keeps_last_frame = fields[9].truthy(),
                    .fills_screen = fields[10].truthy(),
                    .gives_way = fields[11].truthy(),
                    .ends_interaction = fields[12].truthy()};
    }

    Vec2 measure(Vec2 room) override {
        const bool newcomer = std::exchange(movie_, get(Prop::source)) != get(Prop::source);
        if (newcomer) read_options();
        if (game_changed() || newcomer) wanted_ = stage().hooks.movies.is_movie_wanted(movie_);
        const SurfacePtr before = std::exchange(picture_, nullptr);
        const bool playing = wanted_ && follow_video(newcomer);
        if (picture_ != before) stage().request_frame();
        if (options_.ends_interaction && !playing) stage().finish(false);

        stand_in_.update(stage(), picture_ ? Value() : playing ? options_.start_image : options_.image);
        const Vec2 size = stand_in_ ? lay_out(*stand_in_, room) : picture_size();
        if (options_.fills_screen) return playing || !options_.gives_way ? room : Vec2{};
        if (options_.size.is_none()) return size;
        return {static_cast<float>(options_.size[0].number()), static_cast<float>(options_.size[1].number())};
    }

    /// Chooses the pictures, and returns whether the video is playing.
    bool follow_video(bool newcomer) {
        Projector& projector = *stage().projector;
        if (projector.has_audience(options_.channel, !options_.fills_screen) && options_.gives_way) return false;
        if (options_.plays) projector.claim(options_.channel, movie_, newcomer);
        const Projector::View view = projector.look(options_.channel, options_.use);
        wake_at(view.due);
        const bool grouped = !options_.group.empty();
        if (view.playing || options_.keeps_last_frame || grouped) picture_ = view.picture;
        mask_ = nullptr;
        if (!options_.mask_channel.empty()) {
            const Projector::View mask = projector.look(options_.mask_channel, FrameUse::kMask);
            wake_at(mask.due);
            mask_ = mask.picture;
            if (mask.playing && !mask_) picture_ = nullptr;
        }
        if (grouped) {
            SurfacePtr& last = projector.group_picture(options_.group);
            if (picture_) last = picture_;
            if (view.playing && !mask_) picture_ = last;
        }
        return view.playing;
    }

    [[nodiscard]] Vec2 picture_size() const {
        if (!picture_) return {};
        return Vec2{static_cast<float>(picture_->width), static_cast<float>(picture_->height)} *
               (1 / options_.oversample);
    }

    void paint(DrawPass& pass, const Paint& paint) override {
        if (options_.fills_screen) pass.painter.solid(Rect::of_size(size()), {0, 0, 0, 255}, paint);
        if (stand_in_) stand_in_->draw(pass, paint);
        if (!picture_ || picture_->empty()) return;
        const Vec2 own = picture_size();
        const Vec2 fitted = own * std::min(size().x / own.x, size().y / own.y);
        const Rect box = Rect::at((size() - fitted) * 0.5F, fitted);
        if (!mask_) return pass.painter.pixels(picture_, box, paint);

        const Paint plain{.transform = paint.transform, .nearest = paint.nearest, .subpixel = paint.subpixel};
        pass.painter.begin_group(box, paint, {.kind = GroupEffect::Kind::kAlphaMask});
        pass.painter.pixels(picture_, box, plain);
        pass.painter.next_layer();
        pass.painter.pixels(mask_, box, plain);
        pass.painter.end_group();
    }

    Value movie_;
    Options options_;
    bool wanted_ = true;
    SurfacePtr picture_;
    SurfacePtr mask_;
    Slot stand_in_;
};

}  // namespace

NodePtr make_movie_node(Stage& stage) { return std::make_shared<MovieNode>(stage); }

}  // namespace emaki
