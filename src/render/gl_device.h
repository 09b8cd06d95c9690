#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/color.h"
#include "render/batch.h"
#include "render/gl_model_programs.h"
#include "render/gl_programs.h"
#include "render/gl_textures.h"

namespace emaki {

class Canvas;

/// Draws batches. It lives on the render thread, and its OpenGL objects go with the context.
class GlDevice {
public:
    GlDevice();

    void update_atlas(const AtlasUpdate& update);
    [[nodiscard]] AtlasUpdate atlas_contents() const { return atlas_.contents(); }
    /// Fills the window's back buffer, and returns the number of draw calls.
    int draw_to_window(const Batch& batch, const Canvas& canvas);
    /// What `draw_to_window` would show.
    Surface draw_to_surface(const Batch& batch, const Canvas& canvas);

private:
    struct Vertex {
        Vec2 pixel;
        Vec2 texel;
        float page;
        Pixel tint;
        std::array<std::uint16_t, 4> limits;  // The first and last texels that may be sampled.
    };

    /// Where pixels go.
    struct View {
        GLuint framebuffer = 0;
        PixelRect viewport;
        PixelRect shown;  // The batch's pixels that fill the viewport.

        [[nodiscard]] bool stretched() const {
            return viewport.width != shown.width || viewport.height != shown.height;
        }
        [[nodiscard]] Affine to_clip_space() const;
    };

    struct Group {
        PixelRect box;
        std::vector<GlTarget*> layers;
        bool for_model = false;
    };

    /// Part of a layer's texture, from its corner.
    struct Layer {
        GlTarget* target = nullptr;
        PixelSize size;
    };

    /// Primitives that could be drawn as points.
    struct Run {
        const Primitive* end = nullptr;
        bool drawn = false;
    };

    using Settings = std::array<float, 4>;

    static std::array<std::uint16_t, 4> first_and_last(PixelRect texels) {
        return {static_cast<std::uint16_t>(texels.x), static_cast<std::uint16_t>(texels.y),
                static_cast<std::uint16_t>(texels.x + texels.width - 1),
                static_cast<std::uint16_t>(texels.y + texels.height - 1)};
    }

    void draw(const Batch& batch, const Canvas& canvas, GLuint framebuffer);
    /// Returns the unit after the material's last.
    const Primitive* run_material(const Batch& batch, const Primitive* material);

    Vertex* add_quads(std::size_t count);
    void add_sprite(const Primitive& sprite, const Look& look);
    void add_polygon(std::span<const Primitive> corners, Vertex shared);
    void require(Sampling sampling);
    void flush_sprites();
    void draw_quads(const GlProgram& program, const std::optional<ColorMatrix>& matrix);
    void prepare_call(const GlProgram& program, const std::optional<ColorMatrix>& matrix,
                      std::span<const Vertex> vertices);
    void look_at(const View& view);

    // In gl_device_points.cpp.
    /// Returns the unit after the primitive's last, or null if no point can stand for it.
    const Primitive* add_point(const Batch& batch, const Primitive* primitive);
    /// Draws the run that begins at `first`, if it is long enough.
    Run draw_swarm(const Batch& batch, const Primitive* first);

    // In gl_device_groups.cpp.
    GlTarget& open_target(PixelRect shown, bool exact = false);
    void look_at_open_layer();
    void end_group(const LayerMix& mix, const Rect& bounds, std::span<const Primitive> corners, Pixel tint);
    void draw_layers(Shader shader, const Settings& settings, std::span<const Layer> layers, GLint filter,
                     const std::optional<ColorMatrix>& matrix);
    Layer filter_pass(Shader shader, const Settings& settings, Layer source, PixelSize size);

    // In gl_device_models.cpp.
    void end_model(const PlacedModel& placed);

    GlPrograms programs_;
    GlModelPrograms model_programs_;
    GlAtlas atlas_;
    GlTargetPool targets_;
    std::size_t indexed_quads_ = 0;
    int max_point_side_ = 0;

    std::vector<Vertex> vertices_;  // Only ever grows, so that a frame does not clear it first.
    std::size_t quads_ = 0;
    std::vector<Vertex> points_;
    Sampling sampling_ = Sampling::kExact;
    std::optional<ColorMatrix> matrix_;
    View frame_view_;
    View view_{.viewport = {0, 0, 1, 1}, .shown = {0, 0, 1, 1}};
    std::vector<Group> groups_;
    int draw_calls_ = 0;
};

}  // namespace emaki
