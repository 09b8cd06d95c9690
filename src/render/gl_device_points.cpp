// The part of GlDevice that draws swarms of small sprites as points. One vertex then does the work of four, and one
// point that of two triangles, which halves what llvmpipe spends on the render thread.
#include "render/gl_device.h"

namespace emaki {
namespace {

/// A shorter run is not worth the draw calls that it adds.
constexpr std::ptrdiff_t kMinSwarm = 2048;

}  // namespace

const Primitive* GlDevice::add_point(const Batch& batch, const Primitive* primitive) {
    const Look& look = batch.looks[primitive->sr];
    const bool whole = primitive->sprite > 0;
    const bool shape = primitive->sprite == static_cast<SpriteId>(Material::kShape) && primitive->x == 4;
    if (!(whole || shape) || look.sampling != Sampling::kExact || look.matrix != Look{}.matrix) return nullptr;

    const AtlasEntry& entry = atlas_.entry(whole ? primitive->sprite : primitive->y);
    Vec2 corner = primitive->position();
    PixelRect part{entry.place.x, entry.place.y, entry.pixels.width, entry.pixels.height};
    if (shape) {
        // Only an upright box of texels, neither flipped nor turned, as a clip leaves of a sprite.
        const auto [a, b, c, d] = std::bit_cast<std::array<ShapeCorner, 4>>(
            std::array{primitive[2], primitive[3], primitive[4], primitive[5]});
        const Vec2 size = c.pixel - a.pixel;
        const bool box =
            size.x > 0 && size.y > 0 && b.pixel == Vec2{c.pixel.x, a.pixel.y} && d.pixel == Vec2{a.pixel.x, c.pixel.y};
        if (!box || c.texel - a.texel != size || b.texel.y != a.texel.y) return nullptr;
        corner = a.pixel;
        part = {part.x + static_cast<int>(a.texel.x), part.y + static_cast<int>(a.texel.y), static_cast<int>(size.x),
                static_cast<int>(size.y)};
        if (std::floor(size.x) != size.x || std::floor(size.y) != size.y) return nullptr;
    }
    if (std::max(part.width, part.height) > max_point_side_) return nullptr;

    Vertex& point = points_.emplace_back();
    point.pixel = corner;
    point.page = static_cast<float>(entry.place.page);
    point.tint = look.tint;
    point.limits = first_and_last(part);
    return primitive + (whole ? 1 : 6);
}

GlDevice::Run GlDevice::draw_swarm(const Batch& batch, const Primitive* first) {
    const Primitive* end = batch.primitives.data() + batch.primitives.size();
    if (end - first < kMinSwarm || view_.stretched()) return {first, false};
    points_.clear();
    const Primitive* next = first;
    while (next != end) {
        const Primitive* after = add_point(batch, next);
        if (after == nullptr) break;
        next = after;
    }
    if (std::ssize(points_) < kMinSwarm) return {next, false};

    flush_sprites();
    atlas_.set_filter(GL_NEAREST);
    const GlProgram& program = programs_.get(Shader::kPointSprite, matrix_.has_value());
    glUseProgram(program.id);
    const PixelRect& port = view_.viewport;
    const bool upwards = view_.framebuffer == 0;
    glUniform4f(program.settings, 1, upwards ? -1 : 1, view_.shown.x - port.x,
                view_.shown.y + (upwards ? port.y + port.height : -port.y));
    prepare_call(program, matrix_, points_);
    glDrawArrays(GL_POINTS, 0, static_cast<GLsizei>(points_.size()));
    return {next, true};
}

}  // namespace emaki
