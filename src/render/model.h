#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "render/matrix4.h"

namespace emaki {

/// GLSL ES 3.00. Each stage defines `void shade()`, and the fragment's sets `emaki_color`.
/// Without sources a model shows its first texture.
struct ModelShader {
    std::string name;  ///< For errors.
    std::string vertex;
    std::string fragment;
};

struct Uniform {
    std::string name;
    std::vector<float> numbers;  ///< A matrix has sixteen, row by row.
};

/// Triangles, whose corners have whatever attributes a shader may ask for.
struct Mesh {
    struct Attribute {
        const char* name;
        int size;
    };

    std::span<const Attribute> attributes;  ///< A constant table.
    std::vector<float> numbers;             ///< Corner by corner.
};

/// A group that is drawn flat, into textures, which a grid of triangles then shows: in perspective, through the
/// author's shader, or with another way of blending. What goes into it is placed by `to_texture`.
struct Model {
    Rect bounds;           ///< In its own units.
    Matrix4 to_canvas;     ///< What it gives a z below -w is too near, and is cut off.
    float resolution = 1;  ///< Of the textures, against the canvas's.
    int textures = 1;
    std::array<int, 2> points{2, 2};
    std::optional<Mesh> mesh;  ///< In place of the grid. Its positions count from the corner of `bounds`.
    ModelShader shader;
    std::vector<Uniform> uniforms;
    /// OpenGL's equation, source factor and target factor, for colour and then for alpha.
    std::optional<std::array<unsigned, 6>> blend;
    std::optional<std::array<unsigned, 2>> wrap;  ///< OpenGL's modes, across and down.
    std::array<bool, 4> color_mask{true, true, true, true};

    [[nodiscard]] Affine to_texture() const {
        return Affine::scaling({resolution, resolution}).moved(bounds.corner() * -1);
    }
};

}  // namespace emaki
