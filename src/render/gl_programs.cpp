#include "render/gl_programs.h"

#include <stdexcept>
#include <string>

#include "render/shelf_packer.h"

namespace emaki {
namespace {

// No varying is flat, though most are constant: only then does llvmpipe set up two triangles as one rectangle.
constexpr const char* kVertexSource = R"(
layout(location = 0) in vec2 pixel;
layout(location = 1) in vec3 texel;
layout(location = 2) in vec4 tint_in;
layout(location = 3) in vec4 limits_in;
uniform vec4 view;
out vec3 at;
out vec4 tint;
#ifdef LIMITED
out vec4 limits;
#endif
void main() {
#ifdef POINT
    vec2 size = limits_in.zw - limits_in.xy + 1.0;
    gl_PointSize = max(size.x, size.y);
    gl_Position = vec4((pixel + size / 2.0) * view.xy + view.zw, 0.0, 1.0);
    at = vec3(limits_in.xy - pixel, texel.z);
#else
    gl_Position = vec4(pixel * view.xy + view.zw, 0.0, 1.0);
    at = vec3(texel.xy * TEXEL_SIZE, texel.z);
#endif
    tint = tint_in;
#ifdef LIMITED
    limits = (limits_in + 0.5) * TEXEL_SIZE;
#endif
})";

constexpr const char* kFragmentHead = R"(
in vec3 at;
in vec4 tint;
#ifdef LIMITED
in vec4 limits;
#endif
out vec4 result;
uniform mediump sampler2DArray atlas;
uniform mediump sampler2D layer0, layer1, layer2;
uniform mat4 matrix;
uniform vec4 settings;
uniform vec2 texel_size[3];
uniform vec2 extent;
vec4 first() { return texture(layer0, at.xy * texel_size[0]); }
vec4 second() { return texture(layer1, at.xy * texel_size[1]); }
vec4 third() { return texture(layer2, at.xy * texel_size[2]); }
vec4 filtered(vec2 point) { return texture(layer0, clamp(point, vec2(0.5), extent - 0.5) * texel_size[0]); }
vec4 color() {)";

constexpr const char* kFragmentTail = R"(}
void main() {
#ifdef MATRIX
    result = matrix * (color() * tint);
#else
    result = color() * tint;
#endif
})";

const char* color_source(Shader shader) {
    switch (shader) {
        case Shader::kExactSprite:
            return "return texture(atlas, at);";
        case Shader::kFilteredSprite:
            return "return texture(atlas, vec3(clamp(at.xy, limits.xy, limits.zw), at.z));";
        case Shader::kPointSprite:  // A scale and a shift from the framebuffer's pixels to the batch's.
            return R"(
                vec2 p = (gl_FragCoord.xy * settings.xy + settings.zw + at.xy) * TEXEL_SIZE;
                vec2 outside = max(limits.xy - p, p - limits.zw);
                return texture(atlas, vec3(p, at.z)) * step(max(outside.x, outside.y), 0.25 * TEXEL_SIZE);)";
        case Shader::kLayer:  // x: texels for each pixel.
            return "return filtered(at.xy * settings.x);";
        case Shader::kDissolve:  // x: the share of the new.
            return "return mix(first(), second(), settings.x);";
        case Shader::kImageDissolve:  // Here and in the next two, x and y are a factor and an offset for the control.
            return "return mix(first(), second(), clamp(third().r * settings.x + settings.y, 0.0, 1.0));";
        case Shader::kAlphaDissolve:
            return "return mix(first(), second(), third().a * settings.x + settings.y);";
        case Shader::kAlphaMask:
            return "return first() * (second().a * settings.x + settings.y);";
        case Shader::kBlur:  // xy: the step between taps, 0.6 of the Gaussian's deviation.
            return R"(
                vec2 p = at.xy, s = settings.xy;
                return 0.2408 * filtered(p) + 0.2011 * (filtered(p - s) + filtered(p + s)) +
                       0.1172 * (filtered(p - 2.0 * s) + filtered(p + 2.0 * s)) +
                       0.0477 * (filtered(p - 3.0 * s) + filtered(p + 3.0 * s)) +
                       0.0136 * (filtered(p - 4.0 * s) + filtered(p + 4.0 * s));)";
        case Shader::kPixellate:  // x: texels for each pixel; y: a cell's side; zw: the first cell's corner.
            return R"(
                vec2 cell = floor((at.xy - settings.zw) / settings.y);
                return filtered(((cell + 0.5) * settings.y + settings.zw) * settings.x);)";
    }
    return "";
}

void attach(GLuint program, GLenum stage, const std::string& source) {
    const GLuint shader = glCreateShader(stage);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    std::array<char, 1024> log{};
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled != GL_TRUE) glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glDeleteShader(shader);  // Only now: WebGL forgets its name at once.
    if (compiled != GL_TRUE) throw std::runtime_error(std::string("OpenGL could not compile a shader: ") + log.data());
}

GlProgram link(Shader shader, bool with_matrix) {
    const GLuint id = link_gl_program(shader_source(shader, with_matrix));
    const auto uniform = [&](const std::string& name) { return glGetUniformLocation(id, name.c_str()); };
    glUseProgram(id);
    for (int layer = 0; layer < kMaxGroupLayers; ++layer) {
        glUniform1i(uniform("layer" + std::to_string(layer)), kFirstLayerUnit + layer);
    }
    return {id, uniform("view"), uniform("matrix"), uniform("settings"), uniform("texel_size"), uniform("extent")};
}

}  // namespace

ShaderSource shader_source(Shader shader, bool with_matrix) {
    const bool limited = shader == Shader::kFilteredSprite || shader == Shader::kPointSprite;
    const bool sprite = limited || shader == Shader::kExactSprite;
    std::string head = "#define TEXEL_SIZE (1.0 / " + std::to_string(sprite ? kAtlasPageSide : 1) + ".0)\n";
    if (limited) head += "#define LIMITED\n";
    if (shader == Shader::kPointSprite) head += "#define POINT\n";
    if (with_matrix) head += "#define MATRIX\n";
    return {head + kVertexSource, head + kFragmentHead + color_source(shader) + kFragmentTail};
}

GLuint link_gl_program(const ShaderSource& source) {
    const GLuint id = glCreateProgram();
    attach(id, GL_VERTEX_SHADER, shader_head(prepared_gl_api()) + source.vertex);
    attach(id, GL_FRAGMENT_SHADER, shader_head(prepared_gl_api()) + source.fragment);
    // The names that authors' shaders know these by.
    glBindAttribLocation(id, static_cast<GLuint>(VertexInput::kPixel), "a_position");
    glBindAttribLocation(id, static_cast<GLuint>(VertexInput::kTexel), "a_tex_coord");
    glLinkProgram(id);
    GLint linked = GL_FALSE;
    glGetProgramiv(id, GL_LINK_STATUS, &linked);
    if (linked == GL_TRUE) return id;
    std::array<char, 1024> log{};
    glGetProgramInfoLog(id, log.size(), nullptr, log.data());
    throw std::runtime_error(std::string("OpenGL could not link a shader program: ") + log.data());
}

const GlProgram& GlPrograms::get(Shader shader, bool with_matrix) {
    GlProgram& program = programs_[static_cast<std::size_t>(shader)][with_matrix ? 1 : 0];
    if (program.id == 0) program = link(shader, with_matrix);
    return program;
}

}  // namespace emaki
