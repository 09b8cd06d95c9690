#include "platform/folders.h"

#include <gtest/gtest.h>

#include <fstream>

#include "platform/scratch_folder.h"
#include "platform/utf8_path.h"
#include "support/systems.h"

namespace emaki {
namespace {

TEST(Utf8Paths, NameTheSameFileAsUnicodeDoes) {
    EXPECT_EQ(utf8_path("物語/é.png"), std::filesystem::path(U"物語") / U"é.png");
    EXPECT_EQ(to_utf8(std::filesystem::path(U"物語") / U"é.png"), "物語/é.png");
}

TEST(Utf8Paths, KeepBytesThatAreNotUtf8) {
    SKIP_ON_WINDOWS("Names are not bytes");
    EXPECT_EQ(to_utf8(utf8_path("caf\xE9")), "caf\xE9");
}

TEST(SystemFolders, TheProgramKnowsItsFile) { EXPECT_EQ(program_file().stem(), "platform_test"); }

TEST(SystemFolders, AScratchFolderIsNewAndGoesWithItsFiles) {
    std::filesystem::path path;
    {
        const ScratchFolder scratch;
        path = scratch.path();
        EXPECT_TRUE(std::filesystem::is_empty(path));
        EXPECT_NE(ScratchFolder().path(), path);
        std::ofstream(path / "a.txt") << "text";
    }
    EXPECT_FALSE(std::filesystem::exists(path));
}

}  // namespace
}  // namespace emaki
