#include "interact/display.h"

#include <SDL.h>
#include <fmt/core.h>

#include "base/log.h"
#include "base/threads.h"
#include "image/surface_cache.h"
#include "platform/memory.h"
#include "platform/native_window.h"

namespace emaki {
namespace {

using SdlSurface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

/// Null, with a warning, if the picture cannot be had.
SdlSurface load_for_sdl(SurfaceCache& surfaces, const std::string& key, Log& log) {
    try {
        const SurfacePtr picture = surfaces.resolve(key);
        SdlSurface copy(SDL_CreateRGBSurfaceWithFormat(0, picture->width, picture->height, 32, SDL_PIXELFORMAT_RGBA32),
                        SDL_FreeSurface);
        for (int y = 0; copy && y < picture->height; ++y) {
            auto* row =
                reinterpret_cast<Color*>(static_cast<std::byte*>(copy->pixels) + std::ptrdiff_t{y} * copy->pitch);
            for (int x = 0; x < picture->width; ++x) row[x] = unpremultiplied(picture->at(x, y));
        }
        return copy;
    } catch (const ImageError& error) {
        log.warn(error.reworded(error.what(), codes::kBadFile));
        return {nullptr, SDL_FreeSurface};
    }
}

PixelSize first_size(const Params& params, PixelSize canvas) {
    const double ratio = static_cast<double>(canvas.width) / canvas.height;
    if (params.window_width || params.window_height) {
        return {params.window_width.value_or(static_cast<int>(params.window_height.value_or(0) * ratio)),
                params.window_height.value_or(static_cast<int>(params.window_width.value_or(0) / ratio))};
    }
    // The off-screen driver has a small desktop of no meaning.
    SDL_Rect desktop;
    if (is_off_screen() || SDL_GetDisplayUsableBounds(0, &desktop) != 0) return canvas;
    constexpr double kMostOfDesktop = 0.94;
    const double scale =
        std::min({1.0, kMostOfDesktop * desktop.w / canvas.width, kMostOfDesktop * desktop.h / canvas.height});
    return {static_cast<int>(std::lround(canvas.width * scale)), static_cast<int>(std::lround(canvas.height * scale))};
}

/// A new window is placed by the corner of its frame, but an open one by the corner of what is inside.
SDL_Point frame_inset(SDL_Window* window) {
    SDL_Point inset{};
    SDL_GetWindowBordersSize(window, &inset.y, &inset.x, nullptr, nullptr);
    return inset;
}

void start_video() {
    // Ctrl+C must end a game that is stuck in a loop, too.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    if (is_off_screen()) stay_off_screen();
    // SDL counts the starts in a byte, and when that wraps it starts afresh, without the window.
    if (SDL_WasInit(SDL_INIT_VIDEO) == 0 && SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        throw std::runtime_error(fmt::format("cannot open a window: {}", SDL_GetError()));
    if (std::string_view(SDL_GetCurrentVideoDriver()) == "offscreen" && SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr) {
        throw std::runtime_error("there is no display to open a window on; 'emaki test' plays a game without one");
    }
}

}  // namespace

Display::~Display() {
    prepared_ = {};
    renderer_.reset();
    for (SDL_Cursor* cursor : cursors_) SDL_FreeCursor(cursor);
    for (const auto& entry : chosen_cursors_) SDL_FreeCursor(entry.second);
    if (window_ != nullptr) SDL_DestroyWindow(window_);
}

void Display::configure(WindowConfig config) {
    const auto [width, height] = config.canvas;
    if (std::min(width, height) < 1 || std::max(width, height) > kMaxPictureSide) {
        throw GameError(
            fmt::format("a game's size must be from 1 to {} a side, not {}x{}", kMaxPictureSide, width, height));
    }
    config_ = std::move(config);
    if (is_open()) decorate();
}

void Display::change_params(const Params& old, const Params& fresh) {
    const auto differ = [&](auto... keys) { return ((old.*keys != fresh.*keys) || ...); };
    // What the player or the game has made of the window stays, unless its key was edited.
    const Params before = std::exchange(params_, fresh);
    if (differ(&Params::window_fullscreen)) {
        set_fullscreen(fresh.window_fullscreen);
    } else {
        params_.window_fullscreen = before.window_fullscreen;
    }
    if (!is_open()) return;
    if (differ(&Params::window_width, &Params::window_height)) resize(first_size(fresh, config_.canvas));
    if (differ(&Params::window_x, &Params::window_y)) {
        const SDL_Point inset = frame_inset(window_);
        SDL_SetWindowPosition(window_, fresh.window_x ? *fresh.window_x + inset.x : SDL_WINDOWPOS_CENTERED,
                              fresh.window_y ? *fresh.window_y + inset.y : SDL_WINDOWPOS_CENTERED);
    }
    if (!differ(&Params::max_size_textures_cache, &Params::opengl_vsync, &Params::scale_quality)) return decorate();
    renderer_.reset();
    open();
}

Renderer& Display::renderer() {
    if (!renderer_) open();
    return *renderer_;
}

RendererOptions Display::renderer_options() {
    const auto on_presented = [this] {
        // The swap may have read events from the connection that the main thread is sleeping on.
        wake();
        const std::scoped_lock lock(mutex_);
        presented_.notify_all();
    };
    return {budget_of(params_.max_size_textures_cache), params_.opengl_vsync, params_.scale_quality, on_presented,
            wake};
}

void Display::prepare() {
    try {
        start_video();
    } catch (const std::runtime_error&) {
        return;  // A mistake in the scripts is to be reported first; `open` fails in the same way.
    }
    // Other systems want a window to be made on the thread that takes its events.
    if (!has_threads() || std::string_view(SDL_GetCurrentVideoDriver()) != "x11") return;
    prepared_ = std::async(std::launch::async, [this, size = config_.canvas, options = renderer_options()] {
        return make_window("", {0, 0, size.width, size.height}, SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIDDEN, options);
    });
}

/// Each kind of OpenGL may need a window of its own.
Display::Prepared Display::make_window(const std::string& title, std::array<int, 4> box, std::uint32_t flags,
                                       const RendererOptions& options) const {
    std::string reason;
    for (const GlApi api : gl_apis()) {
        const std::uint32_t all = prepare_render_window(api) | SDL_WINDOW_ALLOW_HIGHDPI | flags_for_screen(flags);
        Prepared made{{SDL_CreateWindow(title.c_str(), box[0], box[1], box[2], box[3], all), SDL_DestroyWindow}};
        try {
            if (!made.window) throw NoOpenGl(SDL_GetError());
            made.renderer = std::make_unique<Renderer>(made.window.get(), surfaces_, fonts_, options);
            return made;
        } catch (const NoOpenGl& error) {
            reason = error.what();
        }
    }
    throw NoOpenGl(
        fmt::format("The graphics driver lacks OpenGL 3.3, which this game needs. Install the latest driver "
                    "for your graphics card, and try again.\n({})",
                    reason));
}

void Display::finish_preparing() const {
    if (prepared_.valid()) prepared_.wait();
}

void Display::take_prepared(PixelSize size) {
    Prepared made = prepared_.get();
    window_ = made.window.release();
    renderer_ = std::move(made.renderer);
    SDL_SetWindowSize(window_, size.width, size.height);
    SDL_SetWindowPosition(window_, params_.window_x.value_or(SDL_WINDOWPOS_CENTERED),
                          params_.window_y.value_or(SDL_WINDOWPOS_CENTERED));
    if (!config_.resizable) SDL_SetWindowResizable(window_, SDL_FALSE);
    set_fullscreen(params_.window_fullscreen);
    decorate();
    SDL_ShowWindow(window_);
}

void Display::open() {
    finish_preparing();
    start_video();
    if (window_ == nullptr) {
        take_last_box();
        watch_native_events();
        stop_input_method();
    }
    if (!config_.allows_screensaver) SDL_DisableScreenSaver();
    const PixelSize size = first_size(
        params_,
        {config_.first_size.width > 0 ? std::min(config_.first_size.width, kMaxPictureSide) : config_.canvas.width,
         config_.first_size.height > 0 ? std::min(config_.first_size.height, kMaxPictureSide) : config_.canvas.height});
    if (prepared_.valid()) return take_prepared(size);
    if (window_ != nullptr) {
        renderer_ = std::make_unique<Renderer>(window_, surfaces_, fonts_, renderer_options());
    } else {
        const std::array box{params_.window_x.value_or(SDL_WINDOWPOS_CENTERED),
                             params_.window_y.value_or(SDL_WINDOWPOS_CENTERED), size.width, size.height};
        const std::uint32_t flags = (config_.resizable ? SDL_WINDOW_RESIZABLE : 0) |
                                    (params_.window_fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
        Prepared made = make_window(params_.window_title.value_or(config_.title), box, flags, renderer_options());
        window_ = made.window.release();
        renderer_ = std::move(made.renderer);
    }
    decorate();
}

void Display::decorate() {
    SDL_SetWindowTitle(window_, params_.window_title.value_or(config_.title).c_str());
    set_icon(params_.window_icon.value_or(config_.icon));
    SDL_FreeCursor(std::exchange(cursors_[0], load_cursor(params_.mouse_usual)));
    SDL_FreeCursor(std::exchange(cursors_[1], load_cursor(params_.mouse_btn)));
    if (cursors_[0] != nullptr && !cursor_chosen_) SDL_SetCursor(cursors_[0]);
}

void Display::take_last_box() {
    if (!last_run_) return;
    const auto [box, with_position] = *last_run_;
    const auto [left, top, width, height] = box;
    const SDL_Point corner{left, top};
    for (int screen = 0; screen < SDL_GetNumVideoDisplays(); ++screen) {
        SDL_Rect bounds;
        if (SDL_GetDisplayBounds(screen, &bounds) != 0 || width > bounds.w || height > bounds.h) continue;
        if (width > 0 && height > 0) resize({width, height});
        if (!with_position || SDL_PointInRect(&corner, &bounds) == SDL_FALSE) continue;
        params_.window_x = left;
        params_.window_y = top;
    }
}

std::optional<std::array<int, 4>> Display::box() const {
    constexpr Uint32 kNotItsOwnSize = SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED | SDL_WINDOW_MINIMIZED;
    if (window_ == nullptr || (SDL_GetWindowFlags(window_) & kNotItsOwnSize) != 0 || fills_screen(window_))
        return std::nullopt;
    SDL_Rect box;
    SDL_GetWindowPosition(window_, &box.x, &box.y);
    SDL_GetWindowSize(window_, &box.w, &box.h);
    const SDL_Point inset = frame_inset(window_);
    return std::array{box.x - inset.x, box.y - inset.y, box.w, box.h};
}

void Display::set_icon(const std::string& key) {
    if (key.empty()) return;
    if (const SdlSurface icon = load_for_sdl(surfaces_, key, log_)) SDL_SetWindowIcon(window_, icon.get());
}

SDL_Cursor* Display::load_cursor(const std::optional<std::string>& key, int hot_x, int hot_y) {
    if (!key) return nullptr;
    const SdlSurface picture = load_for_sdl(surfaces_, *key, log_);
    return picture ? SDL_CreateColorCursor(picture.get(), hot_x, hot_y) : nullptr;
}

void Display::wait_until_ready() {
    const Renderer& drawing = renderer();
    std::unique_lock lock(mutex_);
    presented_.wait(lock, [&] { return drawing.ready(); });
}

Canvas Display::canvas() const {
    PixelSize window = config_.canvas;
    if (window_ != nullptr) SDL_GL_GetDrawableSize(window_, &window.width, &window.height);
    return {canvas_size(), window};
}

float Display::units_per_pixel() const {
    int width = 1;
    SDL_GetWindowSize(window_, &width, nullptr);
    return static_cast<float>(std::max(width, 1)) / static_cast<float>(canvas().window().width);
}

Vec2 Display::to_canvas(int x, int y) const {
    return canvas().to_canvas(Vec2{static_cast<float>(x), static_cast<float>(y)} * (1 / units_per_pixel()));
}

void Display::set_fullscreen(bool fullscreen) {
    params_.window_fullscreen = fullscreen;
    if (window_ != nullptr) SDL_SetWindowFullscreen(window_, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool Display::is_fullscreen() const { return params_.window_fullscreen; }

bool Display::follow_fullscreen() {
    if (window_ == nullptr) return false;
    const bool fills = fills_screen(window_);
    // Only a change counts, since the window manager may not yet have done what the game asked.
    if (std::exchange(filled_screen_, fills) == fills || fills == is_fullscreen()) return false;
    // SDL takes a minimised window out of fullscreen, and puts it back later.
    if ((SDL_GetWindowFlags(window_) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0) return false;
    set_fullscreen(fills);
    return true;
}

void Display::resize(PixelSize size) {
    params_.window_width = size.width;
    params_.window_height = size.height;
    if (window_ != nullptr) SDL_SetWindowSize(window_, size.width, size.height);
}

void Display::set_title(std::string title) {
    config_.title = std::move(title);
    if (window_ != nullptr && !params_.window_title) SDL_SetWindowTitle(window_, config_.title.c_str());
}

void Display::minimize() {
    if (window_ != nullptr) SDL_MinimizeWindow(window_);
}

void Display::set_pointer(bool over_button) {
    if (std::exchange(over_button_, over_button) == over_button || cursors_[1] == nullptr || cursor_chosen_) return;
    SDL_Cursor* cursor = cursors_[over_button ? 1 : 0];
    SDL_SetCursor(cursor != nullptr ? cursor : SDL_GetDefaultCursor());
}

void Display::choose_pointer(const std::optional<std::string>& key, int hot_x, int hot_y) {
    finish_preparing();
    cursor_chosen_ = key.has_value();
    SDL_Cursor* cursor = cursors_[0];
    if (key) {
        const auto [entry, added] = chosen_cursors_.try_emplace({*key, hot_x, hot_y});
        constexpr Uint8 kClear = 0;
        if (added)
            entry->second =
                key->empty() ? SDL_CreateCursor(&kClear, &kClear, 8, 1, 0, 0) : load_cursor(key, hot_x, hot_y);
        cursor = entry->second;
    }
    SDL_SetCursor(cursor != nullptr ? cursor : SDL_GetDefaultCursor());
}

void Display::move_pointer(Vec2 on_canvas) {
    if (window_ == nullptr) return;
    const Vec2 at = canvas().to_window(on_canvas) * units_per_pixel();
    SDL_WarpMouseInWindow(window_, static_cast<int>(at.x), static_cast<int>(at.y));
}

void Display::set_caret(const std::optional<Rect>& box) {
    if (!box) {
        if (std::exchange(caret_, std::nullopt)) stop_input_method();
        return;
    }
    const Canvas fit = canvas();
    const Vec2 corner = fit.to_window(box->corner()) * units_per_pixel();
    const SDL_Rect place{static_cast<int>(corner.x), static_cast<int>(corner.y), 1,
                         static_cast<int>(box->height * fit.scale() * units_per_pixel())};
    const auto before = std::exchange(caret_, std::array{place.x, place.y, place.h});
    if (!before) SDL_StartTextInput();
    if (before != caret_) SDL_SetTextInputRect(&place);
}

void Display::wake() {
    SDL_Event event{.type = SDL_USEREVENT};
    SDL_PushEvent(&event);
}

}  // namespace emaki
