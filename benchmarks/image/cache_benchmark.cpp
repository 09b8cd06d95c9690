#include <SDL_image.h>
#include <fmt/core.h>

#include "files/game_files.h"
#include "image/decode.h"
#include "image/encode.h"
#include "image/surface_cache.h"
#include "pictures.h"
#include "support/temp_folder.h"

namespace emaki {
namespace {

struct Game {
    explicit Game(std::size_t budget_bytes) : cache(files, workers, budget_bytes) {}

    TempFolder folder;
    GameFiles files{folder.path()};
    WorkerPool workers;
    SurfaceCache cache;
};

constexpr std::size_t kSwatchBytes = 1600;

std::string swatch(std::int64_t n) { return fmt::format("rect|({} {} {} 255)|20|20", n & 255, n >> 8 & 255, n >> 16); }

/// A frame's worth of keys, among all that are kept.
void look_up(benchmark::State& state) {
    Game game(state.range(0) * kSwatchBytes);
    for (std::int64_t n = 0; n < state.range(0); ++n) game.cache.resolve(swatch(n));
    std::vector<std::string> drawn(100);
    for (int n = 0; n < 100; ++n) drawn[n] = swatch(n * state.range(0) / 100);
    for (std::size_t n = 0; state.KeepRunning(); ++n) benchmark::DoNotOptimize(game.cache.resolve(drawn[n % 100]));
}
BENCHMARK(look_up)->Arg(100)->Arg(100'000);

/// Half of the entries are held, as by textures.
void make_and_evict(benchmark::State& state) {
    Game game(state.range(0) * kSwatchBytes);
    std::vector<SurfaceHold> holds;
    std::int64_t n = 0;
    for (; n < state.range(0) / 2; ++n) holds.push_back(game.cache.hold(swatch(n)));
    for (; n < state.range(0); ++n) game.cache.resolve(swatch(n));
    while (state.KeepRunning()) {
        game.cache.resolve(swatch(n++));
        game.cache.trim();
    }
}
BENCHMARK(make_and_evict)->Arg(100)->Arg(100'000)->Iterations(20'000);

/// Crop, scale, composite, flip and sepia, with new arguments for every frame.
void chain(benchmark::State& state) {
    Game game(128 << 20);
    game.folder.write("big.png", encode_png(blots(kFullHd, true)));
    game.folder.write("sprite.png", encode_png(blots({120, 240}, false)));
    game.cache.resolve("big.png");
    SurfaceHold drawn;
    std::size_t peak_bytes = 0;
    for (int n = 0; state.KeepRunning(); ++n) {
        drawn = game.cache.hold(
            fmt::format("matrix_color|(flip|(composite|(scale|(crop|(big.png)|({} {} 1600 900))|1280|720)|(sprite.png)|"
                        "(1280 720 0 0 500 300))|1|0)|(.21 .72 .07 0 0 .2 .67 .07 0 0 .16 .54 .05 0 0 0 0 0 1 0)",
                        n % 300, n / 300 % 100));
        peak_bytes = std::max(peak_bytes, game.cache.stats().surface_bytes);
        game.cache.trim();
    }
    state.counters["peak_MB"] = static_cast<double>(peak_bytes >> 20);
}
BENCHMARK(chain)->Apply(in_milliseconds);

/// Written with libpng's defaults, which choose a filter for each row as painting programs do.
std::string usual_png() {
    const TempFolder folder;
    const Surface picture = blots(kFullHd, true);
    SDL_Surface* wrapped = SDL_CreateRGBSurfaceWithFormatFrom(picture.pixels, picture.width, picture.height, 32,
                                                              picture.stride * 4, SDL_PIXELFORMAT_RGBA32);
    IMG_SavePNG(wrapped, (folder.path() / "a.png").c_str());
    SDL_FreeSurface(wrapped);
    return read_file(folder.path() / "a.png");
}

void decode_png(benchmark::State& state) {
    const std::string bytes = usual_png();
    const PixelPool pool(0);
    while (state.KeepRunning()) benchmark::DoNotOptimize(decode_picture(bytes, pool));
}
BENCHMARK(decode_png)->Apply(in_milliseconds);

void decode_png_with_sdl(benchmark::State& state) {
    const std::string bytes = usual_png();
    while (state.KeepRunning()) {
        SDL_FreeSurface(IMG_Load_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1));
    }
}
BENCHMARK(decode_png_with_sdl)->Apply(in_milliseconds);

}  // namespace
}  // namespace emaki
