#include "render/gl_device.h"

#include <cstddef>

#include "render/canvas.h"

namespace emaki {
namespace {

/// Points are square, so a large narrow sprite would waste more pixels than it saves.
constexpr float kMaxPointSide = 32;

void clear_to(Pixel pixel) {
    const auto color = std::bit_cast<Color>(pixel);
    glClearColor(color.r / 255.0F, color.g / 255.0F, color.b / 255.0F, color.a / 255.0F);
    glClear(GL_COLOR_BUFFER_BIT);
}

Vec2 corner_of(const AtlasEntry& entry) {
    return {static_cast<float>(entry.place.x), static_cast<float>(entry.place.y)};
}

}  // namespace

GlDevice::GlDevice() {
    // The core profile has no vertex array of its own.
    GLuint layout = 0;
    glGenVertexArrays(1, &layout);
    glBindVertexArray(layout);
    std::array<GLuint, 2> buffers{};
    glGenBuffers(buffers.size(), buffers.data());
    glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
    const auto describe = [](VertexInput input, GLint count, GLenum type, std::size_t offset) {
        const auto location = static_cast<GLuint>(input);
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, count, type, type == GL_UNSIGNED_BYTE ? GL_TRUE : GL_FALSE, sizeof(Vertex),
                              reinterpret_cast<const void*>(offset));
    };
    describe(VertexInput::kPixel, 2, GL_FLOAT, offsetof(Vertex, pixel));
    describe(VertexInput::kTexel, 3, GL_FLOAT, offsetof(Vertex, texel));
    describe(VertexInput::kTint, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, tint));
    describe(VertexInput::kLimits, 4, GL_UNSIGNED_SHORT, offsetof(Vertex, limits));
    glDisable(GL_DITHER);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    std::array<GLfloat, 2> point_sides{};
    constexpr GLenum kProgramPointSize = 0x8642;
    constexpr GLenum kPointSizeRange = 0x0B12;
    const bool is_core = prepared_gl_api() == GlApi::kCore;
    if (is_core) glEnable(kProgramPointSize);
    glGetFloatv(is_core ? kPointSizeRange : GL_ALIASED_POINT_SIZE_RANGE, point_sides.data());
    max_point_side_ = static_cast<int>(std::min(point_sides[1], kMaxPointSide));
    programs_.get(Shader::kExactSprite, false);
}

void GlDevice::update_atlas(const AtlasUpdate& update) {
    if (atlas_.is_remade_by(update)) {
        // The old texture goes first, so that the two never add up. Mesa holds on to it until something else is drawn.
        atlas_.drop_pages();
        quads_ = 0;
        std::fill_n(add_quads(1), 4, Vertex{});
        flush_sprites();
        glFinish();
    }
    atlas_.apply(update);
}

int GlDevice::draw_to_window(const Batch& batch, const Canvas& canvas) {
    draw(batch, canvas, 0);
    return draw_calls_;
}

Surface GlDevice::draw_to_surface(const Batch& batch, const Canvas& canvas) {
    const GlTarget target(canvas.window());
    check_gl("making a picture to draw on");
    draw(batch, canvas, target.framebuffer());
    Surface surface = Surface::allocate(canvas.window());
    glPixelStorei(GL_PACK_ROW_LENGTH, surface.stride);
    glReadPixels(0, 0, surface.width, surface.height, GL_RGBA, GL_UNSIGNED_BYTE, surface.pixels);
    check_gl("reading pixels");
    return surface;
}

void GlDevice::draw(const Batch& batch, const Canvas& canvas, GLuint framebuffer) {
    PixelRect box = canvas.box();
    const PixelSize window = canvas.window();
    if (framebuffer == 0) box.y = window.height - box.y - box.height;
    frame_view_ = {framebuffer, box, {0, 0, batch.size.width, batch.size.height}};
    look_at(frame_view_);
    if (window != PixelSize{box.width, box.height}) clear_to(batch.letterbox);
    if (batch.background) {
        glEnable(GL_SCISSOR_TEST);
        glScissor(box.x, box.y, box.width, box.height);
        clear_to(*batch.background);
        glDisable(GL_SCISSOR_TEST);
    }

    draw_calls_ = 0;
    quads_ = 0;
    sampling_ = Sampling::kExact;
    matrix_.reset();
    groups_.clear();
    const Primitive* end = batch.primitives.data() + batch.primitives.size();
    const Primitive* next = batch.primitives.data();
    for (Run run{next, false}; next != end;) {
        if (next >= run.end) run = draw_swarm(batch, next);
        if (run.drawn) {
            next = run.end;
        } else if (next->sprite > 0) {
            add_sprite(*next, batch.looks[next->sr]);
            ++next;
        } else {
            next = run_material(batch, next);
        }
    }
    flush_sprites();
    targets_.end_frame();
    check_gl("drawing a frame");
}

const Primitive* GlDevice::run_material(const Batch& batch, const Primitive* material) {
    const auto kind = static_cast<Material>(material->sprite);
    const Primitive* units = material + 1;
    const auto count = static_cast<std::size_t>(material->x);
    const Look& look = batch.looks[material->sr];
    if (kind != Material::kShape && kind != Material::kHidden) flush_sprites();
    switch (kind) {
        case Material::kHidden:
            return material + count;
        case Material::kShape: {
            const AtlasEntry& entry = atlas_.entry(material->y);
            const auto kept = std::bit_cast<Rect>(units[0]);
            const auto limits =
                first_and_last({entry.place.x + static_cast<int>(kept.x), entry.place.y + static_cast<int>(kept.y),
                                static_cast<int>(kept.width), static_cast<int>(kept.height)});
            require(look.sampling);
            add_polygon({units + 1, count},
                        {{}, corner_of(entry), static_cast<float>(entry.place.page), look.tint, limits});
            return units + 1 + count;
        }
        case Material::kMatrix:
            matrix_ = std::bit_cast<ColorMatrix>(std::array{units[0], units[1], units[2], units[3]});
            return units + 4;
        case Material::kBeginGroup:
            groups_.push_back({std::bit_cast<PixelRect>(*units++), {}, count != 0});
            [[fallthrough]];
        case Material::kNextLayer:
            groups_.back().layers.push_back(&open_target(groups_.back().box, groups_.back().for_model));
            break;
        case Material::kEndGroup:
            end_group(std::bit_cast<LayerMix>(units[0]), std::bit_cast<Rect>(units[1]), {units + 2, count}, look.tint);
            units += 2 + count;
            break;
        case Material::kEndModel:
            end_model(batch.models[count]);
            break;
        case Material::kPlain:
            break;
    }
    matrix_.reset();
    return units;
}

GlDevice::Vertex* GlDevice::add_quads(std::size_t count) {
    const std::size_t first = quads_ * 4;
    quads_ += count;
    if (quads_ * 4 > vertices_.size()) vertices_.resize(quads_ * 6);
    return &vertices_[first];
}

void GlDevice::add_sprite(const Primitive& sprite, const Look& look) {
    require(look.sampling);
    const AtlasEntry& entry = atlas_.entry(sprite.sprite);
    const Vec2 size{static_cast<float>(entry.pixels.width), static_cast<float>(entry.pixels.height)};
    const Vec2 pixel = sprite.position();
    const Vec2 across = Vec2{look.matrix[0], look.matrix[2]} * size.x;
    const Vec2 down = Vec2{look.matrix[1], look.matrix[3]} * size.y;
    const Vec2 texel = corner_of(entry);
    const auto page = static_cast<float>(entry.place.page);
    const auto limits = first_and_last({entry.place.x, entry.place.y, entry.pixels.width, entry.pixels.height});
    Vertex* quad = add_quads(1);
    quad[0] = {pixel, texel, page, look.tint, limits};
    quad[1] = {pixel + across, {texel.x + size.x, texel.y}, page, look.tint, limits};
    quad[2] = {pixel + across + down, texel + size, page, look.tint, limits};
    quad[3] = {pixel + down, {texel.x, texel.y + size.y}, page, look.tint, limits};
}

void GlDevice::add_polygon(std::span<const Primitive> corners, Vertex shared) {
    // A fan of quads, the last of which may repeat a corner, so that one list of indices serves every call.
    for (std::size_t first = 1; first + 1 < corners.size(); first += 2) {
        Vertex* vertex = add_quads(1);
        for (const std::size_t index : {std::size_t{0}, first, first + 1, std::min(first + 2, corners.size() - 1)}) {
            const auto corner = std::bit_cast<ShapeCorner>(corners[index]);
            *vertex++ = {corner.pixel, shared.texel + corner.texel, shared.page, shared.tint, shared.limits};
        }
    }
}

void GlDevice::require(Sampling sampling) {
    if (sampling == Sampling::kExact || sampling == sampling_) return;
    if (sampling_ != Sampling::kExact) flush_sprites();
    sampling_ = sampling;
}

void GlDevice::flush_sprites() {
    if (quads_ == 0) return;
    if (view_.stretched() && sampling_ == Sampling::kExact) sampling_ = Sampling::kLinear;
    atlas_.set_filter(sampling_ == Sampling::kLinear ? GL_LINEAR : GL_NEAREST);
    const Shader shader = sampling_ == Sampling::kExact ? Shader::kExactSprite : Shader::kFilteredSprite;
    const GlProgram& program = programs_.get(shader, matrix_.has_value());
    glUseProgram(program.id);
    draw_quads(program, matrix_);
    sampling_ = Sampling::kExact;
}

void GlDevice::draw_quads(const GlProgram& program, const std::optional<ColorMatrix>& matrix) {
    if (quads_ > indexed_quads_) {
        indexed_quads_ = std::max<std::size_t>(quads_ * 2, 256);
        std::vector<GLuint> indices;
        for (GLuint first = 0; first < indexed_quads_ * 4; first += 4) {
            indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
        }
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::ssize(indices) * sizeof(GLuint), indices.data(), GL_STATIC_DRAW);
    }
    prepare_call(program, matrix, {vertices_.data(), quads_ * 4});
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(quads_ * 6), GL_UNSIGNED_INT, nullptr);
    quads_ = 0;
}

void GlDevice::prepare_call(const GlProgram& program, const std::optional<ColorMatrix>& matrix,
                            std::span<const Vertex> vertices) {
    const Affine view = view_.to_clip_space();
    glUniform4f(program.view, view.xx, view.yy, view.shift.x, view.shift.y);
    if (matrix) glUniformMatrix4fv(program.matrix, 1, GL_TRUE, matrix->data());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size_bytes()), vertices.data(), GL_STREAM_DRAW);
    ++draw_calls_;
}

Affine GlDevice::View::to_clip_space() const {
    // The window's rows run upwards; a texture's run as a surface's do.
    const float y_sign = framebuffer == 0 ? -1 : 1;
    const Vec2 scale{2.0F / shown.width, 2.0F / shown.height};
    return {scale.x, 0, 0, y_sign * scale.y, {-1 - shown.x * scale.x, y_sign * (-1 - shown.y * scale.y)}};
}

void GlDevice::look_at(const View& view) {
    view_ = view;
    glBindFramebuffer(GL_FRAMEBUFFER, view.framebuffer);
    glViewport(view.viewport.x, view.viewport.y, view.viewport.width, view.viewport.height);
}

}  // namespace emaki
