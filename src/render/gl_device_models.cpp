// The part of GlDevice that draws models.
#include "render/gl_device.h"

namespace emaki {
namespace {

constexpr std::array<unsigned, 6> kOver{GL_FUNC_ADD, GL_ONE, GL_ONE_MINUS_SRC_ALPHA,
                                        GL_FUNC_ADD, GL_ONE, GL_ONE_MINUS_SRC_ALPHA};

void set_blend(const std::array<unsigned, 6>& blend, const std::array<bool, 4>& mask) {
    glBlendEquationSeparate(blend[0], blend[3]);
    glBlendFuncSeparate(blend[1], blend[2], blend[4], blend[5]);
    const auto flag = [&](int channel) { return static_cast<GLboolean>(mask[channel]); };
    glColorMask(flag(0), flag(1), flag(2), flag(3));
}

std::vector<float> numbers_of(PixelSize size) {
    return {static_cast<float>(size.width), static_cast<float>(size.height)};
}

void draw_mesh(GLuint program, const Mesh& mesh) {
    GLint usual_buffer = 0;
    glGetIntegerv(GL_ARRAY_BUFFER_BINDING, &usual_buffer);
    GLint usual_layout = 0;
    glGetIntegerv(GL_VERTEX_ARRAY_BINDING, &usual_layout);
    GLuint layout = 0;
    GLuint buffer = 0;
    glGenVertexArrays(1, &layout);
    glGenBuffers(1, &buffer);
    glBindVertexArray(layout);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, std::ssize(mesh.numbers) * sizeof(float), mesh.numbers.data(), GL_STREAM_DRAW);
    int stride = 0;
    for (const Mesh::Attribute& attribute : mesh.attributes) stride += attribute.size;
    std::uintptr_t offset = 0;
    for (const Mesh::Attribute& attribute : mesh.attributes) {
        if (const GLint place = glGetAttribLocation(program, attribute.name); place >= 0) {
            glEnableVertexAttribArray(place);
            glVertexAttribPointer(place, attribute.size, GL_FLOAT, GL_FALSE, stride * static_cast<int>(sizeof(float)),
                                  std::bit_cast<const void*>(offset));
        }
        offset += attribute.size * sizeof(float);
    }
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(mesh.numbers.size()) / std::max(stride, 1));
    glBindVertexArray(usual_layout);
    glBindBuffer(GL_ARRAY_BUFFER, usual_buffer);
    glDeleteBuffers(1, &buffer);
    glDeleteVertexArrays(1, &layout);
}

}  // namespace

void GlDevice::end_model(const PlacedModel& placed) {
    const Model& model = placed.model;
    const Group group = std::move(groups_.back());
    groups_.pop_back();
    look_at_open_layer();
    const GlModelProgram& program = model_programs_.get(model.shader);
    glUseProgram(program.id());
    for (std::size_t index = 0; index < group.layers.size(); ++index) {
        GlTarget& target = *group.layers[index];
        glActiveTexture(GL_TEXTURE0 + kFirstLayerUnit + index);
        glBindTexture(GL_TEXTURE_2D, target.texture());
        set_gl_filter(GL_TEXTURE_2D, placed.nearest ? GL_NEAREST : GL_LINEAR);
        const auto wrap = model.wrap.value_or(std::array<unsigned, 2>{GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE});
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, static_cast<GLint>(wrap[0]));
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, static_cast<GLint>(wrap[1]));
        program.set({"tex" + std::to_string(index), {static_cast<float>(kFirstLayerUnit + index)}});
        program.set({"res" + std::to_string(index), numbers_of(target.size())});
        GlTargetPool::give_back(target);
    }
    const Matrix4 transform = Matrix4::of(view_.to_clip_space()) * model.to_canvas;
    const PixelRect port = view_.viewport;
    const auto tint = std::bit_cast<Color>(placed.tint);
    const ColorMatrix matrix = placed.matrix.value_or(ColorMatrix{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1});
    program.set({"u_transform", {transform.cells.begin(), transform.cells.end()}});
    program.set({"u_model_size", {model.bounds.width, model.bounds.height}});
    program.set({"u_drawable_size", numbers_of({frame_view_.viewport.width, frame_view_.viewport.height})});
    program.set({"u_viewport",
                 {static_cast<float>(port.x), static_cast<float>(port.y), static_cast<float>(port.width),
                  static_cast<float>(port.height)}});
    program.set({"emaki_tint", {tint.r / 255.0F, tint.g / 255.0F, tint.b / 255.0F, tint.a / 255.0F}});
    program.set({"emaki_matrix", {matrix.begin(), matrix.end()}});
    for (const Uniform& uniform : model.uniforms) program.set(uniform);

    const Vec2 cells{static_cast<float>(model.points[0] - 1), static_cast<float>(model.points[1] - 1)};
    for (int row = 0; !model.mesh && row + 1 < model.points[1]; ++row) {
        for (int column = 0; column + 1 < model.points[0]; ++column) {
            Vertex* vertex = add_quads(1);
            for (const Vec2 corner : {Vec2{}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 1}}) {
                const Vec2 share{(column + corner.x) / cells.x, (row + corner.y) / cells.y};
                *vertex++ = {{share.x * model.bounds.width, share.y * model.bounds.height}, share, 0, placed.tint, {}};
            }
        }
    }
    const Affine to_viewport = Affine::translation({static_cast<float>(port.x), static_cast<float>(port.y)}) *
                               Affine::scaling({port.width / 2.0F, port.height / 2.0F}).moved({1, 1});
    const Rect clip = (to_viewport * view_.to_clip_space()).bounds(placed.clip);
    const auto whole = [](float pixels) { return static_cast<GLint>(std::lround(pixels)); };
    glEnable(GL_SCISSOR_TEST);
    glScissor(whole(clip.x), whole(clip.y), whole(clip.width), whole(clip.height));
    set_blend(model.blend.value_or(kOver), model.color_mask);
    if (model.mesh) {
        draw_mesh(program.id(), *model.mesh);
        ++draw_calls_;
    } else {
        draw_quads({program.id()}, std::nullopt);
    }
    set_blend(kOver, {true, true, true, true});
    glDisable(GL_SCISSOR_TEST);
}

}  // namespace emaki
