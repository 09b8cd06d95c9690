#pragma once

#include <cstdint>
#include <functional>
#include <istream>
#include <memory>
#include <string>

#include "files/game_file.h"

namespace emaki {

/// One reader's place in the bytes of a sound or a video, in the terms that C libraries ask for.
class ByteReader {
public:
    explicit ByteReader(std::unique_ptr<std::istream> stream) : stream_(std::move(stream)) {}

    /// Returns how many bytes there were.
    std::int64_t read(void* into, std::int64_t bytes);
    /// As `lseek`: the new place, or -1.
    std::int64_t seek(std::int64_t offset, int whence);
    [[nodiscard]] std::int64_t size();

private:
    std::unique_ptr<std::istream> stream_;
};

/// For the callbacks of those libraries.
inline ByteReader& reader_at(void* address) { return *static_cast<ByteReader*>(address); }

/// Opens the same bytes each time, on any thread: a video's sound and pictures are read apart. Throws GameError.
using MediaSource = std::function<ByteReader()>;

[[nodiscard]] MediaSource file_source(GameFile file);
[[nodiscard]] MediaSource memory_source(std::string bytes);
/// The bytes from `start` up to `end`, as if they were a file.
[[nodiscard]] MediaSource part_of(MediaSource whole, std::int64_t start, std::int64_t end);

}  // namespace emaki
