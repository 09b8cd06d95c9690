#pragma once

#define GL_GLES_PROTOTYPES 0
#include <GLES3/gl3.h>

#include "render/gl_api.h"

namespace emaki {

#define GL_FUNCTION(name, Type) inline Type name = nullptr;
#include "render/gl_functions.inc"
#undef GL_FUNCTION

/// Takes them from the driver of the current context. Throws NoOpenGl if it lacks one.
void load_gl_functions();

}  // namespace emaki
