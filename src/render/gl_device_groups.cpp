// The part of GlDevice that draws groups off screen and mixes their layers.
#include "render/gl_device.h"

namespace emaki {
namespace {

using Kind = GroupEffect::Kind;

constexpr float kDeviationPerRadius = 0.5F;
/// In texels. A wider blur is done on a halved copy, so any radius costs the same.
constexpr float kMaxDeviation = 2.5F;
constexpr float kTapStepPerDeviation = 0.6F;

}  // namespace

GlTarget& GlDevice::open_target(PixelRect shown, bool exact) {
    GlTarget& target = targets_.take({shown.width, shown.height}, exact);
    look_at({target.framebuffer(), {0, 0, shown.width, shown.height}, shown});
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    return target;
}

void GlDevice::look_at_open_layer() {
    if (groups_.empty()) return look_at(frame_view_);
    const Group& group = groups_.back();
    look_at({group.layers.back()->framebuffer(), {0, 0, group.box.width, group.box.height}, group.box});
}

void GlDevice::draw_layers(Shader shader, const Settings& settings, std::span<const Layer> layers, GLint filter,
                           const std::optional<ColorMatrix>& matrix) {
    const GlProgram& program = programs_.get(shader, matrix.has_value());
    glUseProgram(program.id);
    std::array<Vec2, kMaxGroupLayers> texel_sizes{};
    for (std::size_t index = 0; index < layers.size(); ++index) {
        GlTarget& target = *layers[index].target;
        glActiveTexture(GL_TEXTURE0 + kFirstLayerUnit + index);
        glBindTexture(GL_TEXTURE_2D, target.texture());
        set_gl_filter(GL_TEXTURE_2D, filter);
        texel_sizes[index] = {1.0F / target.size().width, 1.0F / target.size().height};
        GlTargetPool::give_back(target);
    }
    glUniform2fv(program.texel_size, kMaxGroupLayers, &texel_sizes[0].x);
    glUniform2f(program.extent, layers[0].size.width, layers[0].size.height);
    glUniform4fv(program.settings, 1, settings.data());
    draw_quads(program, matrix);
}

GlDevice::Layer GlDevice::filter_pass(Shader shader, const Settings& settings, Layer source, PixelSize size) {
    GlTarget& target = open_target({0, 0, size.width, size.height});
    const Vec2 far{static_cast<float>(size.width), static_cast<float>(size.height)};
    Vertex* vertex = add_quads(1);
    for (const Vec2 corner : {Vec2{}, Vec2{far.x, 0}, far, Vec2{0, far.y}}) {
        *vertex++ = {corner, corner, 0, Look::kUntinted, {}};
    }
    draw_layers(shader, settings, {&source, 1}, GL_LINEAR, std::nullopt);
    return {&target, size};
}

void GlDevice::end_group(const LayerMix& mix, const Rect& bounds, std::span<const Primitive> corners, Pixel tint) {
    const Group group = std::move(groups_.back());
    groups_.pop_back();
    std::vector<Layer> layers;
    layers.reserve(group.layers.size());
    for (GlTarget* target : group.layers) layers.push_back({target, {group.box.width, group.box.height}});

    Layer& first = layers.front();
    const auto halve_to = [&](float length, float limit) {
        float factor = 1;
        while (length * factor > limit) {
            first = filter_pass(Shader::kLayer, {2}, first, {(first.size.width + 1) / 2, (first.size.height + 1) / 2});
            factor /= 2;
        }
        return factor;
    };
    Shader shader = Shader::kLayer;
    Settings settings = mix.reverse != 0 ? Settings{-1, 1} : Settings{1, 0};
    GLint filter = GL_NEAREST;
    switch (static_cast<Kind>(mix.kind)) {
        case Kind::kFlatten:
        case Kind::kModel:
            settings = {1};
            break;
        case Kind::kDissolve:
            shader = Shader::kDissolve;
            settings = {mix.amount};
            break;
        case Kind::kImageDissolve: {
            // The ramp slides from just above white to just below black.
            const float ramp = mix.ramp_length / 256.0F;
            shader = Shader::kImageDissolve;
            settings = {settings[0] / ramp, (settings[1] - 1 + mix.amount * (1 + ramp)) / ramp};
            break;
        }
        case Kind::kAlphaDissolve:
            shader = Shader::kAlphaDissolve;
            break;
        case Kind::kAlphaMask:
            shader = Shader::kAlphaMask;
            break;
        case Kind::kBlur: {
            const float deviation = mix.amount * kDeviationPerRadius;
            settings = {halve_to(deviation, kMaxDeviation)};
            const float step = deviation * settings[0] * kTapStepPerDeviation;
            first = filter_pass(Shader::kBlur, {step, 0}, first, first.size);
            first = filter_pass(Shader::kBlur, {0, step}, first, first.size);
            filter = GL_LINEAR;
            break;
        }
        case Kind::kPixellate:
            // One filtered sample then averages a cell.
            shader = Shader::kPixellate;
            settings = {halve_to(mix.amount, 2.9F), mix.amount, bounds.x, bounds.y};
            filter = GL_LINEAR;
            break;
    }

    look_at_open_layer();
    add_polygon(corners, {{}, {}, 0, tint, {}});
    draw_layers(shader, settings, layers, filter, matrix_);
}

}  // namespace emaki
