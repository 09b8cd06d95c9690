#pragma once

#include <array>
#include <condition_variable>
#include <future>
#include <map>
#include <memory>
#include <mutex>

#include "base/params.h"
#include "render/canvas.h"
#include "render/renderer.h"

struct SDL_Cursor;

namespace emaki {

/// The window and its renderer. The window opens when it is first needed, by when init code has chosen its size.
class Display {
public:
    /// What the game's `config` says. `params.conf` wins over it.
    struct WindowConfig {
        PixelSize canvas{1280, 720};
        std::string title = "Emaki";
        std::string icon;
        PixelSize first_size;  ///< Of the window. A side of 0 is the canvas's.
        bool resizable = true;
        bool allows_screensaver = true;
        Color letterbox;
    };

    Display(const Params& params, SurfaceCache& surfaces, FontLibrary& fonts, Log& log)
        : params_(params), surfaces_(surfaces), fonts_(fonts), log_(log) {}
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display();

    /// Throws GameError for an impossible size.
    void configure(WindowConfig config);
    /// Applies the keys of params.conf that differ.
    void change_params(const Params& old, const Params& fresh);
    /// Starts to make the window and its OpenGL context on another thread, unseen, while the scripts are read.
    void prepare();
    /// Waits for that thread. SDL's video is for one thread at a time, so call this before any other use of it.
    void finish_preparing() const;
    /// Opens the window if need be. Throws std::runtime_error if there is no display or no OpenGL ES 3.
    Renderer& renderer();
    [[nodiscard]] bool is_open() const { return renderer_ != nullptr; }
    /// Sleeps until the renderer can take a frame.
    void wait_until_ready();

    /// The game's own size.
    [[nodiscard]] PixelSize picture_size() const { return config_.canvas; }
    /// Makes the canvas so much taller than the picture, for the engine's screens on an upright phone.
    void set_room_below(int height) { room_below_ = height; }
    [[nodiscard]] PixelSize canvas_size() const { return {config_.canvas.width, config_.canvas.height + room_below_}; }
    [[nodiscard]] Canvas canvas() const;
    [[nodiscard]] Color letterbox() const { return config_.letterbox; }
    /// From SDL's window coordinates, which are not pixels on a dense screen.
    [[nodiscard]] Vec2 to_canvas(int x, int y) const;

    void set_fullscreen(bool fullscreen);
    [[nodiscard]] bool is_fullscreen() const;
    /// Takes note if the window manager has put the window in or out of fullscreen, and returns whether it has.
    bool follow_fullscreen();
    void resize(PixelSize size);
    /// The left and top of its frame on the desktop, and its inner size. None if it is closed, or fills the screen.
    [[nodiscard]] std::optional<std::array<int, 4>> box() const;
    /// Before the window opens: where it was last time. What no longer fits a screen is ignored.
    void reopen_at(std::array<int, 4> box, bool with_position) { last_run_ = {box, with_position}; }
    /// Before the window opens: frames are not to wait for the display.
    void allow_tearing() { params_.opengl_vsync = false; }
    void set_title(std::string title);
    void minimize();
    void set_pointer(bool over_button);
    /// The game's own choice, which wins over `params.conf`. An empty `key` hides the pointer, and none gives it back.
    void choose_pointer(const std::optional<std::string>& key, int hot_x, int hot_y);
    void move_pointer(Vec2 on_canvas);
    /// Tells the input method where on the canvas the caret is. With no caret, it gets no keys.
    void set_caret(const std::optional<Rect>& box);
    [[nodiscard]] bool takes_text() const { return caret_.has_value(); }
    /// Ends a wait for events. Any thread may call it.
    static void wake();

private:
    struct Prepared {
        std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window;
        std::unique_ptr<Renderer> renderer;
    };

    [[nodiscard]] Prepared make_window(const std::string& title, std::array<int, 4> box, std::uint32_t flags,
                                       const RendererOptions& options) const;
    void open();
    [[nodiscard]] RendererOptions renderer_options();
    /// Gives the prepared window the size and the place that are known by now.
    void take_prepared(PixelSize size);
    void take_last_box();
    /// SDL's window coordinates for each pixel.
    [[nodiscard]] float units_per_pixel() const;
    /// Sets the window's title, icon and pointers.
    void decorate();
    void set_icon(const std::string& key);
    SDL_Cursor* load_cursor(const std::optional<std::string>& key, int hot_x = 0, int hot_y = 0);

    Params params_;
    SurfaceCache& surfaces_;
    FontLibrary& fonts_;
    Log& log_;
    WindowConfig config_;
    std::optional<std::pair<std::array<int, 4>, bool>> last_run_;
    SDL_Window* window_ = nullptr;
    SDL_Cursor* cursors_[2] = {};
    std::map<std::tuple<std::string, int, int>, SDL_Cursor*> chosen_cursors_;
    int room_below_ = 0;
    bool cursor_chosen_ = false;
    bool over_button_ = false;
    bool filled_screen_ = false;               // At the last look.
    std::optional<std::array<int, 3>> caret_;  // Left, top and height, in window coordinates.
    std::mutex mutex_;
    std::condition_variable presented_;
    std::unique_ptr<Renderer> renderer_;
    std::future<Prepared> prepared_;
};

}  // namespace emaki
