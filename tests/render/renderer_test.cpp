#include <gmock/gmock.h>

#include <atomic>
#include <numeric>
#include <random>

#include "render/pixel_checks.h"
#include "render/shelf_packer.h"

namespace emaki {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr PixelSize kFrameSize{64, 64};
constexpr std::size_t kPageBytes = 16 * kMegabyte;
constexpr PixelSize kPictureSize{256, 256};
constexpr std::size_t kPictureBytes = std::size_t{256} * 256 * 4;

std::string numbered(int number) { return fmt::format("red.png?{}", number); }

/// Has "red.png", and budgets counted in pictures of its size.
class CacheStage : public RenderStage {
public:
    explicit CacheStage(std::size_t textures = 512, std::size_t surfaces_held = 512)
        : RenderStage({.texture_budget_bytes = textures * kPictureBytes}, surfaces_held * kPictureBytes) {
        add_picture("red.png", kPictureSize, kRed);
    }

    /// Returns how many had to be uploaded.
    std::uint64_t show(const std::vector<int>& numbers) {
        const std::uint64_t before = renderer.stats().uploads;
        submit(kFrameSize, kFrameSize, [&](Painter& painter) {
            for (const int number : numbers) draw(painter, numbered(number));
        });
        return renderer.stats().uploads - before;
    }

    /// Returns how many were loaded.
    int preload() {
        renderer.finish();  // Predicted pictures wait for the last frame.
        workers.wait_until_idle();
        int loaded = 0;
        while (renderer.upload_idle()) ++loaded;
        return loaded;
    }

    [[nodiscard]] std::size_t held() const { return renderer.stats().texture_bytes / kPictureBytes; }
};

TEST(ShelfPacker, NeverOverlapsAndTakesAllBack) {
    ShelfPacker packer(2);
    std::mt19937 dice(1);
    std::vector<std::pair<AtlasPlace, PixelSize>> taken;
    for (int step = 0; step < 3000; ++step) {
        const PixelSize size{static_cast<int>(dice() % 512) + 1, static_cast<int>(dice() % 300) + 1};
        if (const auto place = packer.take(size)) {
            ASSERT_LE(std::max(place->x + size.width, place->y + size.height), kAtlasPageSide);
            for (const auto& [other, other_size] : taken) {
                ASSERT_FALSE(other.page == place->page && other.x < place->x + size.width &&
                             place->x < other.x + other_size.width && other.y < place->y + size.height &&
                             place->y < other.y + other_size.height);
            }
            taken.emplace_back(*place, size);
        } else {
            std::swap(taken[dice() % taken.size()], taken.back());
            packer.give_back(taken.back().first, taken.back().second);
            taken.pop_back();
        }
    }
    for (const auto& [place, size] : taken) packer.give_back(place, size);
    EXPECT_TRUE(packer.take({kAtlasPageSide, kAtlasPageSide}));
    EXPECT_TRUE(packer.take({kAtlasPageSide, kAtlasPageSide}));
    EXPECT_FALSE(packer.take({1, 1}));
}

TEST(TextureCache, EvictsTheLeastRecentlyDrawn) {
    CacheStage stage(3);
    for (const int number : {1, 2, 3, 1, 4}) stage.show({number});
    EXPECT_EQ(stage.held(), 3U);
    EXPECT_EQ(stage.show({1, 3, 4}), 0U);
    EXPECT_EQ(stage.show({2}), 1U);
    EXPECT_EQ(stage.surfaces.stats().decodes, 4U);
}

TEST(TextureCache, AHandleOutlivesItsEntry) {
    CacheStage stage(1);
    stage.add_picture("blue.png", kPictureSize, kBlue);
    PictureHandle blue("blue.png");
    const Drawing drawing = [&](Painter& painter) { painter.picture(blue, {}); };
    stage.submit(kFrameSize, kFrameSize, drawing);
    for (const int number : {1, 2, 3, 4}) stage.show({number});
    EXPECT_TRUE(shows(stage.shoot(kFrameSize, drawing), {0, 0, 64, 64}, kBlue));
}

TEST(TextureCache, AHandleOutlivesItsRenderer) {
    PictureHandle blue("blue.png");
    for (const bool red_comes_first : {false, true}) {
        CacheStage stage;
        stage.add_picture("blue.png", kPictureSize, kBlue);
        const Surface shot = stage.shoot(kFrameSize, [&](Painter& painter) {
            if (red_comes_first) draw(painter, "red.png");
            painter.picture(blue, {});
        });
        EXPECT_TRUE(shows(shot, all_of(shot), kBlue));
    }
}

TEST(TextureCache, AFrameMayNeedMoreThanTheBudget) {
    CacheStage stage(2, 4);
    const Surface shot = stage.shoot({100, 8}, [](Painter& painter) {
        for (int number = 0; number < 100; ++number) draw(painter, numbered(number), at(static_cast<float>(number), 0));
    });
    EXPECT_TRUE(shows(shot, all_of(shot), kRed));
    EXPECT_EQ(stage.renderer.stats().draw_calls, 1);
    EXPECT_EQ(stage.held(), 100U);
    EXPECT_GT(stage.renderer.stats().atlas_bytes, kPageBytes);

    stage.show({99});
    EXPECT_EQ(stage.held(), 2U);
    EXPECT_LE(stage.surfaces.stats().surface_bytes, 4 * kPictureBytes);
    EXPECT_EQ(stage.renderer.stats().atlas_bytes, kPageBytes);
    EXPECT_TRUE(shows(stage.renderer.read_pixels(), {0, 0, 64, 64}, kRed));
}

TEST(TextureCache, IdleTexturesGoToFreeSurfaces) {
    CacheStage stage(100, 3);
    for (int number = 0; number < 10; ++number) stage.show({number});
    EXPECT_LE(stage.surfaces.stats().surface_bytes, 3 * kPictureBytes);
    EXPECT_THAT(stage.held(), testing::AnyOf(2U, 3U));
    EXPECT_EQ(stage.show({8, 9}), 0U);
}

TEST(TextureCache, ALoopIsKeptUpToTwiceTheBudget) {
    const auto uploads_in_later_lap = [](int length) {
        CacheStage stage(5);
        std::uint64_t uploads = 0;
        for (int frame = 0; frame < 3 * length; ++frame) {
            for (int number = 0; number < length; ++number) stage.renderer.keep_animating(numbered(number));
            const std::uint64_t now = stage.show({frame % length});
            if (frame >= 2 * length) uploads += now;
            EXPECT_LE(stage.held(), 10U);
        }
        stage.show({0});
        EXPECT_EQ(stage.held(), 5U);
        return uploads;
    };
    EXPECT_EQ(uploads_in_later_lap(7), 0U);
    EXPECT_LE(uploads_in_later_lap(12), 4U);
}

TEST(TextureCache, APictureOutOfSightIsNotLoaded) {
    CacheStage stage;
    stage.submit(kFrameSize, kFrameSize, [](Painter& painter) {
        draw(painter, "red.png?aside", at(64, 0));
        draw(painter, "red.png?clear", {{}, 0});
    });
    EXPECT_EQ(stage.surfaces.stats().decodes, 0U);
}

TEST(TextureCache, AMissingPictureThrowsAndTheFrameGoesOn) {
    CacheStage stage;
    PictureHandle missing("late.png");
    const Surface shot = stage.shoot(kFrameSize, [&](Painter& painter) {
        EXPECT_THROW(painter.picture(missing, {}), ImageError);
        draw(painter, "red.png");
    });
    EXPECT_TRUE(shows(shot, all_of(shot), kRed));
    EXPECT_THAT(stage.renderer.drawn_keys(), ElementsAre("late.png", "red.png"));

    stage.add_picture("late.png", kFrameSize, kBlue);
    stage.renderer.forget(stage.surfaces.forget_file(stage.folder.path() / "late.png"));
    EXPECT_TRUE(
        shows(stage.shoot(kFrameSize, [&](Painter& painter) { painter.picture(missing, {}); }), all_of(shot), kBlue));
}

TEST(TextureCache, AChangedFileShowsInTheNextFrameAndNotBefore) {
    for (const float zoom : {1.0F, 0.25F}) {
        CacheStage stage;
        PictureHandle picture("red.png");
        const Drawing drawing = [&](Painter& painter) { painter.picture(picture, at(0, 0, zoom)); };
        stage.submit(kFrameSize, kFrameSize, drawing);
        stage.add_picture("red.png", {32, 32}, kBlue);
        stage.renderer.forget(stage.surfaces.forget_file(stage.folder.path() / "red.png"));
        EXPECT_TRUE(shows(stage.renderer.read_pixels(), {0, 0, 64, 64}, kRed));
        EXPECT_EQ(count_pixels(stage.shoot(kFrameSize, drawing), kBlue), 32 * 32 * zoom * zoom);
        EXPECT_EQ(stage.held(), 0U);
    }
}

TEST(TextureCache, ReportsWhatAFrameDrewAndWaitedFor) {
    CacheStage stage;
    stage.show({1, 2, 1});
    EXPECT_THAT(stage.renderer.drawn_keys(), ElementsAre(numbered(1), numbered(2)));
    EXPECT_THAT(stage.renderer.awaited_keys(), ElementsAre(numbered(1), numbered(2)));
    stage.show({2, 1});
    EXPECT_FALSE(stage.renderer.drawn_keys_changed());
    EXPECT_THAT(stage.renderer.awaited_keys(), IsEmpty());
    stage.show({2});
    EXPECT_TRUE(stage.renderer.drawn_keys_changed());
    stage.show({1});
    EXPECT_TRUE(stage.renderer.drawn_keys_changed());
}

TEST(TextureCache, ASurfaceWithNoKeyStaysOnlyWhileItIsDrawn) {
    CacheStage stage;
    const auto surface = std::make_shared<const Surface>(Surface::filled(kPictureSize, premultiplied(kGreen)));
    const Surface shot = stage.shoot(kFrameSize, [&](Painter& painter) {
        painter.pixels(surface, {8, 8, 16, 16}, {});
    });
    EXPECT_EQ(count_pixels(shot, kGreen), 16 * 16);
    EXPECT_EQ(stage.held(), 1U);
    stage.show({});
    EXPECT_EQ(stage.held(), 0U);
    EXPECT_EQ(surface.use_count(), 1);
}

TEST(TextureCache, GlyphsKeepToTheBudget) {
    CacheStage stage(1);
    const TextLayout text = lay_out(stage.fonts, "Emaki");
    for (int side = 100; side < 300; ++side) {
        stage.submit(kFrameSize, {side, side}, [&](Painter& painter) { draw(painter, text); });
        ASSERT_LE(stage.renderer.stats().texture_bytes, kPictureBytes);
    }
}

TEST(Prediction, APredictedPictureIsNeitherAwaitedNorUploadedByItsFrame) {
    std::atomic<int> decoded = 0;
    RenderStage stage({.on_decoded = [&] { ++decoded; }});
    stage.add_picture("red.png", kPictureSize, kRed);
    stage.renderer.predict({"missing.png", numbered(1), numbered(2)});
    stage.workers.wait_until_idle();
    EXPECT_EQ(decoded, 3);
    for (const std::uint64_t uploads : {1, 2}) {
        EXPECT_TRUE(stage.renderer.upload_idle());
        EXPECT_EQ(stage.renderer.stats().uploads, uploads);
    }
    EXPECT_FALSE(stage.renderer.upload_idle());

    EXPECT_TRUE(shows(stage.shoot(kFrameSize, [](Painter& p) { draw(p, numbered(2)); }), {0, 0, 64, 64}, kRed));
    EXPECT_EQ(stage.renderer.stats().uploads, 2U);
    EXPECT_THAT(stage.renderer.awaited_keys(), IsEmpty());
}

TEST(Prediction, KeepsTheSoonestWithinTheBudget) {
    CacheStage stage(3);
    stage.show({0});
    stage.renderer.predict({numbered(1), numbered(2), numbered(3), numbered(4)});
    stage.preload();
    EXPECT_EQ(stage.held(), 3U);
    EXPECT_EQ(stage.show({0, 1, 2}), 0U);
}

TEST(Prediction, APinnedPictureStaysUntilItIsUnpinnedAsOften) {
    CacheStage stage(2);
    stage.renderer.pin(numbered(0));
    stage.renderer.pin(numbered(0));
    EXPECT_EQ(stage.preload(), 1);
    for (const std::uint64_t uploads : {0, 1}) {
        stage.renderer.unpin(numbered(0));
        for (const int number : {1, 2, 3}) stage.show({number});
        EXPECT_EQ(stage.show({0}), uploads);
    }
}

TEST(Atlas, TenThousandScenesLeaveMemoryFlat) {
    RenderStage stage({.texture_budget_bytes = 2 * kMegabyte}, 4 * kMegabyte);
    stage.add_picture("board.png", {600, 300}, checkers);
    std::mt19937 dice(1);
    for (int scene = 0; scene < 10'000; ++scene) {
        const PixelRect part{scene % 10 * 2, 0, static_cast<int>(dice() % 570) + 8, static_cast<int>(dice() % 290) + 8};
        stage.submit({8, 8}, {8, 8}, [&](Painter& painter) { draw(painter, crop_key("board.png", part)); });
        ASSERT_EQ(stage.renderer.stats().atlas_bytes, kPageBytes);
        ASSERT_LE(stage.renderer.stats().texture_bytes, 2 * kMegabyte);
        ASSERT_LE(stage.surfaces.stats().surface_bytes, 4 * kMegabyte);
    }
    EXPECT_TRUE(shows(stage.renderer.read_pixels(), {0, 0, 8, 8}, checkers));
}

TEST(Atlas, PagesWithinTheBudgetAreReleasedLate) {
    CacheStage stage(512, 4);
    std::vector<int> many(100);
    std::iota(many.begin(), many.end(), 0);
    stage.show(many);
    for (int frame = 0; frame < 10; ++frame) stage.show({99});
    EXPECT_GT(stage.renderer.stats().atlas_bytes, kPageBytes);
    for (int frame = 0; frame < 120; ++frame) EXPECT_EQ(stage.show({99}), 0U);
    EXPECT_EQ(stage.renderer.stats().atlas_bytes, kPageBytes);
    EXPECT_TRUE(shows(stage.renderer.read_pixels(), {0, 0, 64, 64}, kRed));
}

TEST(Atlas, AStreamOfNewPicturesDoesNotFillIt) {
    RenderStage stage;
    stage.add_picture("big.png", {1400, 800}, kRed);
    for (int frame = 0; frame < 60; ++frame) {
        const std::string key = fmt::format("scale|({})|1280|720", crop_key("big.png", {frame, 0, 1300, 800}));
        stage.submit({1280, 720}, {640, 360}, [&](Painter& painter) { draw(painter, key); });
    }
    EXPECT_LE(stage.renderer.stats().atlas_bytes, 2 * kPageBytes);
}

TEST(Atlas, TwentyFiveLayersOfNineMegapixelsDraw) {
    RenderStage stage;
    stage.add_picture("huge.png", {3024, 3000}, Color{255, 255, 255, 10});
    for (const float zoom : {1.0F, 0.125F}) {
        const Surface shot = stage.shoot({360, 360}, [&](Painter& painter) {
            for (int layer = 0; layer < 25; ++layer) {
                draw(painter, crop_key("huge.png", {layer, 0, 3000, 3000}), {at(0, 0, zoom).transform, 1, 1});
            }
        });
        EXPECT_TRUE(shows(shot, all_of(shot), grey(250)));
    }
}

TEST(Atlas, APictureOfTheGreatestWidthDraws) {
    RenderStage stage;
    stage.add_picture("long.png", {kMaxPictureSide, 4}, checkers);
    for (int left = 0; left < kMaxPictureSide; left += 2048) {
        const Surface shot =
            stage.shoot({2048, 4}, [&](Painter& p) { draw(p, "long.png", at(static_cast<float>(-left), 0)); });
        EXPECT_TRUE(shows(shot, all_of(shot), checkers));
    }
}

TEST(Renderer, CountsAndAnnouncesPresentedFrames) {
    std::atomic<int> announced = 0;
    {
        RenderStage stage({.on_presented = [&] { ++announced; }});
        EXPECT_TRUE(stage.renderer.read_pixels().empty());
        for (int frame = 0; frame < 5; ++frame) stage.submit(kFrameSize, kFrameSize, [](Painter&) {});
        stage.renderer.present_again(kFrameSize);
        stage.renderer.finish();
        EXPECT_TRUE(stage.renderer.ready() && stage.renderer.idle());
        EXPECT_EQ(stage.renderer.stats().frames, 5U);
    }
    EXPECT_EQ(announced, 6);
}

TEST(Renderer, WaitsOnlyWhileBothBatchesAreHeld) {
    std::atomic<bool> held = true;
    RenderStage stage({.on_presented = [&] { held.wait(true); }});
    // The first is presented, and the thread then stands still.
    for (int frame = 0; frame < 3; ++frame) stage.submit(kFrameSize, kFrameSize, [](Painter&) {});
    EXPECT_FALSE(stage.renderer.ready());
    held = false;
    held.notify_all();
    stage.renderer.finish();
    EXPECT_TRUE(stage.renderer.ready());
}

TEST(Renderer, TheLastFrameStaysThroughAResizeAndAnAbandonedFrame) {
    CacheStage stage(1);
    stage.add_picture("blue.png", kPictureSize, kBlue);
    stage.show({0});
    Painter& painter = stage.renderer.begin_frame(kFrameSize, kFrameSize);
    painter.begin_group({0, 0, 64, 64}, {}, {});
    for (int number = 0; number < 80; ++number) draw(painter, fmt::format("blue.png?{}", number));

    stage.renderer.present_again({200, 100});
    const Surface shot = stage.renderer.read_pixels();
    EXPECT_TRUE(shows(shot, {50, 0, 100, 100}, kRed));
    EXPECT_EQ(count_pixels(shot, kBlack), 100 * 100);
    EXPECT_TRUE(shows(stage.shoot(kFrameSize, [](Painter&) {}), {0, 0, 64, 64}, kBlack));
}

TEST(Renderer, DrawsOffScreenInTheMiddleOfAFrame) {
    CacheStage stage;
    const Surface shot = stage.shoot(kFrameSize, [&](Painter& painter) {
        painter.solid({0, 0, 32, 64}, kBlue, {});
        const Surface mask = stage.renderer.draw_off_screen({20, 10}, [](Painter& p) { draw(p, "red.png", at(5, 0)); });
        EXPECT_TRUE(shows(mask, all_of(mask), [](int x, int) { return x < 5 ? kClear : kRed; }));
        painter.solid({32, 0, 32, 64}, kBlue, {});
    });
    EXPECT_TRUE(shows(shot, all_of(shot), kBlue));
    EXPECT_EQ(stage.renderer.stats().frames, 1U);
    EXPECT_THROW((void)stage.renderer.draw_off_screen({20'000, 1}, [](Painter&) {}), ImageError);
}

TEST(Renderer, AFailureOfOpenGlReachesTheCaller) {
    CacheStage stage;
    stage.submit(kFrameSize, {1 << 20, 64}, [](Painter&) {});  // No texture can be this wide.
    EXPECT_THROW((void)stage.renderer.read_pixels(), std::runtime_error);
    stage.show({0});
    EXPECT_TRUE(shows(stage.renderer.read_pixels(), {0, 0, 64, 64}, kRed));
}

TEST(Renderer, FramesStayRightWhileWorkersAndTheRenderThreadRunBehind) {
    CacheStage stage(3, 4);
    const auto shade = [](int frame) { return Color{static_cast<std::uint8_t>(frame % 25 * 10), 0, 255}; };
    const auto name = [](int frame) { return fmt::format("{}.png", frame % 25); };
    for (int frame = 0; frame < 25; ++frame) stage.add_picture(name(frame), kPictureSize, shade(frame));
    const TextLayout words = lay_out(stage.fonts, "Under it");
    for (int frame = 0; frame < 300; ++frame) {
        stage.renderer.predict({name(frame + 1), name(frame + 2), name(frame + 7)});
        stage.submit(kFrameSize, kFrameSize, [&](Painter& painter) {
            draw(painter, words, at(0, 0, 1 + static_cast<float>(frame % 9)));
            painter.pixels(std::make_shared<Surface>(Surface::filled({8, 8}, premultiplied(kRed))), {0, 0, 8, 8}, {});
            draw(painter, name(frame));
        });
        stage.renderer.upload_idle();
        if (frame % 3 == 0) stage.renderer.forget(stage.surfaces.forget_file(stage.folder.path() / name(frame + 1)));
        if (frame % 5 == 0) stage.renderer.present_again(kFrameSize);
        if (frame % 7 != 0) continue;
        const Surface shot = stage.renderer.read_pixels();
        ASSERT_TRUE(shows(shot, all_of(shot), shade(frame))) << frame;
        EXPECT_FALSE(stage.renderer.frame_milliseconds().empty());
    }
    stage.renderer.finish();
    EXPECT_EQ(stage.renderer.stats().frames, 300U);
}

}  // namespace
}  // namespace emaki
