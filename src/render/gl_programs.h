#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

#include "render/gl.h"

namespace emaki {

enum class Shader : std::uint8_t {
    kExactSprite,
    kFilteredSprite,
    kPointSprite,
    kLayer,
    kDissolve,
    kImageDissolve,
    kAlphaDissolve,
    kAlphaMask,
    kBlur,
    kPixellate,
};

/// Attribute locations.
enum class VertexInput : std::uint8_t { kPixel, kTexel, kTint, kLimits };

/// The atlas is on texture unit 0, and a group's layers are on these.
inline constexpr int kFirstLayerUnit = 1;
inline constexpr int kMaxGroupLayers = 3;

/// A linked program, and the places of its uniforms.
struct GlProgram {
    GLuint id = 0;
    GLint view = -1;        ///< Scale and shift, from pixels to clip space.
    GLint matrix = -1;      ///< The colour matrix.
    GLint settings = -1;    ///< Four numbers, whose meaning is each shader's own.
    GLint texel_size = -1;  ///< Of each layer.
    GLint extent = -1;      ///< The texels of a layer that are in use.
};

/// Without `shader_head`, so that it serves either kind of OpenGL.
struct ShaderSource {
    std::string vertex;
    std::string fragment;
};

ShaderSource shader_source(Shader shader, bool with_matrix);
/// Throws std::runtime_error, with the compiler's words.
GLuint link_gl_program(const ShaderSource& source);

/// Compiles each program when it is first asked for. They go with the context.
class GlPrograms {
public:
    const GlProgram& get(Shader shader, bool with_matrix);

private:
    std::array<std::array<GlProgram, 2>, static_cast<std::size_t>(Shader::kPixellate) + 1> programs_;
};

}  // namespace emaki
