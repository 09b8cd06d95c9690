#include "files/archive_index.h"

#include <algorithm>

#include "base/errors.h"
#include "fuzz/target.h"

namespace emaki {
namespace {

std::string little_endian(std::uint64_t number, int bytes) {
    std::string text;
    for (int i = 0; i < bytes; ++i) text += static_cast<char>(number >> 8 * i);
    return text;
}

std::string pickled(const std::vector<ArchiveEntry>& entries) {
    const auto text = [](const std::string& bytes) { return little_endian(bytes.size(), 4) + bytes; };
    const auto number = [](std::uint64_t value) { return "\x8A\x08" + little_endian(value, 8); };
    std::string pickle = "\x80\x03}(";
    for (const ArchiveEntry& entry : entries) {
        pickle += "X" + text(entry.name) + "]" + number(entry.offset) + number(entry.size);
        pickle += "B" + text(entry.start) + "\x87" + "a";
    }
    return pickle + "u.";
}

void check_index(std::string_view pickle) {
    std::vector<ArchiveEntry> entries;
    try {
        entries = read_archive_index(pickle);
    } catch (const GameError&) {
        return;
    }
    const auto same = [](const ArchiveEntry& a, const ArchiveEntry& b) {
        return a.name == b.name && a.offset == b.offset && a.size == b.size && a.start == b.start;
    };
    require_that(std::ranges::equal(read_archive_index(pickled(entries)), entries, same),
                 "an index that is written again reads the same");
}

}  // namespace
}  // namespace emaki

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    emaki::check_index(emaki::as_text(data, size));
    return 0;
}
