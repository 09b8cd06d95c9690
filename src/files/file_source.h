#pragma once

#include <cstdint>
#include <filesystem>
#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace emaki {

/// Somewhere that holds files: a folder or an archive. Names are UTF-8, with "/" between folders, and are taken as
/// they are spelt. Any thread may call it.
class FileSource {
public:
    virtual ~FileSource() = default;

    [[nodiscard]] virtual std::vector<std::string> list() const = 0;
    [[nodiscard]] virtual bool contains(std::string_view name) const = 0;

    /// In bytes. This and the next throw GameError if the file cannot be read.
    [[nodiscard]] virtual std::uint64_t size(std::string_view name) const = 0;
    /// For reading and seeking.
    [[nodiscard]] virtual std::unique_ptr<std::istream> open(std::string_view name) const = 0;

    /// Names the file in messages, and tells it from the files of every other source. It is not for opening.
    [[nodiscard]] virtual std::string location(std::string_view name) const = 0;
    /// None unless the file is one of its own on disk, which can be watched or written.
    [[nodiscard]] virtual std::optional<std::filesystem::path> disk_path(std::string_view name) const = 0;
};

}  // namespace emaki
