// Draws a few children, each laid out once, in many places.
#include <fmt/core.h>

#include "base/errors.h"
#include "scene/nodes/factories.h"
#include "scene/stage.h"

namespace emaki {
namespace {

/// `SnowBlossom` gives it `parameters`, and it moves the particles itself. A `SpriteManager` gives it `spot`: the
/// child's number, x, y and whether it takes input, for each sprite in turn.
class ParticleNode final : public Node {
public:
    explicit ParticleNode(Stage& stage) : Node(stage, NodeKind::kParticles) {}

private:
    enum Parameter : std::uint8_t { kCount, kBorder, kXSpeeds, kYSpeeds, kStart, kFast, kHorizontal, kDistribution };

    struct Flake {
        double born = 0;
        double life = 0;
        Vec2 origin;
        Vec2 speed;
    };

    [[nodiscard]] const Value& given(int which) const { return get(Prop::parameters)[which]; }

    void on_changed() override {
        if (std::exchange(parameters_, get(Prop::parameters)) != get(Prop::parameters)) flakes_.clear();
    }

    Vec2 measure(Vec2 room) override {
        for (const NodePtr& child : children()) lay_out(*child, room);
        if (get(Prop::parameters).is_none() || children().empty()) return room;
        const LayoutPass& pass = stage().pass();
        now_ = flag(Prop::on_tag_clock) ? pass.now - pass.shown_since : age();
        if (flakes_.empty()) scatter(room);
        for (Flake& flake : flakes_) {
            const double late = now_ - flake.born - flake.life;
            if (late < 0) continue;
            flake = make_flake(room);
            flake.born = now_ - std::fmod(late, flake.life);
        }
        if (!flakes_.empty()) wake_at(pass.now);
        return room;
    }

    double uniform(double low, double high) {
        return std::lerp(low, high, std::uniform_real_distribution<>()(stage().dice));
    }

    void scatter(Vec2 room) {
        constexpr double kMostFlakes = 1e6;
        if (given(kCount).number() > kMostFlakes)
            throw GameError(fmt::format("a SnowBlossom has at most {:.0f} particles", kMostFlakes));
        for (int left = static_cast<int>(given(kCount).number()); left > 0; --left) {
            Flake& flake = flakes_.emplace_back(make_flake(room));
            flake.born = given(kFast).truthy() ? -uniform(0, flake.life) : uniform(0, given(kStart).number());
        }
    }

    /// It starts past one edge, wherever its drift may take it across the room.
    Flake make_flake(Vec2 room) {
        constexpr float kLeastSpeed = 1e-3F;
        constexpr double kShortestLife = 1e-3;
        const int along = given(kHorizontal).truthy() ? 0 : 1;
        const int across = 1 - along;
        Flake flake;
        for (int axis = 0; axis < 2; ++axis) {
            const Value& speeds = given(kXSpeeds + axis);
            flake.speed[axis] = static_cast<float>(uniform(speeds[0].number(), speeds[1].number()));
        }
        if (std::abs(flake.speed[along]) < kLeastSpeed) flake.speed[along] = kLeastSpeed;
        const auto border = static_cast<float>(given(kBorder).number());
        flake.life = std::max<double>((room[along] + 2 * border) / std::abs(flake.speed[along]), kShortestLife);
        flake.origin[along] = flake.speed[along] > 0 ? -border : room[along] + border;
        const double drift = flake.speed[across] * flake.life;
        flake.origin[across] = static_cast<float>(spread(std::min(-drift, 0.0), room[across] + std::max(-drift, 0.0)));
        return flake;
    }

    double spread(double low, double high) {
        const Value& distribution = given(kDistribution);
        if (const Foreign* function = distribution.foreign()) return function->call({low, high}).number();
        double share = uniform(0, 1);
        if (distribution.is_text("arcsine")) share = (1 - std::cos(std::numbers::pi * share)) / 2;
        if (distribution.is_text("gaussian"))
            share = std::clamp(std::normal_distribution<>(0.5, 1.0 / 6)(stage().dice), 0.0, 1.0);
        return std::lerp(low, high, share);
    }

    void paint(DrawPass& pass, const Paint& paint) override {
        DrawPass deaf{pass.painter};
        for (const Flake& flake : flakes_) {
            if (flake.born > now_) continue;
            draw_at(*children().front(), flake.origin + flake.speed * static_cast<float>(now_ - flake.born), deaf,
                    paint);
        }
        const std::span<const Value> sprites = get(Prop::spot).items();
        for (std::size_t at = 0; at + 3 < sprites.size(); at += 4) {
            const auto child = static_cast<std::size_t>(sprites[at].number());
            const Vec2 corner{static_cast<float>(sprites[at + 1].number()),
                              static_cast<float>(sprites[at + 2].number())};
            if (child < children().size())
                draw_at(*children()[child], corner, sprites[at + 3].truthy() ? pass : deaf, paint);
        }
    }

    Value parameters_;
    std::vector<Flake> flakes_;
    double now_ = 0;
};

}  // namespace

NodePtr make_particle_node(Stage& stage) { return std::make_shared<ParticleNode>(stage); }

}  // namespace emaki
