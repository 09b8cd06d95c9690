#include "audio/ogg_links.h"

#include <fmt/core.h>

#include <cstdio>
#include <string_view>

#include "base/errors.h"

namespace emaki {
namespace {

constexpr std::size_t kMostLinks = 1000;
constexpr std::string_view kPageMark{"OggS\0", 5};
constexpr std::size_t kPageHeaderBytes = 27;
constexpr std::size_t kLongestPageHeader = kPageHeaderBytes + 255;
/// Holds the longest page.
constexpr std::int64_t kOggChunkBytes = 64 << 10;
/// Links should differ in their serial numbers, but those of a file joined to itself do not. Only reading every page
/// finds these, which takes too long in a file larger than this.
constexpr std::int64_t kLargestScannedBytes = 16 << 20;

std::string chunk_at(ByteReader& reader, std::int64_t offset) {
    std::string bytes(kOggChunkBytes, '\0');
    bytes.resize(reader.seek(offset, SEEK_SET) < 0 ? 0 : reader.read(bytes.data(), kOggChunkBytes));
    return bytes;
}

/// With its header; 0 if no page starts there.
std::size_t page_bytes(std::string_view page) {
    if (page.size() < kPageHeaderBytes || !page.starts_with(kPageMark)) return 0;
    const auto segments = static_cast<std::uint8_t>(page[kPageHeaderBytes - 1]);
    std::size_t bytes = kPageHeaderBytes + segments;
    for (const char segment : page.substr(kPageHeaderBytes, segments)) bytes += static_cast<std::uint8_t>(segment);
    return bytes;
}

bool ends_in_first_stream(ByteReader& reader) {
    const auto serial = [](std::string_view page) { return page_bytes(page) > 0 ? page.substr(14, 4) : ""; };
    const std::string head = chunk_at(reader, 0);
    const std::string tail = chunk_at(reader, reader.size() - kOggChunkBytes);
    const std::size_t last = tail.rfind(kPageMark);
    return last != std::string::npos && serial(std::string_view(tail).substr(last)) == serial(head);
}

/// A link begins with the first pages of all its streams.
std::vector<std::int64_t> link_starts(ByteReader& reader) {
    constexpr int kFirstPageFlag = 2;
    std::vector<std::int64_t> starts{0};
    bool follows_first_page = true;
    for (std::int64_t offset = 0;;) {
        const std::string chunk = chunk_at(reader, offset);
        const bool is_last = std::ssize(chunk) < kOggChunkBytes;
        const std::size_t end = is_last ? chunk.size() : chunk.size() - kLongestPageHeader;
        std::size_t at = 0;
        while (at < end) {
            const std::size_t bytes = page_bytes(std::string_view(chunk).substr(at));
            if (bytes == 0) {  // A tag may lie between links.
                at = std::min(chunk.find(kPageMark, at + 1), end);
                continue;
            }
            const bool is_first_page = (chunk[at + 5] & kFirstPageFlag) != 0;
            if (is_first_page && !follows_first_page) starts.push_back(offset + static_cast<std::int64_t>(at));
            follows_first_page = is_first_page;
            at += bytes;
        }
        if (starts.size() > kMostLinks) throw GameError(fmt::format("it chains more than {} streams", kMostLinks));
        if (is_last) return starts;
        offset += static_cast<std::int64_t>(at);
    }
}

}  // namespace

std::vector<MediaSource> ogg_links(const MediaSource& source) {
    ByteReader reader = source();
    const std::int64_t size = reader.size();
    if (size > kLargestScannedBytes && ends_in_first_stream(reader)) return {source};
    const std::vector<std::int64_t> starts = link_starts(reader);
    if (starts.size() == 1) return {source};
    std::vector<MediaSource> links;
    links.reserve(starts.size());
    for (std::size_t at = 0; at < starts.size(); ++at) {
        links.push_back(part_of(source, starts[at], at + 1 < starts.size() ? starts[at + 1] : size));
    }
    return links;
}

}  // namespace emaki
