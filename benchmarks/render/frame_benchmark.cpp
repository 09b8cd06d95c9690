// Whole frames at 1280x720. `engine_ms` is the CPU time of the recording thread and the render thread, without the
// threads of a software rasteriser; the time column is the wall's.
#include <benchmark/benchmark.h>

#include <atomic>
#include <ctime>
#include <random>

#include "render/stage.h"

namespace emaki {
namespace {

constexpr PixelSize kSize{1280, 720};
constexpr Rect kAll{0, 0, 1280, 720};

double thread_milliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

class Bench {
public:
    Bench() {
        stage.add_picture("flake.png", {8, 8}, Color{255, 255, 255, 200});
        stage.add_picture("frame.png", {48, 48}, kBlue);
        stage.add_picture("scene.png", kSize, kRed);
    }

    void run(benchmark::State& state, const Drawing& drawing) {
        const auto frame = [&] {
            stage.submit(kSize, kSize, drawing);
            stage.renderer.finish();
        };
        for (int warming = 0; warming < 5; ++warming) frame();
        const double recording = thread_milliseconds();
        const double rendering = render_milliseconds_;
        while (state.KeepRunning()) frame();
        const double recorded = thread_milliseconds() - recording;
        state.counters["record_ms"] = {recorded, benchmark::Counter::kAvgIterations};
        state.counters["engine_ms"] = {recorded + render_milliseconds_ - rendering, benchmark::Counter::kAvgIterations};
        state.counters["calls"] = stage.renderer.stats().draw_calls;
    }

private:
    std::atomic<double> render_milliseconds_ = 0;

public:
    RenderStage stage{{.vsync = false, .on_presented = [this] { render_milliseconds_ = thread_milliseconds(); }},
                      128 * kMegabyte,
                      kSize};
};

void five_thousand_sprites(benchmark::State& state) {
    Bench bench;
    PictureHandle flake("flake.png");
    std::minstd_rand dice(1);
    bench.run(state, [&](Painter& painter) {
        painter.solid(kAll, {16, 32, 48}, {});
        for (int count = 0; count < 5000; ++count) painter.picture(flake, at(dice() % 1280, dice() % 720));
    });
}

void picture_and_dialogue(benchmark::State& state) {
    Bench bench;
    const TextLayout text = lay_out(bench.stage.fonts, "The reader presses on, and expects the next picture at once.");
    bench.run(state, [&](Painter& painter) {
        draw(painter, "scene.png");
        painter.solid({0, 540, 1280, 180}, {0, 0, 0, 200}, {});
        draw(painter, text, at(100, 580));
    });
}

void new_picture_every_frame(benchmark::State& state) {
    Bench bench;
    const Surface pixels = Surface::filled(kSize, premultiplied(kRed));
    bench.run(state, [&](Painter& painter) { painter.pixels(std::make_shared<const Surface>(pixels), kAll, {}); });
}

void grid_of_framed_buttons(benchmark::State& state) {
    Bench bench;
    PictureHandle frame("frame.png");
    const TextLayout text = lay_out(bench.stage.fonts, "Item 123\n45 in stock");
    const auto slice = [](int index, Vec2 size) {
        const std::array<float, 4> xs{0, 12, size.x - 12, size.x};
        const std::array<float, 4> ys{0, 12, size.y - 12, size.y};
        const int column = index % 3;
        const int row = index / 3;
        return Rect{xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]};
    };
    bench.run(state, [&](Painter& painter) {
        painter.push_clip({20, 20, 1240, 680}, {});
        for (int button = 0; button < 45; ++button) {
            const int row = button / 5;
            const Paint paint = at(20 + button % 5 * 244, 20 + row * 84);
            for (int index = 0; index < 9; ++index)
                painter.picture(frame, slice(index, {48, 48}), slice(index, {240, 80}), paint);
            draw(painter, text, paint);
        }
    });
}

void dissolve(benchmark::State& state) {
    Bench bench;
    bench.run(state, [&](Painter& painter) {
        painter.begin_group(kAll, {}, {GroupEffect::Kind::kDissolve, 0.5F});
        draw(painter, "scene.png?old");
        painter.next_layer();
        draw(painter, "scene.png?new");
    });
}

BENCHMARK(five_thousand_sprites)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(picture_and_dialogue)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(new_picture_every_frame)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(grid_of_framed_buttons)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(dissolve)->UseRealTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace emaki
