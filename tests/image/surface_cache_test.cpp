#include <array>
#include <atomic>
#include <future>
#include <thread>

#include "image/image_fixture.h"
#include "image/pixel_pool.h"
#include "support/systems.h"

namespace emaki {
namespace {

using Keys = std::vector<std::string>;
using Cache = ImageTest;

constexpr PixelSize kSize{100, 100};
constexpr std::size_t kPictureBytes = 40000;

/// Has room for four pictures. "a.png?N" is a new one for each N.
class SmallCache : public ImageTest {
protected:
    SmallCache() : ImageTest(4 * kPictureBytes) { add("a.png", Surface::filled(kSize, kRed)); }
    static std::string picture(int n) { return "a.png?" + std::to_string(n); }
};

TEST_F(Cache, TwoCropsOfOneScaledPictureCostOneDecodeOneScaleAndTwoViews) {
    const std::string scaled = op("scale", add("a.png", Surface::filled(kSize, kRed)), "200|100");
    for (int frame = 0; frame < 2; ++frame) {
        EXPECT_EQ(get(op("crop", scaled, "(0 0 100 100)")).pixels + 100,
                  get(op("crop", scaled, "(100 0 100 100)")).pixels);
        cache_.trim();
    }
    EXPECT_EQ(cache_.stats().decodes, 1U);
    EXPECT_EQ(cache_.stats().ops_run, 3U);
    EXPECT_EQ(cache_.stats().surface_bytes, 3 * kPictureBytes);
}

TEST_F(SmallCache, EvictsTheLeastRecentlyUsedAtTheEndOfTheFrame) {
    for (const int n : {0, 1, 2, 3, 0, 4, 5}) get(picture(n));
    EXPECT_EQ(cache_.stats().surface_bytes, 6 * kPictureBytes);
    cache_.trim();
    for (int n = 0; n < 6; ++n) EXPECT_EQ(cache_.find(picture(n)) != nullptr, n != 1 && n != 2) << n;
}

TEST_F(SmallCache, WithNoWorkersPrefetchesWaitAndRunByPriority) {
    const GameFiles files(folder_.path());
    WorkerPool none(0);
    SurfaceCache cache(files, none, 4 * kPictureBytes);
    std::vector<std::string> ended;
    cache.on_prefetched([&](const std::string& key) { ended.push_back(key); });
    for (const int n : {0, 1, 2}) cache.prefetch(picture(n));
    cache.prefetch(picture(3), WorkPriority::kSoon);
    cache.cancel_prefetch(picture(1));
    EXPECT_TRUE(ended.empty());

    while (cache.prefetch_inline()) continue;

    EXPECT_EQ(ended, (std::vector{picture(3), picture(0), picture(2)}));
    EXPECT_TRUE(cache.find(picture(2)));
}

TEST_F(SmallCache, RunsOverItsBudgetForWhatIsHeldAndShrinksAfterwards) {
    std::vector<SurfaceHold> holds(6);
    for (int n = 0; n < 6; ++n) holds[n] = cache_.hold(picture(n));
    cache_.trim();
    EXPECT_TRUE(cache_.over_budget());
    holds[2] = holds[4] = {};
    cache_.trim();
    EXPECT_FALSE(cache_.over_budget());
    EXPECT_FALSE(cache_.find(picture(2)));
    EXPECT_TRUE(cache_.find(picture(0)));
}

TEST_F(SmallCache, IdleTexturesGoBeforeWhatTheFrameReadOrExpects) {
    std::vector<SurfaceHold> idle(4);
    for (int n = 0; n < 4; ++n) idle[n] = cache_.hold(picture(n));
    const SurfaceHold drawn = cache_.hold(op("flip", picture(8), "1|0"));
    cache_.prefetch(picture(9));
    workers_.wait_until_idle();
    for (cache_.trim(); cache_.over_budget(); cache_.trim()) idle.pop_back();
    EXPECT_EQ(idle.size(), 1U);
    EXPECT_TRUE(cache_.find(picture(8)));
    EXPECT_TRUE(cache_.find(picture(9)));
}

TEST_F(Cache, TheBookkeepingOfTinyPicturesCountsAgainstTheBudget) {
    SurfaceCache small(files_, workers_, 4 << 20);
    add("dot.png", Surface::filled({1, 1}, kRed));
    std::vector<SurfaceHold> holds(2000);
    for (int n = 0; n < 2000; ++n) holds[n] = small.hold("dot.png?" + std::to_string(n));
    small.trim();
    EXPECT_TRUE(small.over_budget());
    holds.resize(500);
    small.trim();
    EXPECT_FALSE(small.over_budget());
}

TEST_F(SmallCache, ViewsDoNotPileUpWithoutEnd) {
    const SurfaceHold whole = cache_.hold("a.png");
    const auto part = [](int n) {
        return op("crop", "a.png", "(" + std::to_string(n % 90) + " " + std::to_string(n / 90) + " 1 1)");
    };
    for (int n = 0; n < 5000; ++n) get(part(n));
    cache_.trim();
    EXPECT_FALSE(cache_.find(part(0)));
    EXPECT_TRUE(cache_.find(part(4999)));
}

TEST_F(Cache, AStreamOfNewArgumentsStaysSmallButALoopIsKept) {
    add("a.png", Surface::filled(kSize, kRed));
    const auto frame = [](int n) { return op("flip", op("tile", "a.png", "1000|" + std::to_string(1000 + n)), "1|0"); };
    const auto play = [&] {
        bool fleeting = false;
        for (int n = 0; n < 12; ++n) {
            const SurfaceHold drawn = cache_.hold(frame(n));
            fleeting = drawn.fleeting();
            cache_.trim();
        }
        return fleeting;
    };
    EXPECT_TRUE(play());
    EXPECT_LT(cache_.stats().surface_bytes, 13'000'000U);
    EXPECT_EQ(cache_.stats().decodes, 1U);
    EXPECT_FALSE(play());
    const std::uint64_t ops_run = cache_.stats().ops_run;
    play();
    EXPECT_EQ(cache_.stats().ops_run, ops_run);
}

TEST_F(Cache, AStreamThatWorksInPlaceGivesTheSamePixelsAndSpoilsNoOtherPicture) {
    add("a.png", noise({700, 500}, random_));
    add("b.png", noise(kSize, random_));
    const auto base = [](int n) {
        return op("flip", op("crop", "a.png", "(" + std::to_string(n) + " 0 601 500)"), "0|1");
    };
    const auto frame = [&](int n) {
        const std::string layers = op("composite", base(n), operand_text("b.png") + "|(601 500 0 0 30 40)");
        return op("matrix_color", op("flip", layers, "1|0"), "(0 1 0 0 0 1 0 0 0 0 0 0 1 0 0 0 0 0 0.5 0)");
    };
    const auto pixels = [](const Surface& surface) {
        std::vector<Pixel> all;
        for (int y = 0; y < surface.height; ++y) all.insert(all.end(), surface.row(y), surface.row(y) + surface.width);
        return all;
    };
    const std::array wanted{pixels(get(frame(20))), pixels(get(frame(21))), pixels(get(base(21)))};
    cache_.forget_file(folder_.path() / "a.png");
    for (int n = 0; n < 20; ++n) {
        get(frame(n));
        cache_.trim();
    }
    const std::size_t before = cache_.stats().surface_bytes;
    EXPECT_EQ(pixels(get(frame(20))), wanted[0]);
    EXPECT_EQ(cache_.stats().surface_bytes - before, sizeof(Pixel) * 601 * 500);
    cache_.trim();
    const SurfaceHold shown = cache_.hold(base(21));
    EXPECT_EQ(pixels(get(frame(21))), wanted[1]);
    EXPECT_EQ(pixels(get(base(21))), wanted[2]);
}

TEST_F(Cache, ThreadsThatAskForOneKeyDoTheWorkOnce) {
    const std::string key = op("blur", op("scale", add("a.png", noise(kSize, random_)), "900|900"), "3|3");
    std::vector<std::future<SurfacePtr>> asked(6);
    cache_.prefetch(key);
    for (auto& answer : asked) answer = std::async(std::launch::async, [&] { return cache_.resolve(key); });
    for (auto& answer : asked) EXPECT_EQ(answer.get(), cache_.resolve(key));
    EXPECT_EQ(cache_.stats().decodes, 1U);
    EXPECT_EQ(cache_.stats().ops_run, 2U);
}

TEST_F(SmallCache, PrefetchesReportBackUnlessCancelled) {
    std::promise<void> gate;
    const std::shared_future<void> opened = gate.get_future();
    for (int i = 0; i < workers_.thread_count(); ++i) workers_.submit(WorkPriority::kNow, [opened] { opened.wait(); });
    Keys ended;
    cache_.on_prefetched([&](const std::string& key) { ended.push_back(key); });
    cache_.prefetch(picture(0));
    cache_.cancel_prefetches();
    for (const std::string& key : {picture(1), picture(1), picture(2), std::string("missing.png")})
        cache_.prefetch(key);
    cache_.cancel_prefetch(picture(2));
    EXPECT_TRUE(cache_.prefetching(picture(1)));
    EXPECT_FALSE(cache_.find(picture(1)));

    gate.set_value();
    workers_.wait_until_idle();

    std::ranges::sort(ended);
    EXPECT_EQ(ended, (Keys{picture(1), "missing.png"}));
    EXPECT_TRUE(cache_.find(picture(1)));
    EXPECT_EQ(cache_.stats().decodes, 1U);
}

TEST_F(Cache, SizesNeedNoPixels) {
    EXPECT_EQ(cache_.size_of(op("factor_scale", add("a.png", Surface::filled(kSize, kRed)), "0.337|2|1")),
              (PixelSize{33, 200}));
    EXPECT_EQ(cache_.stats().decodes, 0U);
    EXPECT_THROW(cache_.size_of(op("scale", "missing.png", "1|1")), ImageError);
}

TEST_F(Cache, FindsFilesAsAuthorsNameThem) {
    SKIP_ON_WINDOWS("No file can have these names");
    const std::string odd = "images/it's (a|b) [1]?.png";
    add(odd, Surface::filled(kSize, kRed));
    add("images/x.png", Surface::filled(kSize, kRed));
    add("images/x.png?2", Surface::filled(kSize, kBlue));
    files_.rescan();
    for (const std::string& key : Keys{odd, odd + "?1.5", "X.PNG", "/images\\x.png", "x.png?1"}) {
        EXPECT_EQ(get(op("flip", key, "1|0")).at(0, 0), kRed) << key;
    }
    EXPECT_EQ(get("x.png?2").at(0, 0), kBlue);
    EXPECT_EQ(cache_.files_of("alpha_mask|(x.png?1)|(x.png?2)"),
              (std::vector<PictureFile>{{folder_.path() / "images/x.png", true},
                                        {folder_.path() / "images/x.png?2", false}}));
}

TEST_F(Cache, ForgetsExactlyWhatWasBuiltOnAFile) {
    const std::string flipped = op("flip", add("a.png", Surface::filled(kSize, kRed)), "1|0");
    const std::string other = op("flip", add("b.png", Surface::filled(kSize, kRed)), "1|0");
    SurfaceHold old = cache_.hold(flipped);
    get(other);
    add("a.png", Surface::filled({5, 5}, kBlue));
    EXPECT_EQ(cache_.forget_file(folder_.path() / "a.png", ForgetScope::kFailures), Keys{});
    EXPECT_EQ(get(flipped).at(0, 0), kRed);

    EXPECT_EQ(cache_.forget_file(folder_.path() / "a.png"), (Keys{"a.png", flipped}));

    EXPECT_EQ(cache_.size_of(flipped), (PixelSize{5, 5}));
    EXPECT_EQ(get(flipped).at(0, 0), kBlue);
    EXPECT_EQ(old.surface()->at(0, 0), kRed);
    old = {};
    EXPECT_TRUE(cache_.find(other));
}

TEST_F(Cache, AFailureLastsUntilItsFileChanges) {
    const std::string key = op("flip", "late.png", "1|0");
    EXPECT_EQ(problem(key), "cannot load the picture 'late.png': there is no such file");
    add("images/Late.png", Surface::filled(kSize, kRed));
    files_.rescan();
    EXPECT_NE(problem(key), "");
    EXPECT_EQ(cache_.forget_file(folder_.path() / "images/Late.png", ForgetScope::kFailures), (Keys{key, "late.png"}));
    EXPECT_EQ(problem(key), "");
}

TEST_F(Cache, AFileRewrittenWhileItIsReadEndsUpCurrent) {
    const std::string key = op("flip", add("a.png", noise(kSize, random_)), "1|0");
    for (int side = 1; side <= 200; ++side) {
        cache_.prefetch(key);
        add("a.png", Surface::filled({side, side}, kRed));
        cache_.forget_file(folder_.path() / "a.png");
        ASSERT_EQ(get(key).width, side);
        cache_.forget_file(folder_.path() / "a.png");
    }
}

TEST_F(Cache, BytesAreKeyedByTheirContent) {
    const std::string bytes = encode_png(Surface::filled(kSize, kBlue));
    const std::string key = SurfaceCache(files_, workers_, 0).add_data(bytes);
    const std::string flipped = op("flip", key, "0|1");
    EXPECT_NE(problem(flipped), "");
    EXPECT_EQ(cache_.add_data(bytes), key);
    EXPECT_EQ(get(flipped).at(0, 0), kBlue);
    EXPECT_TRUE(cache_.files_of(flipped).empty());
}

TEST_F(Cache, ATraceShowsEachStep) {
    get(add("a.png", Surface::filled(kSize, kRed)));
    OpTrace trace;
    cache_.resolve(op("scale", "a.png", "20|10"), trace);
    EXPECT_EQ(trace.label, "scale 20 10");
    EXPECT_EQ(trace.size, (PixelSize{20, 10}));
    EXPECT_FALSE(trace.cached);
    ASSERT_EQ(trace.operands.size(), 1U);
    EXPECT_EQ(trace.operands[0].label, "a.png");
    EXPECT_TRUE(trace.operands[0].cached);
}

TEST(PixelPool, ReusesBuffersUpToItsLimit) {
    const PixelPool pool(1'500'000);
    const Pixel* first = pool.allocate({500, 500}).pixels;
    EXPECT_EQ(pool.spare_bytes(), 1'000'000U);
    {
        const Surface again = pool.allocate({500, 499});
        const Surface other = pool.allocate({500, 500});
        EXPECT_EQ(again.pixels, first);
        EXPECT_NE(other.pixels, first);
    }
    EXPECT_EQ(pool.spare_bytes(), 1'000'000U);
}

TEST_F(SmallCache, ManyThreadsUseItAtOnce) {
    std::atomic<int> wrong = 0;
    const auto use = [&](int seed) {
        std::mt19937 dice(seed);
        SurfaceHold held;
        for (int turn = 0; turn < 300; ++turn) {
            const int side = 150 + static_cast<int>(dice() % 4);
            const std::string key = op("scale", picture(static_cast<int>(dice() % 5)), std::to_string(side) + "|150");
            if (dice() % 2 == 0) cache_.prefetch(key);
            if (dice() % 4 == 0) cache_.cancel_prefetch(key);
            if (dice() % 8 == 0) cache_.forget_file(folder_.path() / "a.png");
            if (dice() % 16 == 0) files_.rescan();
            if (dice() % 4 == 0) held = cache_.hold(key);
            if (dice() % 2 == 0) cache_.trim();
            const SurfacePtr surface = cache_.resolve(key);
            wrong += surface->width != side || cache_.size_of(key).width != side || surface->at(70, 149) != kRed;
        }
    };
    { const std::array<std::jthread, 3> threads{std::jthread(use, 1), std::jthread(use, 2), std::jthread(use, 3)}; }
    cache_.cancel_prefetches();
    workers_.wait_until_idle();
    for (int frame = 0; frame < 2; ++frame) cache_.trim();

    EXPECT_EQ(wrong, 0);
    EXPECT_LE(cache_.stats().surface_bytes, 4 * kPictureBytes);
}

}  // namespace
}  // namespace emaki
