// Watches a real window from outside, through the frame buffer of a private Xvfb.
#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <thread>

#include "render/pixel_checks.h"

namespace emaki {
namespace {

constexpr PixelSize kDesktop{400, 300};

class VirtualDesktop {
public:
    VirtualDesktop() {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0) throw std::runtime_error("No pipe.");
        std::vector<std::string> words{
            "Xvfb",      "-displayfd", std::to_string(ends[1]),
            "-nocursor", "-noreset",   "-nolisten",
            "tcp",       "-fbdir",     folder_.path(),
            "-screen",   "0",          fmt::format("{}x{}x24", kDesktop.width, kDesktop.height)};
        std::vector<char*> arguments(words.size() + 1);
        std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
        if (posix_spawnp(&server_, "Xvfb", nullptr, nullptr, arguments.data(), environ) != 0)
            throw std::runtime_error("Xvfb is not installed.");
        close(ends[1]);
        std::string display = ":";
        for (char digit = 0; read(ends[0], &digit, 1) == 1 && digit != '\n';) display += digit;
        close(ends[0]);
        if (display == ":") throw std::runtime_error("Xvfb did not start.");
        setenv("DISPLAY", display.c_str(), 1);
        SDL_Quit();
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11", SDL_HINT_OVERRIDE);

        const std::filesystem::path dump = folder_.path() / "Xvfb_screen0";
        bytes_ = std::filesystem::file_size(dump);
        const int file = open(dump.c_str(), O_RDONLY);
        mapped_ = mmap(nullptr, bytes_, PROT_READ, MAP_SHARED, file, 0);
        close(file);
    }
    VirtualDesktop(const VirtualDesktop&) = delete;
    VirtualDesktop& operator=(const VirtualDesktop&) = delete;
    ~VirtualDesktop() {
        SDL_Quit();
        munmap(mapped_, bytes_);
        kill(server_, SIGTERM);
        waitpid(server_, nullptr, 0);
    }

    /// The pixels end the file, as blue, green, red and a spare byte.
    [[nodiscard]] Color at(int x, int y) const {
        const std::size_t from_end = 4 * static_cast<std::size_t>((kDesktop.height - y) * kDesktop.width - x);
        const volatile auto* pixel = static_cast<const volatile std::uint8_t*>(mapped_) + bytes_ - from_end;
        return {pixel[2], pixel[1], pixel[0]};
    }

private:
    TempFolder folder_;
    pid_t server_ = 0;
    void* mapped_ = nullptr;
    std::size_t bytes_ = 0;
};

TEST(RealWindow, ShowsOnlyWholeFramesThroughResizes) {
    constexpr PixelSize kCanvas{200, 150};
    const VirtualDesktop desktop;
    RenderStage stage({.vsync = false}, 128 * kMegabyte);
    stage.add_picture("flake.png", {5, 3}, [](int x, int y) { return Color{grey(x * 50).r, grey(y * 100).g, 255}; });
    const auto draw_frame = [&](int frame, PixelSize window) {
        stage.submit(kCanvas, window, [&](Painter& painter) {
            painter.solid({0, 0, 200, 149}, kRed, {});  // Shows only in a half-drawn frame.
            painter.solid({0, 0, 200, 150}, {0, grey(frame).g, 255, 250}, {});
            const int flakes = frame % 100 < 50 ? 10 : 2100;
            for (int count = 0; count < flakes; ++count)
                draw(painter, "flake.png", at((count * 7 + frame) % 190, count % 140));
        });
    };
    const auto desktop_shows_the_last_frame = [&] {
        stage.renderer.finish();
        const Surface shot = stage.renderer.read_pixels();
        // Filtered pixels may differ by a level when the rows run the other way.
        return shows(
            shot, all_of(shot), [&](int x, int y) { return desktop.at(x, y); }, 2);
    };
    // A window may get its size after the renderer has started, and before the first frame.
    (void)stage.renderer.draw_off_screen({1, 1}, [](Painter&) {});
    PixelSize window = kCanvas;
    SDL_SetWindowSize(stage.window.get(), window.width, window.height);
    draw_frame(0, window);
    ASSERT_TRUE(desktop_shows_the_last_frame());

    std::atomic<int> bad_looks = 0;
    std::jthread watcher([&](const std::stop_token& stop) {
        for (; !stop.stop_requested(); std::this_thread::sleep_for(std::chrono::microseconds(100))) {
            bad_looks += desktop.at(100, 75).b < 240 ? 1 : 0;
        }
    });
    const std::array<PixelSize, 4> sizes{{{400, 300}, {241, 150}, {200, 191}, kCanvas}};
    for (int frame = 1; frame <= 500; ++frame) {
        if (frame % 20 == 0) {
            window = sizes[frame / 20 % sizes.size()];
            stage.renderer.finish();
            // Other work between two frames makes a driver look at the window's size too early.
            if (frame % 60 == 0) (void)stage.renderer.read_pixels();
            if (frame % 60 == 20) {
                stage.renderer.pin(fmt::format("flake.png?{}", frame));
                stage.workers.wait_until_idle();
                ASSERT_TRUE(stage.renderer.upload_idle());
            }
            SDL_SetWindowSize(stage.window.get(), window.width, window.height);
            SDL_PumpEvents();
            stage.renderer.present_again(window);
            ASSERT_TRUE(desktop_shows_the_last_frame()) << "after the resize before frame " << frame;
        }
        draw_frame(frame, window);
        if (frame % 10 == 0) {
            ASSERT_TRUE(desktop_shows_the_last_frame()) << "frame " << frame;
        }
    }
    EXPECT_EQ(bad_looks, 0);
}

}  // namespace
}  // namespace emaki
