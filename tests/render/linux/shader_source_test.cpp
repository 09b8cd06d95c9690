// The reference compiler judges the shaders, since Mesa forgives what other drivers refuse.
#include <gtest/gtest.h>

#include "platform/child_process.h"
#include "render/gl_api.h"
#include "render/gl_model_programs.h"
#include "support/temp_folder.h"

namespace emaki {
namespace {

TEST(ShaderSource, EveryShaderCompilesAndLinksForBothKindsOfOpenGl) {
    std::vector<ShaderSource> sources{shader_source(ModelShader{"plain", "void shade() { gl_Position = vec4(0.0); }",
                                                                "void shade() { emaki_color = vec4(1.0); }"})};
    for (int shader = 0; shader <= static_cast<int>(Shader::kPixellate); ++shader) {
        for (const bool with_matrix : {false, true})
            sources.push_back(shader_source(static_cast<Shader>(shader), with_matrix));
    }
    const TempFolder folder;
    for (const GlApi api : {GlApi::kEs, GlApi::kCore}) {
        for (const ShaderSource& source : sources) {
            EXPECT_EQ(run_program({"glslangValidator", "-l", folder.write("a.vert", shader_head(api) + source.vertex),
                                   folder.write("a.frag", shader_head(api) + source.fragment)}),
                      0)
                << shader_head(api) << source.vertex << source.fragment;
        }
    }
}

}  // namespace
}  // namespace emaki
