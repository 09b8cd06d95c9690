#include "interact/display.h"

#include <SDL.h>
#include <gmock/gmock.h>

#include "base/log.h"
#include "base/worker_pool.h"
#include "files/game_files.h"
#include "image/surface_cache.h"
#include "support/temp_folder.h"
#include "text/font_library.h"

namespace emaki {
namespace {

TEST(Display, TheWindowOutlastsHundredsOfStartsAndANewRenderer) {
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "offscreen");
    const TempFolder folder;
    const GameFiles files(folder.path());
    Log log;
    WorkerPool workers;
    SurfaceCache surfaces(files, workers, 1 << 20);
    FontLibrary fonts(files, log);
    const Params first;
    Params edited;
    edited.opengl_vsync = !first.opengl_vsync;
    Display display(first, surfaces, fonts, log);
    display.configure({.canvas = {8, 8}});
    display.renderer();

    // Each new renderer starts the video too, but takes far longer.
    for (int count = 0; count < 300; ++count) display.prepare();
    display.change_params(first, edited);

    display.renderer().begin_frame({8, 8}, {8, 8}).solid({0, 0, 8, 8}, {255, 0, 0}, {});
    display.renderer().end_frame();
    EXPECT_EQ(display.renderer().read_pixels().at(4, 4), premultiplied({255, 0, 0}));
}

}  // namespace
}  // namespace emaki
