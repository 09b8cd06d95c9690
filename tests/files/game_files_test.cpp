#include "files/game_files.h"

#include <gmock/gmock.h>

#include "base/errors.h"
#include "support/systems.h"
#include "support/temp_folder.h"

namespace emaki {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;

TEST(GameFiles, LooksInTheRootBeforeTheSubfolder) {
    const TempFolder game;
    const fs::path outer = game.write("a.png", "");
    game.write("images/a.png", "");
    const fs::path inner = game.write("images/b.png", "");
    const GameFiles files(game.path());

    EXPECT_EQ(files.find("a.png", "images"), outer);
    EXPECT_EQ(files.find("b.png", "images"), inner);
    EXPECT_EQ(files.find("b.png"), std::nullopt);
}

TEST(GameFiles, ForgivesSpellingsThatWorkOnOtherSystems) {
    const TempFolder game;
    const fs::path file = game.write("images/Caf\u00E9.PNG", "");
    const GameFiles files(game.path() / "");

    for (const char* name : {"IMAGES/CAF\u00C9.png", "images/cafe\u0301.png", "images\\caf\u00E9.png",
                             "/images/caf\u00E9.png", "./images//caf\u00E9.png", "/caf\u00E9.png"}) {
        EXPECT_EQ(files.find(name, "images"), file) << name;
    }
    EXPECT_EQ(files.find(file.string()), file);
    EXPECT_THAT(files.list(), ElementsAre("images/Caf\u00E9.PNG"));
}

TEST(GameFiles, PrefersTheExactName) {
    SKIP_ON_WINDOWS("The two names are one");
    const TempFolder game;
    game.write("A.png", "");
    const fs::path exact = game.write("a.png", "");

    EXPECT_EQ(GameFiles(game.path()).find("a.png"), exact);
}

TEST(GameFiles, FindsNothingForWhatIsNotAFile) {
    const TempFolder game;
    game.write("images/a.png", "");
    const GameFiles files(game.path());

    for (const std::string& name : {std::string(), std::string("images"), std::string("images/a.png\0x", 14),
                                    std::string(5000, 'a'), std::string("\xFF")}) {
        EXPECT_EQ(files.find(name, "images"), std::nullopt) << name;
    }
}

TEST(GameFiles, ListsSortedNamesWithoutHiddenOnes) {
    const TempFolder game;
    for (const char* name : {"z.rpy", "a/b.rpy", ".git/config", "a/.b.rpy.swp"}) game.write(name, "");

    EXPECT_THAT(GameFiles(game.path()).list(), ElementsAre("a/b.rpy", "z.rpy"));
}

TEST(GameFiles, FollowsLinksButNotInCircles) {
    SKIP_ON_WINDOWS("Making a link takes a privilege");
    const TempFolder game;
    const TempFolder art;
    game.write("a/1", "");
    game.write("b/2", "");
    art.write("3", "");
    fs::create_directory_symlink(art.path(), game.path() / "art");
    fs::create_directory_symlink(game.path(), art.path() / "game");
    fs::create_directory_symlink("..", game.path() / "a/up");
    fs::create_directory_symlink("../b", game.path() / "a/b");
    fs::create_directory_symlink("../a", game.path() / "b/a");
    fs::create_symlink("nowhere", game.path() / "broken");
    fs::create_symlink("itself", game.path() / "itself");

    EXPECT_THAT(GameFiles(game.path()).list(), ElementsAre("a/1", "a/b/2", "art/3", "b/2", "b/a/1"));
}

TEST(GameFiles, FollowsFilesThatComeAndGo) {
    const TempFolder game;
    const fs::path old_file = game.write("Old.png", "");
    GameFiles files(game.path());
    const fs::path new_file = game.write("New.png", "");
    fs::remove(old_file);

    EXPECT_EQ(files.find("New.png"), new_file);
    EXPECT_EQ(files.find("old.png"), std::nullopt);
    files.rescan();
    EXPECT_EQ(files.find("new.png"), new_file);
}

TEST(ReadFile, ReadsEveryByteUpToTheLimit) {
    const TempFolder folder;
    const std::string bytes("a\0\r\nb", 5);
    const fs::path file = folder.write("data", bytes);

    EXPECT_EQ(read_file(file, 5), bytes);
    EXPECT_THROW(read_file(file, 4), GameError);
    EXPECT_THROW(read_file(folder.path()), GameError);
    EXPECT_THROW(read_file(folder.path() / "missing"), GameError);
}

}  // namespace
}  // namespace emaki
