#include <fmt/core.h>
#include <gmock/gmock.h>
#include <libdeflate.h>

#include "base/errors.h"
#include "files/archive_source.h"
#include "files/folder_source.h"
#include "files/game_files.h"
#include "support/temp_folder.h"

namespace emaki {
namespace {

using Contents = std::vector<std::pair<std::string, std::string>>;

/// Of version 2, for files that end within its first 256 bytes.
std::string archive_of(const Contents& files) {
    constexpr std::size_t kHeaderBytes = 25;
    std::string body;
    std::string pickle = "\x80\x04}";
    for (const auto& [name, bytes] : files) {
        pickle += fmt::format(
            "\x8C{}{}]K{}K{}\x86"
            "as",
            static_cast<char>(name.size()), name, static_cast<char>(kHeaderBytes + body.size()),
            static_cast<char>(bytes.size()));
        body += bytes;
    }
    pickle += '.';
    std::string index(1024, '\0');
    libdeflate_compressor* packer = libdeflate_alloc_compressor(1);
    index.resize(libdeflate_zlib_compress(packer, pickle.data(), pickle.size(), index.data(), index.size()));
    libdeflate_free_compressor(packer);
    return fmt::format("RPA-2.0 {:016x}\n{}{}", kHeaderBytes + body.size(), body, index);
}

/// The parameter says whether it is an archive.
class EachSource : public testing::TestWithParam<bool> {
protected:
    EachSource() {
        const Contents files{{"a.txt", "0123456789"}, {"notes/é.txt", "other"}};
        if (GetParam()) {
            source_ = std::make_shared<ArchiveSource>(folder_.write("data.rpa", archive_of(files)));
        } else {
            for (const auto& [name, bytes] : files) folder_.write(name, bytes);
            source_ = std::make_shared<FolderSource>(folder_.path());
        }
    }

    TempFolder folder_;
    std::shared_ptr<FileSource> source_;
};

TEST_P(EachSource, ListsItsFilesAndNoFolders) {
    EXPECT_THAT(source_->list(), testing::UnorderedElementsAre("a.txt", "notes/é.txt"));
    EXPECT_TRUE(source_->contains("notes/é.txt"));
    EXPECT_FALSE(source_->contains("notes"));
}

TEST_P(EachSource, AStreamSeeksAndEndsWithItsFile) {
    const auto stream = source_->open("a.txt");
    std::string rest;
    stream->seekg(-3, std::ios::end) >> rest;
    EXPECT_EQ(rest, "789");
}

TEST_P(EachSource, AFileIsReadWholeWithinItsLimit) {
    const GameFile file(source_, "a.txt");
    EXPECT_EQ(file.read(10), "0123456789");
    EXPECT_THROW((void)file.read(9), GameError);
}

TEST_P(EachSource, AMissingFileIsNamed) {
    EXPECT_THAT([&] { return GameFile(source_, "b.txt").read(); },
                testing::ThrowsMessage<GameError>(testing::HasSubstr("b.txt")));
    EXPECT_THROW((void)source_->open("b.txt"), GameError);
}

TEST_P(EachSource, OnlyAFoldersFileIsTheOneOnDisk) {
    const GameFile file(source_, "a.txt");
    EXPECT_EQ(file.disk_path().has_value(), !GetParam());
    EXPECT_EQ(file == GameFile(folder_.path() / "./a.txt"), !GetParam());
}

INSTANTIATE_TEST_SUITE_P(, EachSource, testing::Bool(),
                         [](const auto& kind) { return kind.param ? "Archive" : "Folder"; });

TEST(GameFilesWithArchives, TheFolderWinsAndThenTheLastArchive) {
    const TempFolder folder;
    folder.write("a.rpa", archive_of({{"loose", "a"}, {"both", "a"}, {"images/First.png", "a"}, {"../out", "a"}}));
    folder.write("b.rpa", archive_of({{"both", "b"}}));
    folder.write("loose", "disk");
    const GameFiles files(folder.path());
    const auto read = [&](const char* name) {
        const std::optional<GameFile> file = files.find(name, "images");
        return file ? file->read() : "missing";
    };

    EXPECT_EQ(read("loose"), "disk");
    EXPECT_EQ(read("both"), "b");
    EXPECT_EQ(read("first.png"), "a");
    EXPECT_EQ(read("../out"), "missing");
}

TEST(GameFilesWithArchives, OneInASubfolderNamesItsFilesFromTheRoot) {
    const TempFolder folder;
    folder.write("archive.rpa", archive_of({{"both", "main"}}));
    folder.write("dlc/extra.rpa", archive_of({{"both", "extra"}, {"images/pier.png", "pier"}}));

    const GameFiles files(folder.path());

    EXPECT_THAT(files.list(), testing::ElementsAre("archive.rpa", "both", "dlc/extra.rpa", "images/pier.png"));
    EXPECT_EQ(files.find("pier.png", "images").value().read(), "pier");
    EXPECT_EQ(files.find("both").value().read(), "extra");
}

}  // namespace
}  // namespace emaki
