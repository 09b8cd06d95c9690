#pragma once

#include <SDL.h>
#include <fmt/core.h>

#include <functional>
#include <memory>
#include <stdexcept>
#include <string>

#include "base/log.h"
#include "base/worker_pool.h"
#include "files/game_files.h"
#include "image/encode.h"
#include "image/surface_cache.h"
#include "platform/native_window.h"
#include "render/renderer.h"
#include "support/temp_folder.h"
#include "text/font_library.h"
#include "text/typesetter.h"

namespace emaki {

inline constexpr std::size_t kMegabyte = std::size_t{1} << 20;
inline constexpr Color kBlack{0, 0, 0};
inline constexpr Color kWhite{255, 255, 255};
inline constexpr Color kRed{255, 0, 0};
inline constexpr Color kGreen{0, 255, 0};
inline constexpr Color kBlue{0, 0, 255};
inline constexpr Color kClear{0, 0, 0, 0};

using Drawing = std::function<void(Painter&)>;
using Pattern = std::function<Color(int x, int y)>;

inline Paint at(float x, float y, float zoom = 1) { return {Affine{zoom, 0, 0, zoom, {x, y}}}; }

inline std::string crop_key(const std::string& file, PixelRect part) {
    return fmt::format("crop|({})|({} {} {} {})", file, part.x, part.y, part.width, part.height);
}

/// A renderer in a window of its own, with an empty game folder.
class RenderStage {
public:
    explicit RenderStage(RendererOptions options = {}, std::size_t surface_budget_bytes = 128 * kMegabyte,
                         PixelSize window_size = {64, 64})
        : surfaces(files, workers, surface_budget_bytes),
          window(open_window(window_size), SDL_DestroyWindow),
          renderer(window.get(), surfaces, fonts, std::move(options)) {}

    void add_picture(const std::string& name, PixelSize size, const Pattern& pattern) {
        Surface surface = Surface::allocate(size);
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) surface.row(y)[x] = premultiplied(pattern(x, y));
        }
        add_picture(name, surface);
    }
    void add_picture(const std::string& name, PixelSize size, Color color) {
        add_picture(name, Surface::filled(size, premultiplied(color)));
    }
    void add_picture(const std::string& name, const Surface& surface) {
        save_surface(surface, folder.path() / name);
        files.rescan();
    }

    void submit(PixelSize canvas, PixelSize window_size, const Drawing& drawing) {
        drawing(renderer.begin_frame(canvas, window_size));
        renderer.end_frame();
    }
    Surface shoot(PixelSize canvas, PixelSize window_size, const Drawing& drawing) {
        submit(canvas, window_size, drawing);
        return renderer.read_pixels();
    }
    Surface shoot(PixelSize size, const Drawing& drawing) { return shoot(size, size, drawing); }

    TempFolder folder;
    GameFiles files{folder.path()};
    Log log;
    WorkerPool workers;
    SurfaceCache surfaces;
    FontLibrary fonts{files, log};
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window;
    Renderer renderer;

private:
    static SDL_Window* open_window(PixelSize size) {
        if (SDL_getenv("SDL_VIDEODRIVER") == nullptr || is_off_screen()) stay_off_screen();
        SDL_Window* window = nullptr;
        if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0) {
            window =
                SDL_CreateWindow("Emaki", 0, 0, size.width, size.height, prepare_render_window() | flags_for_screen(0));
        }
        if (window == nullptr) throw std::runtime_error(SDL_GetError());
        return window;
    }
};

inline void draw(Painter& painter, const std::string& key, const Paint& paint = {}) {
    PictureHandle picture(key);
    painter.picture(picture, paint);
}

inline TextLayout lay_out(FontLibrary& fonts, std::string_view text) { return Typesetter(fonts).layout(text, {}); }

inline void draw(Painter& painter, const TextLayout& text, const Paint& paint = {}) {
    for (const PlacedGlyph& glyph : text.glyphs) painter.glyph(glyph.key, glyph.pen, kWhite, paint);
}

}  // namespace emaki
