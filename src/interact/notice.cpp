#include "interact/notice.h"

#include <SDL.h>
#include <SDL_ttf.h>

#include "base/clock.h"
#include "image/surface.h"
#include "interact/display.h"
#include "interact/event_wait.h"
#include "platform/termination.h"
#include "platform/utf8_path.h"
#include "text/font_library.h"

namespace emaki {
namespace {

constexpr Color kPaper{24, 27, 38, 255};
constexpr Color kAlarm{255, 128, 112, 255};
constexpr Color kInk{232, 234, 240, 255};
constexpr Color kFaint{140, 148, 168, 255};
constexpr std::size_t kLongestNotice = 6000;

/// Draws wrapped text, and returns its height.
float draw_text(Painter& painter, const std::string& text, int size, Color color, const Rect& box) {
    // One width for every letter keeps the caret under its character.
    const auto path = find_system_font("DejaVuSansMono.ttf");
    const std::unique_ptr<TTF_Font, decltype(&TTF_CloseFont)> font(
        path ? TTF_OpenFont(to_utf8(*path).c_str(), size) : nullptr, TTF_CloseFont);
    if (!font) return 0;
    const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> ink(
        TTF_RenderUTF8_Blended_Wrapped(font.get(), text.c_str(), {255, 255, 255, 255}, static_cast<Uint32>(box.width)),
        SDL_FreeSurface);
    if (!ink) return 0;
    auto picture =
        std::make_shared<Surface>(Surface::allocate({ink->w, std::clamp(static_cast<int>(box.height), 1, ink->h)}));
    for (int y = 0; y < picture->height; ++y) {
        const auto* row = reinterpret_cast<const Uint32*>(static_cast<const std::byte*>(ink->pixels) +
                                                          std::ptrdiff_t{y} * ink->pitch);
        for (int x = 0; x < picture->width; ++x) {
            picture->row(y)[x] = premultiplied({color.r, color.g, color.b, static_cast<std::uint8_t>(row[x] >> 24)});
        }
    }
    painter.pixels(picture, {box.x, box.y, static_cast<float>(picture->width), static_cast<float>(picture->height)},
                   {});
    return static_cast<float>(picture->height);
}

void draw_notice(Display& display, const std::string& heading, const std::string& text, const std::string& hint) {
    const PixelSize window = display.canvas().window();
    const int size = std::clamp(window.width / 72, 11, 32);
    const auto margin = static_cast<float>(2 * size);
    Painter& painter = display.renderer().begin_frame(window, window);
    const Rect page{0, 0, static_cast<float>(window.width), static_cast<float>(window.height)};
    painter.solid(page, kPaper, {});
    Rect box{margin, margin, std::max(page.width - 2 * margin, margin), page.height};
    box.y += draw_text(painter, heading, size * 3 / 2, kAlarm, box) + margin / 2;
    box.height = page.height - box.y - 2 * margin;
    draw_text(painter, text.substr(0, kLongestNotice), size, kInk, box);
    draw_text(painter, hint, size, kFaint, {margin, page.height - 1.5F * margin, box.width, margin});
    display.renderer().end_frame();
}

}  // namespace

bool show_notice(Display& display, const std::string& heading, const std::string& text,
                 const std::function<bool()>& is_mended) {
    display.renderer();
    if (TTF_Init() != 0) return false;
    const std::string hint =
        std::string(is_mended ? "Save a file to try again. " : "") + "C copies this. Escape quits.";
    draw_notice(display, heading, text, hint);
    const auto ask = [&] { return is_mended && is_mended(); };
    bool mended = ask();
    for (SDL_Event event; !mended && !is_terminating(); mended = ask()) {
        wait_for_event(kNever);
        if (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) <= 0) continue;
        if (event.type == SDL_QUIT) break;
        const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
        if (key == SDLK_ESCAPE) break;
        if (key == SDLK_c) SDL_SetClipboardText(text.c_str());
        if (event.type == SDL_WINDOWEVENT) draw_notice(display, heading, text, hint);
    }
    TTF_Quit();
    return mended;
}

}  // namespace emaki
