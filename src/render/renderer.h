#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.h"
#include "image/surface.h"
#include "render/gl_api.h"
#include "render/painter.h"

struct SDL_Window;

namespace emaki {

class Atlas;
class FontLibrary;
class SurfaceCache;

struct RendererOptions {
    std::size_t texture_budget_bytes = std::size_t{128} << 20;
    bool vsync = true;
    int scale_quality = 2;  ///< 0 is nearest; above it is linear, with reduced copies below half size.
    /// Runs on the render thread after each presented frame.
    std::function<void()> on_presented;
    /// Runs on a worker when a predicted or pinned picture has been made, so that `upload_idle` has work.
    std::function<void()> on_decoded;
};

struct RenderStats {
    std::uint64_t uploads = 0;      ///< Of pictures with keys.
    std::size_t texture_bytes = 0;  ///< Of the entries held.
    std::size_t atlas_bytes = 0;    ///< Allocated.
    std::uint64_t frames = 0;       ///< Presented. The byte counts are trimmed before this goes up.
    int draw_calls = 0;             ///< In the last presented frame.
    std::size_t budget_bytes = 0;
    std::uint64_t hits = 0;  ///< Each picture counts once in a frame.
    std::uint64_t evictions = 0;
};

/// Draws frames into a window, on a thread of its own. Call it from the main thread only. A failure of OpenGL is
/// thrown as std::runtime_error by the next `begin_frame`, `finish`, `read_pixels` or `draw_off_screen`.
class Renderer {
public:
    /// The arguments must outlive the renderer, which takes over `surfaces.on_prefetched`. Shaders are compiled while
    /// the caller goes on.
    Renderer(SDL_Window* window, SurfaceCache& surfaces, FontLibrary& fonts, RendererOptions options);
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    /// True if `begin_frame` would not wait.
    [[nodiscard]] bool ready() const;
    /// True if all that was submitted has been presented.
    [[nodiscard]] bool idle() const;
    /// `window` is in pixels. A frame that was begun and not ended, as after an exception, is dropped.
    Painter& begin_frame(PixelSize canvas, PixelSize window, Color letterbox = {});
    /// Closes the clips and groups that are open, trims both caches, and hands the frame to the render thread.
    /// Unless `present`, only `present_again` and `read_pixels` draw it.
    void end_frame(bool present = true);
    /// Shows the last frame again, stretched if the window's size is new.
    void present_again(PixelSize window);
    /// Waits until all that was submitted has been presented.
    void finish();

    /// The last frame as the window shows it, bars included. Empty before the first.
    [[nodiscard]] Surface read_pixels();
    /// Draws on a transparent canvas of `size`, a pixel for each unit, and presents nothing. It may be called in the
    /// middle of a frame.
    [[nodiscard]] Surface draw_off_screen(PixelSize size, const std::function<void(Painter&)>& draw);

    /// Replaces the pictures that are expected, soonest first. Workers make them once the last frame is presented.
    void predict(std::vector<std::string> keys);
    /// Expects a picture, and keeps it, until it has been unpinned as often.
    void pin(std::string_view key);
    void unpin(std::string_view key);
    /// Uploads one expected picture that is ready. False if there was none. Never waits for a worker; with no workers,
    /// it makes the next picture itself if none is ready.
    bool upload_idle();
    /// Counts a picture as needed by the frame being drawn, up to twice the budget. Call it in each frame, for each
    /// picture of a running animation.
    void keep_animating(std::string_view key);
    /// Drops the textures of the keys that `SurfaceCache::forget_file` returned.
    void forget(const std::vector<std::string>& keys);

    /// The keys that the last frame drew, or failed to, each once.
    [[nodiscard]] std::vector<std::string> drawn_keys() const;
    /// False if `drawn_keys` holds the same keys as after the frame before. It costs nothing.
    [[nodiscard]] bool drawn_keys_changed() const;
    /// The keys that the last frame had to wait for.
    [[nodiscard]] const std::vector<std::string>& awaited_keys() const;

    [[nodiscard]] RenderStats stats() const;
    /// How long the render thread took to draw and present each of the last frames, oldest first.
    [[nodiscard]] std::vector<float> frame_milliseconds() const;
    [[nodiscard]] const Atlas& atlas() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace emaki
