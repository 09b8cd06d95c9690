#include "render/gl_model_programs.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/errors.h"

namespace emaki {
namespace {

constexpr const char* kColorOutput = "out vec4 emaki_color;\n";

constexpr const char* kPlainVertex = R"(
in vec4 a_position;
in vec2 a_tex_coord;
uniform mat4 u_transform;
out vec2 at;
void shade() {
    gl_Position = u_transform * a_position;
    at = a_tex_coord;
})";

constexpr const char* kPlainFragment = R"(
uniform sampler2D tex0;
in vec2 at;
void shade() { emaki_color = texture(tex0, at); })";

constexpr const char* kVertexTail = "\nvoid main() { shade(); }\n";

constexpr const char* kModelFragmentTail = R"(
uniform vec4 emaki_tint;
uniform mat4 emaki_matrix;
void main() {
    emaki_color = vec4(0.0);
    shade();
    emaki_color = emaki_matrix * (emaki_color * emaki_tint);
})";

struct Shape {
    GLenum type;
    int side;
    // The pointers themselves are set only once there is a context.
    const PFNGLUNIFORM1FVPROC* set_floats = nullptr;
    const PFNGLUNIFORM1IVPROC* set_ints = nullptr;
    const PFNGLUNIFORMMATRIX2FVPROC* set_matrix = nullptr;
};

const Shape kShapes[] = {
    {GL_FLOAT, 1, &glUniform1fv},
    {GL_FLOAT_VEC2, 2, &glUniform2fv},
    {GL_FLOAT_VEC3, 3, &glUniform3fv},
    {GL_FLOAT_VEC4, 4, &glUniform4fv},
    {GL_BOOL, 1, &glUniform1fv},
    {GL_BOOL_VEC2, 2, &glUniform2fv},
    {GL_BOOL_VEC3, 3, &glUniform3fv},
    {GL_BOOL_VEC4, 4, &glUniform4fv},
    {GL_SAMPLER_2D, 1, nullptr, &glUniform1iv},
    {GL_INT, 1, nullptr, &glUniform1iv},
    {GL_INT_VEC2, 2, nullptr, &glUniform2iv},
    {GL_INT_VEC3, 3, nullptr, &glUniform3iv},
    {GL_INT_VEC4, 4, nullptr, &glUniform4iv},
    {GL_FLOAT_MAT2, 2, nullptr, nullptr, &glUniformMatrix2fv},
    {GL_FLOAT_MAT3, 3, nullptr, nullptr, &glUniformMatrix3fv},
    {GL_FLOAT_MAT4, 4, nullptr, nullptr, &glUniformMatrix4fv},
};

}  // namespace

ShaderSource shader_source(const ModelShader& shader) {
    const bool plain = shader.vertex.empty();
    return {(plain ? kPlainVertex : shader.vertex) + kVertexTail,
            kColorOutput + (plain ? kPlainFragment : shader.fragment) + kModelFragmentTail};
}

GlModelProgram::GlModelProgram(const ModelShader& shader) {
    try {
        id_ = link_gl_program(shader_source(shader));
    } catch (const std::runtime_error& error) {
        throw GameError(fmt::format("the shader {} cannot be used. {}", shader.name, error.what()));
    }
    GLint count = 0;
    glGetProgramiv(id_, GL_ACTIVE_UNIFORMS, &count);
    for (GLint index = 0; index < count; ++index) {
        std::array<char, 256> name{};
        Place place;
        glGetActiveUniform(id_, index, name.size(), nullptr, &place.count, &place.type, name.data());
        place.location = glGetUniformLocation(id_, name.data());
        const std::string_view full = name.data();
        places_.emplace(full.substr(0, full.find('[')), place);
    }
}

void GlModelProgram::set(const Uniform& uniform) const {
    const auto found = places_.find(uniform.name);
    if (found == places_.end()) return;
    const Place& place = found->second;
    const Shape* shape = std::ranges::find(kShapes, place.type, &Shape::type);
    if (shape == std::end(kShapes)) return;
    std::vector<float> numbers = uniform.numbers;
    numbers.resize(static_cast<std::size_t>(shape->set_matrix != nullptr ? 16 : place.count * shape->side));
    if (shape->set_floats != nullptr) {
        (*shape->set_floats)(place.location, place.count, numbers.data());
    } else if (shape->set_ints != nullptr) {
        const std::vector<GLint> whole(numbers.begin(), numbers.end());
        (*shape->set_ints)(place.location, place.count, whole.data());
    } else {
        for (int cell = 0; cell < shape->side * shape->side; ++cell)
            numbers[cell] = numbers[cell / shape->side * 4 + cell % shape->side];
        (*shape->set_matrix)(place.location, 1, GL_TRUE, numbers.data());
    }
}

const GlModelProgram& GlModelPrograms::get(const ModelShader& shader) {
    return programs_.try_emplace(shader.vertex + shader.fragment, shader).first->second;
}

}  // namespace emaki
