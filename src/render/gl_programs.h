#pragma once

#include <GLES3/gl3.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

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

/// Throws std::runtime_error, with the compiler's words.
GLuint link_gl_program(const std::string& vertex, const std::string& fragment);

/// Compiles each program when it is first asked for. They go with the context.
class GlPrograms {
public:
    const GlProgram& get(Shader shader, bool with_matrix);

private:
    std::array<std::array<GlProgram, 2>, static_cast<std::size_t>(Shader::kPixellate) + 1> programs_;
};

}  // namespace emaki
