#pragma once

#include "base/string_map.h"
#include "render/gl_programs.h"
#include "render/model.h"

namespace emaki {

ShaderSource shader_source(const ModelShader& shader);

/// The author's shader, linked.
class GlModelProgram {
public:
    /// Throws GameError, with the compiler's words.
    explicit GlModelProgram(const ModelShader& shader);

    [[nodiscard]] GLuint id() const { return id_; }
    /// The program must be in use. Does nothing for a name that it does not read.
    void set(const Uniform& uniform) const;

private:
    struct Place {
        GLint location = -1;
        GLenum type = 0;
        GLint count = 0;
    };

    GLuint id_ = 0;
    StringMap<Place> places_;
};

/// Compiles each program when it is first asked for. They go with the context.
class GlModelPrograms {
public:
    const GlModelProgram& get(const ModelShader& shader);

private:
    StringMap<GlModelProgram> programs_;
};

}  // namespace emaki
