#include "files/game_file.h"

#include <fmt/core.h>

#include "base/errors.h"
#include "files/folder_source.h"
#include "platform/page.h"
#include "platform/utf8_path.h"

namespace emaki {

GameFile::GameFile(std::shared_ptr<const FileSource> source, std::string name)
    : source_(std::move(source)), name_(std::move(name)), location_(source_->location(name_)) {}

GameFile::GameFile(const std::filesystem::path& path)
    : GameFile(std::make_shared<FolderSource>(path.parent_path()), to_utf8(path.filename())) {}

std::string GameFile::read(std::size_t limit_bytes) const {
    const std::uint64_t size = source_->size(name_);
    if (size > limit_bytes)
        throw GameError(fmt::format("'{}' is larger than the limit of {} MB", location_, limit_bytes >> 20));
    const std::unique_ptr<std::istream> stream = open();
    std::string bytes(size, '\0');
    bytes.resize(stream->read(bytes.data(), std::ssize(bytes)).gcount());
    return bytes;
}

bool GameFile::request() const {
    const auto path = disk_path();
    return !path || request_file(*path);
}

std::string read_file(const std::filesystem::path& path, std::size_t limit_bytes) {
    return GameFile(path).read(limit_bytes);
}

}  // namespace emaki
