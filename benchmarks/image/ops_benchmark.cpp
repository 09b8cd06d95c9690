// Each op at 1920x1080: as the engine runs it, as a plain loop, and as SDL does it where SDL can.

#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <functional>

#include "image/arrange.h"
#include "image/blur.h"
#include "image/recolor.h"
#include "pictures.h"

namespace emaki {
namespace {

constexpr ColorTransform kSepia{.21F, .72F, .07F, 0, 0, .2F, .67F, .07F, 0, 0, .16F, .54F, .05F, 0, 0, 0, 0, 0, 1, 0};

struct Scene {
    WorkerPool workers;
    OpContext context{workers, 32 << 20};
    Surface solid = blots(kFullHd, true);
    Surface soft = blots(kFullHd, false);
    Surface out = Surface::filled(kFullHd, 0);
};

void measure(const char* name, const std::function<Surface(Scene&)>& work) {
    const auto run = [work](benchmark::State& state) {
        Scene scene;
        while (state.KeepRunning()) benchmark::DoNotOptimize(work(scene));
    };
    benchmark::RegisterBenchmark(name, run)->Apply(in_milliseconds);
}

int level(Pixel pixel, int channel) { return static_cast<int>(pixel >> 8 * channel & 255); }

/// Sets each channel of each pixel to `formula(x, y, channel)`.
template <class Formula>
Surface plainly(Surface out, const Formula& formula) {
    for (int y = 0; y < out.height; ++y) {
        for (int x = 0; x < out.width; ++x) {
            Pixel pixel = 0;
#pragma GCC unroll 4
            for (int c = 0; c < 4; ++c) pixel |= static_cast<Pixel>(formula(x, y, c)) << 8 * c;
            out.row(y)[x] = pixel;
        }
    }
    return out;
}

inline float bilinear(const Surface& in, float x, float y, int channel) {
    if (x < 0 || y < 0 || x >= static_cast<float>(in.width - 1) || y >= static_cast<float>(in.height - 1)) return 0;
    const auto left = static_cast<int>(x);
    const auto top = static_cast<int>(y);
    const auto along = [&](const Pixel* pair) {
        return level(pair[0], channel) + (level(pair[1], channel) - level(pair[0], channel)) * (x - left);
    };
    return along(in.row(top) + left) * (top + 1 - y) + along(in.row(top + 1) + left) * (y - top);
}

/// One running-sum box blur of radius 8 along the rows, written out transposed.
Surface plain_box_blur(const OpContext& context, const Surface& in) {
    Surface out = context.allocate({in.height, in.width}, false);
    for (int y = 0; y < in.height; ++y) {
        std::array<int, 4> sums{};
        for (int x = -17; x < in.width; ++x) {
            Pixel pixel = 0;
#pragma GCC unroll 4
            for (int c = 0; c < 4; ++c) {
                sums[c] += level(in.at(std::clamp(x + 8, 0, in.width - 1), y), c);
                if (x >= 0) sums[c] -= level(in.at(std::max(x - 9, 0), y), c);
                pixel |= static_cast<Pixel>(sums[c] / 17) << 8 * c;
            }
            if (x >= 0) out.row(x)[y] = pixel;
        }
    }
    return out;
}

std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> for_sdl(const Surface& surface) {
    // The layout for which SDL has its fastest blitters.
    SDL_Surface* wrapped = SDL_CreateRGBSurfaceWithFormatFrom(surface.pixels, surface.width, surface.height, 32,
                                                              surface.stride * 4, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetSurfaceBlendMode(wrapped, surface.opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    return {wrapped, SDL_FreeSurface};
}

void measure_moving() {
    measure("memcpy", [](Scene& s) {
        std::memcpy(s.out.pixels, s.solid.pixels, s.solid.bytes());
        return s.out;
    });
    measure("flip/engine", [](Scene& s) { return flip(s.context, s.solid, true, false); });
    measure("flip/plain", [](Scene& s) {
        for (int y = 0; y < s.out.height; ++y) std::reverse_copy(s.solid.row(y), s.solid.row(y + 1), s.out.row(y));
        return s.out;
    });
    measure("composite/engine", [](Scene& s) {
        return composite(s.context, kFullHd,
                         std::array<PlacedSurface, 5>{{{s.solid}, {s.soft}, {s.soft}, {s.soft}, {s.soft}}});
    });
    measure("composite/plain", [](Scene& s) {
        std::memcpy(s.out.pixels, s.solid.pixels, s.solid.bytes());
        for (int layer = 0; layer < 4; ++layer) {
            plainly(s.out, [&](int x, int y, int c) {
                return level(s.soft.at(x, y), c) + level(s.out.at(x, y), c) * (255 - level(s.soft.at(x, y), 3)) / 255;
            });
        }
        return s.out;
    });
    measure("composite/sdl", [](Scene& s) {
        for (const Surface* layer : {&s.solid, &s.soft, &s.soft, &s.soft, &s.soft}) {
            SDL_BlitSurface(for_sdl(*layer).get(), nullptr, for_sdl(s.out).get(), nullptr);
        }
        return s.out;
    });
}

void measure_resampling() {
    measure("scale/engine", [](Scene& s) { return scale(s.context, s.solid, {1280, 720}, true); });
    measure("scale/plain", [](Scene& s) {
        return plainly(s.out.view({0, 0, 1280, 720}),
                       [&](int x, int y, int c) { return bilinear(s.solid, x * 1.5F, y * 1.5F, c); });
    });
    measure("scale/sdl", [](Scene& s) {
        SDL_SoftStretchLinear(for_sdl(s.solid).get(), nullptr, for_sdl(s.out.view({0, 0, 1280, 720})).get(), nullptr);
        return s.out;
    });
    measure("reduce/engine", [](Scene& s) { return reduce(s.context, s.solid); });
    measure("reduce/plain", [](Scene& s) {
        const auto pair = [&](int x, int y, int c) {
            return level(s.solid.at(x, y), c) + level(s.solid.at(x + 1, y), c);
        };
        return plainly(s.out.view({0, 0, 960, 540}), [&](int x, int y, int c) {
            return (pair(2 * x, 2 * y, c) + pair(2 * x, 2 * y + 1, c) + 2) / 4;
        });
    });
    measure("rotozoom/engine", [](Scene& s) { return rotozoom(s.context, s.solid, 30, 1); });
    measure("rotozoom/plain", [](Scene& s) {
        return plainly(s.context.allocate(rotozoom_size(kFullHd, 30, 1), false), [&](int x, int y, int c) {
            return bilinear(s.solid, x * 0.866F - y * 0.5F + 480, x * 0.5F + y * 0.866F - 832, c);
        });
    });
    measure("blur/engine", [](Scene& s) { return blur(s.context, s.solid, 4, 4); });
    measure("blur_wide/engine", [](Scene& s) { return blur(s.context, s.solid, 100, 100); });
    measure("blur/plain", [](Scene& s) {
        Surface blurred = s.solid;
        for (int pass = 0; pass < 6; ++pass) blurred = plain_box_blur(s.context, blurred);
        return blurred;
    });
    measure("motion_blur/engine", [](Scene& s) { return motion_blur(s.context, s.solid, 16, 30); });
}

void measure_coloring() {
    measure("matrix_opaque/engine", [](Scene& s) { return transform_colors(s.context, s.solid, kSepia); });
    measure("matrix/engine", [](Scene& s) { return transform_colors(s.context, s.soft, kSepia); });
    measure("matrix_opaque/plain", [](Scene& s) {
        ColorTransform m = kSepia;
        benchmark::DoNotOptimize(m);
        return plainly(s.out, [&](int x, int y, int c) {
            float sum = m[5 * c + 4] * 255;
#pragma GCC unroll 4
            for (int i = 0; i < 4; ++i) sum += m[5 * c + i] * static_cast<float>(level(s.solid.at(x, y), i));
            return std::clamp(sum, 0.0F, 255.0F);
        });
    });
    measure("alpha_mask/engine", [](Scene& s) { return replace_alpha(s.context, s.solid, s.solid); });
    measure("alpha_mask/plain", [](Scene& s) {
        return plainly(
            s.out, [&](int x, int y, int c) { return level(s.solid.at(x, y), c) * level(s.solid.at(x, y), 0) / 255; });
    });
    measure("mask/engine", [](Scene& s) { return keep_where(s.context, s.soft, s.solid, {0, 0, 128}); });
    measure("mask/plain", [](Scene& s) {
        std::transform(s.soft.row(0), s.soft.row(s.soft.height), s.solid.pixels, s.out.pixels,
                       [](Pixel pixel, Pixel mask) { return level(mask, 0) <= 128 ? pixel : 0; });
        return s.out;
    });
}

[[maybe_unused]] const bool kRegistered = (measure_moving(), measure_resampling(), measure_coloring(), true);

}  // namespace
}  // namespace emaki
