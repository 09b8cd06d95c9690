#include "files/archive.h"

#include <fmt/core.h>
#include <libdeflate.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <fstream>
#include <optional>

#include "base/errors.h"
#include "files/archive_index.h"

namespace emaki {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t kLongestStart = 100;

/// Where a file's bytes are: those of `start`, and then a stretch of the archive.
struct Span {
    fs::path archive;
    std::int64_t offset = 0;
    std::int64_t size = 0;  ///< With `start`.
    std::string start;
};

/// Takes a number and the one character after it off `text`.
template <class Number>
bool take_number(std::string_view& text, Number& number, int base) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    text.remove_prefix(std::min<std::size_t>(end - text.data() + 1, text.size()));
    return error == std::errc();
}

std::optional<Span> span_of(const fs::path& path) {
    const std::string& whole = path.native();
    for (std::size_t at = whole.find(".rpa/"); at != std::string::npos; at = whole.find(".rpa/", at + 1)) {
        Span span{whole.substr(0, at + 4)};
        std::string_view rest = std::string_view(whole).substr(at + 5);
        std::error_code ignored;
        if (!fs::is_regular_file(span.archive, ignored)) continue;
        if (!take_number(rest, span.offset, 10) || !take_number(rest, span.size, 10)) break;
        for (unsigned char byte = 0; !rest.starts_with('/') && take_number(rest, byte, 16);)
            span.start += static_cast<char>(byte);
        return span;
    }
    return std::nullopt;
}

class SpanBuffer final : public std::streambuf {
public:
    explicit SpanBuffer(Span span) : span_(std::move(span)) {}

    bool open() { return file_.open(span_.archive, std::ios::in | std::ios::binary) != nullptr; }

private:
    int_type underflow() override {
        const auto start_size = std::ssize(span_.start);
        std::int64_t count = std::min<std::int64_t>(span_.size - next_, std::ssize(buffer_));
        if (count <= 0) return traits_type::eof();
        if (next_ < start_size) {
            count = static_cast<std::int64_t>(span_.start.copy(buffer_.data(), count, next_));
        } else {
            file_.pubseekpos(span_.offset + next_ - start_size);
            count = file_.sgetn(buffer_.data(), count);
        }
        next_ += count;
        setg(buffer_.data(), buffer_.data(), buffer_.data() + count);
        return count > 0 ? traits_type::to_int_type(buffer_[0]) : traits_type::eof();
    }

    pos_type seekoff(off_type offset, std::ios::seekdir from, std::ios::openmode mode) override {
        const std::int64_t here = next_ - (egptr() - gptr());
        if (from == std::ios::cur && offset == 0) return here;
        return seekpos(offset + (from == std::ios::beg ? 0 : from == std::ios::cur ? here : span_.size), mode);
    }

    pos_type seekpos(pos_type place, std::ios::openmode /*mode*/) override {
        if (place < 0) return -1;
        setg(nullptr, nullptr, nullptr);
        return next_ = place;
    }

    Span span_;
    std::filebuf file_;
    std::int64_t next_ = 0;  // The place of the first byte past the buffer.
    std::array<char, 64 << 10> buffer_{};
};

class SpanStream final : public std::istream {
public:
    explicit SpanStream(Span span) : std::istream(nullptr), buffer_(std::move(span)) {
        if (buffer_.open()) rdbuf(&buffer_);
    }

private:
    SpanBuffer buffer_;
};

std::string inflate(std::string_view packed) {
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    for (std::size_t room = packed.size() * 4 + 1024;; room *= 4) {
        std::string bytes(std::min(room, kLargestArchiveIndex), '\0');
        std::size_t used = 0;
        std::size_t size = 0;
        const auto result = libdeflate_zlib_decompress_ex(inflater.get(), packed.data(), packed.size(), bytes.data(),
                                                          bytes.size(), &used, &size);
        if (result == LIBDEFLATE_SUCCESS) return bytes.erase(size);
        if (result != LIBDEFLATE_INSUFFICIENT_SPACE) throw GameError("its index is damaged");
        if (room >= kLargestArchiveIndex) refuse_large_archive_index();
    }
}

/// A name that leads out of the game's folder is no file of the game.
bool stays_inside(const fs::path& name) {
    return name.has_filename() && name.is_relative() && std::ranges::count(name, "..") == 0 &&
           name.native().find('\0') == std::string::npos;
}

}  // namespace

std::vector<ArchivedFile> list_archive(const fs::path& archive) {
    std::ifstream stream(archive, std::ios::binary | std::ios::ate);
    if (!stream) throw GameError("it cannot be opened");
    const auto size = static_cast<std::uint64_t>(stream.tellg());
    const auto read = [&](std::uint64_t offset, std::uint64_t most) {
        std::string bytes(std::min(most, size - offset), '\0');
        stream.seekg(static_cast<std::streamoff>(offset)).read(bytes.data(), std::ssize(bytes));
        return bytes;
    };

    const std::string header = read(0, 64);
    const bool keyed = header.starts_with("RPA-3.0 ");
    if (!keyed && !header.starts_with("RPA-2.0 ")) throw GameError("it is not of version 2 or 3");
    std::string_view numbers = std::string_view(header).substr(8);
    std::uint64_t index_offset = 0;
    std::uint64_t key = 0;
    if (!take_number(numbers, index_offset, 16) || (keyed && !take_number(numbers, key, 16)))
        throw GameError("its header is damaged");
    if (index_offset >= size) throw GameError("it is cut short");

    std::vector<ArchivedFile> files;
    for (ArchiveEntry& entry : read_archive_index(inflate(read(index_offset, kLargestArchiveIndex)))) {
        const std::uint64_t offset = entry.offset ^ key;
        const std::uint64_t length = entry.size ^ key;
        if (offset > size || entry.start.size() > std::min(length, kLongestStart) ||
            length - entry.start.size() > size - offset) {
            throw GameError("its index names bytes that it does not hold");
        }
        if (!stays_inside(entry.name)) continue;
        std::string place = fmt::format("{}+{}+", offset, length);
        for (const unsigned char byte : entry.start) place += fmt::format("{:x}+", byte);
        files.push_back({entry.name, archive / place / entry.name});
    }
    return files;
}

bool is_archived(const fs::path& path) { return span_of(path).has_value(); }

std::unique_ptr<std::istream> open_file(const fs::path& path) {
    std::unique_ptr<std::istream> stream;
    if (std::optional<Span> span = span_of(path)) {
        stream = std::make_unique<SpanStream>(std::move(*span));
    } else {
        stream = std::make_unique<std::ifstream>(path, std::ios::binary);
    }
    if (!*stream) throw GameError(fmt::format("cannot open '{}'", path.string()));
    return stream;
}

}  // namespace emaki
