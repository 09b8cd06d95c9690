#include "platform/watcher.h"

#include <gmock/gmock.h>

#include <atomic>
#include <semaphore>
#include <set>
#include <thread>

#include "base/log.h"
#include "base/threads.h"
#include "support/systems.h"
#include "support/temp_folder.h"

namespace emaki {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::IsEmpty;

class Watcher : public testing::Test {
protected:
    fs::path watch(std::string_view name) {
        watcher_->watch(folder_.path() / name);
        return folder_.path() / name;
    }

    std::vector<fs::path> changes() {
        // Windows tells of a change some time after it.
        if (kIsWindows) std::this_thread::sleep_for(std::chrono::milliseconds(200));
        return watcher_->take_changes();
    }

    TempFolder folder_;
    std::counting_semaphore<> wakes_{0};
    Log log_{[](const Diagnostic& warning) { ADD_FAILURE() << warning.text(); }};
    std::unique_ptr<FileWatcher> watcher_ = make_file_watcher([this] { wakes_.release(); }, log_);
};

TEST_F(Watcher, WakesAndReportsARewrittenFileOnce) {
    folder_.write("a.png", "old");
    const fs::path file = watch("a.png");
    watch("a.png");

    folder_.write("a.png", "new");

    ASSERT_EQ(wakes_.try_acquire_for(std::chrono::seconds(has_threads() ? 30 : 0)), has_threads());
    EXPECT_THAT(changes(), ElementsAre(file));
    EXPECT_THAT(changes(), IsEmpty());
}

TEST_F(Watcher, ReportsAFileThatIsWrittenUnderItsOtherName) {
    SKIP_ON_WINDOWS("The system does not tell of it");
    folder_.write("elsewhere/a.png", "old");
    folder_.write("game/b.png", "old");
    const fs::path link = folder_.path() / "game/a.png";
    watcher_->watch_tree(folder_.path() / "game");
    fs::create_hard_link(folder_.path() / "elsewhere/a.png", link);
    ASSERT_THAT(changes(), ElementsAre(link));

    std::ofstream(folder_.path() / "elsewhere/a.png") << "new";

    EXPECT_THAT(changes(), ElementsAre(link));
}

TEST_F(Watcher, ReportsEachFileOfManyNewFolders) {
    watcher_->watch_tree(folder_.path());
    for (int number = 0; number < 600; ++number) folder_.write("art/" + std::to_string(number) + "/a.png", "new");

    EXPECT_EQ(changes().size(), 600U);
}

TEST_F(Watcher, IgnoresOtherFilesAndReading) {
    folder_.write("a.png", "old");
    std::ifstream(watch("a.png")).get();
    folder_.write("b.png", "new");
    folder_.write("sub/a.png", "new");

    EXPECT_THAT(changes(), IsEmpty());
    EXPECT_FALSE(wakes_.try_acquire());
}

TEST_F(Watcher, WaitsUntilAFileIsClosed) {
    const fs::path file = watch("a.png");
    folder_.write("a.png", "an earlier version");
    std::ofstream stream(file);
    stream << "half" << std::flush;

    EXPECT_THAT(changes(), IsEmpty());
    stream.close();
    EXPECT_THAT(changes(), ElementsAre(file));
}

TEST_F(Watcher, ReportsEveryRenameIntoPlaceAndRemoval) {
    const fs::path file = watch("a.png");
    for (int save = 0; save < 2; ++save) {
        fs::rename(folder_.write("a.tmp", "new"), file);
        EXPECT_THAT(changes(), ElementsAre(file));
    }
    fs::remove(file);
    EXPECT_THAT(changes(), ElementsAre(file));
}

TEST_F(Watcher, WaitsForFoldersThatDoNotExistYet) {
    const fs::path whole = watch("saves/slots/1.png");
    const fs::path half = watch("saves/slots/2.png");
    folder_.write("saves/slots/1.png", "new");
    std::ofstream stream(half);
    stream << "half" << std::flush;

    EXPECT_THAT(changes(), ElementsAre(whole));
    stream.close();
    EXPECT_THAT(changes(), ElementsAre(half));
}

TEST_F(Watcher, FollowsAFolderThatIsReplaced) {
    SKIP_ON_WINDOWS("Only a tree's folders are followed");
    folder_.write("art/a.png", "old");
    const fs::path file = watch("art/a.png");

    fs::rename(folder_.path() / "art", folder_.path() / "old");
    EXPECT_THAT(changes(), ElementsAre(file));
    folder_.write("old/a.png", "elsewhere");
    EXPECT_THAT(changes(), IsEmpty());
    folder_.write("art/a.png", "new");
    EXPECT_THAT(changes(), ElementsAre(file));
}

TEST_F(Watcher, ReportsEachSpellingAndLink) {
    SKIP_ON_WINDOWS("Making a link takes a privilege");
    fs::create_symlink(folder_.write("art/a.png", "old"), folder_.path() / "link.png");
    const fs::path roundabout = watch("art/../art/a.png");
    const fs::path link = watch("link.png");

    folder_.write("art/a.png", "new");

    EXPECT_THAT(changes(), ElementsAre(roundabout, link));
}

TEST_F(Watcher, LosesNoChangeWhileOtherThreadsWatchAndWrite) {
    constexpr int kFiles = 100;
    std::set<fs::path> changed;
    std::atomic<int> writers = 2;
    const auto write = [&](const std::string& prefix) {
        for (int number = 0; number < kFiles; ++number) {
            const std::string name = prefix + std::to_string(number);
            watch(name);
            folder_.write(name, "new");
        }
        --writers;
    };
    const std::jthread first(write, "a");
    const std::jthread second(write, "b");
    for (bool last = false; !last; std::this_thread::yield()) {
        last = writers == 0;
        for (const fs::path& file : changes()) changed.insert(file);
    }

    EXPECT_EQ(changed.size(), 2U * kFiles);
}

}  // namespace
}  // namespace emaki
