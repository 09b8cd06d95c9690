#include "render/gl_api.h"

#include <SDL.h>

#include <atomic>
#include <string>

#include "platform/memory.h"
#include "platform/native_window.h"
#include "platform/page.h"
#include "render/gl.h"

namespace emaki {
namespace {

std::atomic<GlApi> api_of_the_process = GlApi::kEs;

template <class Function>
void load_gl_function(Function& function, const char* name) {
    const auto found = reinterpret_cast<Function>(SDL_GL_GetProcAddress(name));
    if (found == nullptr) throw NoOpenGl(std::string("the driver has no ") + name);
    if (function != found) function = found;  // Another renderer's thread may be reading it.
}

}  // namespace

std::vector<GlApi> gl_apis() {
    const char* wanted = SDL_getenv("EMAKI_OPENGL");
    const std::string_view name = wanted != nullptr ? wanted : "";
    if (name == "es" || is_in_page()) return {GlApi::kEs};
    if (name == "core" || !has_opengl_es()) return {GlApi::kCore};
    return {GlApi::kEs, GlApi::kCore};
}

std::uint32_t prepare_render_window(GlApi api) {
    keep_freed_memory();
    api_of_the_process = api;
    const bool is_es = api == GlApi::kEs;
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, is_es ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, is_es ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_DOUBLEBUFFER, 1);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
        SDL_GL_SetAttribute(channel, 8);
    return SDL_WINDOW_OPENGL;
}

GlApi prepared_gl_api() { return api_of_the_process; }

const char* shader_head(GlApi api) {
    return api == GlApi::kEs ? "#version 300 es\nprecision highp float;\nprecision highp int;\n"
                             : "#version 330 core\n";
}

void load_gl_functions() {
#define GL_FUNCTION(name, Type) load_gl_function(name, #name);
#include "render/gl_functions.inc"
#undef GL_FUNCTION
}

}  // namespace emaki
