#include "render/renderer.h"

#include <SDL_video.h>

#include <array>
#include <atomic>
#include <optional>

#include "base/frame_times.h"
#include "render/canvas.h"
#include "render/gl_device.h"
#include "render/glyph_cache.h"
#include "render/preloader.h"
#include "render/recorder.h"
#include "render/render_thread.h"
#include "render/texture_cache.h"

namespace emaki {
namespace {

/// Glyphs get this fraction of the texture budget.
constexpr std::size_t kGlyphBudgetDivisor = 8;
/// A predicted picture of more windows than this will be drawn in part, or reduced, so it is not uploaded whole.
constexpr std::int64_t kMaxPreloadWindows = 4;

PixelSize drawable_size(SDL_Window* window) {
    PixelSize size;
    SDL_GL_GetDrawableSize(window, &size.width, &size.height);
    return size;
}

}  // namespace

struct Renderer::State {
    struct Frame {
        Batch batch;
        Canvas canvas;
        RenderThread::Ticket last_job = 0;  // The batch is the render thread's until this is done.
    };

    State(SDL_Window* sdl_window, SurfaceCache& surface_cache, FontLibrary& fonts, RendererOptions given)
        : window(sdl_window),
          surfaces(surface_cache),
          options(std::move(given)),
          atlas(options.texture_budget_bytes),
          textures(atlas, surfaces, options.texture_budget_bytes),
          glyphs(atlas, fonts, options.texture_budget_bytes / kGlyphBudgetDivisor),
          preloader(surfaces, textures),
          recorder(textures, glyphs, options.scale_quality == 0),
          thread(window, options.vsync) {}

    Frame& next() { return frames[frames_ended % 2]; }
    Frame& last() { return frames[(frames_ended + 1) % 2]; }

    void send_atlas_update() {
        if (!atlas.changed()) return;
        thread.submit([update = atlas.take_update()](GlDevice& device) { device.update_atlas(update); });
    }

    void present(Frame& frame, bool is_new) {
        // One job for both, so that the thread is woken once.
        auto job = [this, is_new, &batch = frame.batch, canvas = frame.canvas,
                    update = atlas.take_update()](GlDevice& device) {
            const auto began = FrameTimes::now();
            device.update_atlas(update);
            if (frames_presented == 0 && canvas.window() != first_size) {
                // Mesa fits the back buffer to the window only after a swap. Nothing is on show yet for this to hide.
                device.draw_to_window({.size = {1, 1}, .background = premultiplied(Color{})},
                                      Canvas({1, 1}, first_size));
                SDL_GL_SwapWindow(window);
            }
            const int calls = device.draw_to_window(batch, canvas);
            SDL_GL_SwapWindow(window);
            if (!is_new) return;
            frame_times.note(began);
            draw_calls = calls;
            ++frames_presented;
        };
        frame.last_job = thread.submit(std::move(job), options.on_presented);
    }

    void start_predicting() {
        if (!predicted || !thread.done(predict_after)) return;
        preloader.predict(std::move(*predicted));
        predicted.reset();
    }

    Surface read(const Batch& batch, const Canvas& canvas) {
        send_atlas_update();
        Surface pixels;
        thread.wait(thread.submit([&](GlDevice& device) { pixels = device.draw_to_surface(batch, canvas); }));
        return pixels;
    }

    SDL_Window* window;
    PixelSize first_size = drawable_size(window);
    SurfaceCache& surfaces;
    RendererOptions options;
    Atlas atlas;
    TextureCache textures;
    GlyphCache glyphs;
    Preloader preloader;
    Recorder recorder;
    std::array<Frame, 2> frames;
    std::optional<std::vector<std::string>> predicted;  // Until the job `predict_after` is done.
    RenderThread::Ticket predict_after = 0;
    std::uint64_t frames_ended = 0;
    std::atomic<std::uint64_t> frames_presented = 0;
    std::atomic<int> draw_calls = 0;
    FrameTimes frame_times;
    RenderThread thread;  // Last, as its jobs use the rest.
};

Renderer::Renderer(SDL_Window* window, SurfaceCache& surfaces, FontLibrary& fonts, RendererOptions options)
    : state_(std::make_unique<State>(window, surfaces, fonts, std::move(options))) {
    state_->send_atlas_update();
    if (const auto& wake = state_->options.on_decoded) surfaces.on_prefetched([wake](const std::string&) { wake(); });
}

Renderer::~Renderer() {
    state_->surfaces.on_prefetched([](const std::string&) {});
}

bool Renderer::ready() const { return state_->thread.done(state_->next().last_job); }

bool Renderer::idle() const { return state_->thread.done(state_->last().last_job); }

Painter& Renderer::begin_frame(PixelSize canvas, PixelSize window, Color letterbox) {
    State::Frame& frame = state_->next();
    state_->thread.wait(frame.last_job);
    frame.canvas = Canvas(canvas, window);
    state_->recorder.begin(frame.batch, frame.canvas, premultiplied(Color{}));
    frame.batch.letterbox = premultiplied(letterbox);
    return state_->recorder;
}

void Renderer::end_frame(bool present) {
    State& state = *state_;
    state.recorder.end();
    state.glyphs.end_frame();
    state.textures.end_frame();
    state.atlas.release_spare_pages();
    ++state.frames_ended;
    if (present) {
        state.present(state.last(), true);
    } else {
        state.send_atlas_update();
    }
    state.start_predicting();
}

void Renderer::present_again(PixelSize window) {
    if (state_->frames_ended == 0) return;
    State::Frame& frame = state_->last();
    frame.canvas = Canvas(frame.canvas.size(), window);
    state_->present(frame, false);
}

void Renderer::finish() {
    state_->thread.wait(std::max(state_->last().last_job, state_->next().last_job));
    state_->start_predicting();
}

Surface Renderer::read_pixels() {
    if (state_->frames_ended == 0) return {};
    return state_->read(state_->last().batch, state_->last().canvas);
}

Surface Renderer::draw_off_screen(PixelSize size, const std::function<void(Painter&)>& draw) {
    if (size.width <= 0 || size.height <= 0) return {};
    checked_size(size.width, size.height);
    const Canvas canvas(size, size);
    Batch batch;
    Recorder recorder(state_->textures, state_->glyphs, state_->options.scale_quality == 0);
    recorder.begin(batch, canvas, 0);
    draw(recorder);
    recorder.end();
    return state_->read(batch, canvas);
}

void Renderer::predict(std::vector<std::string> keys) {
    // Where frames are drawn in software, decoding would take a core from the one that the player is waiting for.
    State& state = *state_;
    const bool decodes =
        std::ranges::any_of(keys, [&](const std::string& key) { return state.preloader.is_news(key); });
    if (!state.predicted || !decodes) state.predict_after = decodes ? state.last().last_job : 0;
    state.predicted = std::move(keys);
    state.start_predicting();
}

void Renderer::pin(std::string_view key) { state_->preloader.pin(key); }

void Renderer::unpin(std::string_view key) { state_->preloader.unpin(key); }

bool Renderer::upload_idle() {
    state_->start_predicting();
    const PixelSize window = state_->last().canvas.window();
    const std::int64_t window_pixels = std::max(std::int64_t{window.width} * window.height, std::int64_t{1280} * 720);
    const bool loaded = state_->preloader.load_one(kMaxPreloadWindows * window_pixels);
    state_->send_atlas_update();
    return loaded || state_->surfaces.prefetch_inline();
}

void Renderer::keep_animating(std::string_view key) { state_->textures.keep_animating(key); }

void Renderer::forget(const std::vector<std::string>& keys) {
    state_->textures.forget(keys);
    state_->preloader.renew(keys);
}

std::vector<std::string> Renderer::drawn_keys() const { return state_->textures.drawn_keys(); }

bool Renderer::drawn_keys_changed() const { return state_->textures.drawn_keys_changed(); }

const std::vector<std::string>& Renderer::awaited_keys() const { return state_->textures.awaited_keys(); }

RenderStats Renderer::stats() const {
    const State& state = *state_;
    return {state.textures.uploads(),
            state.atlas.texture_bytes(),
            state.atlas.allocated_bytes(),
            state.frames_presented,
            state.draw_calls,
            state.options.texture_budget_bytes,
            state.textures.hits(),
            state.textures.evictions()};
}

std::vector<float> Renderer::frame_milliseconds() const { return state_->frame_times.milliseconds(); }

const Atlas& Renderer::atlas() const { return state_->atlas; }

}  // namespace emaki
