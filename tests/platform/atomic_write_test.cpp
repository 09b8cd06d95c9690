#include "platform/atomic_write.h"

#include <gtest/gtest.h>

#include "support/systems.h"
#include "support/temp_folder.h"

namespace emaki {
namespace {

class AtomicWrite : public testing::Test {
protected:
    static std::string rest_of(std::ifstream stream) { return {std::istreambuf_iterator<char>(stream), {}}; }
    [[nodiscard]] auto entries() const {
        return std::distance(std::filesystem::directory_iterator(folder_.path()), {});
    }

    TempFolder folder_;
};

TEST_F(AtomicWrite, AReaderOfTheOldFileKeepsAllOfIt) {
    SKIP_ON_WINDOWS("A file that is open cannot be replaced");
    const auto file = folder_.write("a.txt", "old");
    std::ifstream reader(file);

    ASSERT_FALSE(write_atomically(file, "newer", Durability::kOnDisk));

    EXPECT_EQ(rest_of(std::move(reader)), "old");
    EXPECT_EQ(rest_of(std::ifstream(file)), "newer");
    EXPECT_EQ(entries(), 1);
}

TEST_F(AtomicWrite, KeepsThePermissions) {
    SKIP_ON_WINDOWS("Files take their folder's");
    const auto file = folder_.write("a.txt", "old");
    std::filesystem::permissions(file, std::filesystem::perms::owner_all);

    ASSERT_FALSE(write_atomically(file, "new", Durability::kCached));

    EXPECT_EQ(std::filesystem::status(file).permissions(), std::filesystem::perms::owner_all);
}

TEST_F(AtomicWrite, DoesNotWriteThroughALink) {
    SKIP_ON_WINDOWS("Making a link takes a privilege");
    const auto target = folder_.write("target", "old");
    std::filesystem::create_symlink(target, folder_.path() / "link");

    ASSERT_FALSE(write_atomically(folder_.path() / "link", "new", Durability::kCached));

    EXPECT_EQ(rest_of(std::ifstream(target)), "old");
}

TEST_F(AtomicWrite, AFailureSaysWhyAndLeavesNoDraft) {
    folder_.write("taken/a.txt", "old");

    EXPECT_EQ(write_atomically(folder_.path() / "taken", "new", Durability::kCached),
              kIsWindows ? std::errc::permission_denied : std::errc::is_a_directory);
    EXPECT_EQ(write_atomically(folder_.path() / "missing/a.txt", "new", Durability::kCached),
              std::errc::no_such_file_or_directory);
    EXPECT_EQ(entries(), 1);
}

}  // namespace
}  // namespace emaki
