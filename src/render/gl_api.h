#pragma once

#include <cstdint>
#include <stdexcept>
#include <vector>

namespace emaki {

enum class GlApi : std::uint8_t {
    kEs,    ///< OpenGL ES 3.0
    kCore,  ///< OpenGL 3.3, core profile
};

/// The driver has nothing that the renderer can draw with.
class NoOpenGl : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Those to try, the best first. EMAKI_OPENGL in the environment may name one: "es" or "core".
std::vector<GlApi> gl_apis();

/// Sets SDL's OpenGL attributes, and returns the flags that the renderer's window needs. Call it between starting
/// SDL's video and making the window. It holds for the whole process.
std::uint32_t prepare_render_window(GlApi api = gl_apis().front());
GlApi prepared_gl_api();

/// What comes before any shader's own source.
const char* shader_head(GlApi api);

}  // namespace emaki
