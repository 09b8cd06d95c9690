#include "files/archive_source.h"

#include <fmt/core.h>
#include <libdeflate.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <fstream>

#include "base/errors.h"
#include "files/archive_index.h"
#include "platform/utf8_path.h"

namespace emaki {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t kLongestStart = 100;

/// Takes a number and the one character after it off `text`.
template <class Number>
bool take_number(std::string_view& text, Number& number, int base) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    text.remove_prefix(std::min<std::size_t>(end - text.data() + 1, text.size()));
    return error == std::errc();
}

class MemberBuffer final : public std::streambuf {
public:
    explicit MemberBuffer(ArchiveSource::Member member) : member_(std::move(member)) {}

    bool open(const fs::path& archive) { return file_.open(archive, std::ios::in | std::ios::binary) != nullptr; }

private:
    int_type underflow() override {
        const auto start_size = std::ssize(member_.start);
        std::int64_t count = std::min<std::int64_t>(member_.size - next_, std::ssize(buffer_));
        if (count <= 0) return traits_type::eof();
        if (next_ < start_size) {
            count = static_cast<std::int64_t>(member_.start.copy(buffer_.data(), count, next_));
        } else {
            file_.pubseekpos(member_.offset + next_ - start_size);
            count = file_.sgetn(buffer_.data(), count);
        }
        next_ += count;
        setg(buffer_.data(), buffer_.data(), buffer_.data() + count);
        return count > 0 ? traits_type::to_int_type(buffer_[0]) : traits_type::eof();
    }

    pos_type seekoff(off_type offset, std::ios::seekdir from, std::ios::openmode mode) override {
        const std::int64_t here = next_ - (egptr() - gptr());
        if (from == std::ios::cur && offset == 0) return here;
        return seekpos(offset + (from == std::ios::beg ? 0 : from == std::ios::cur ? here : member_.size), mode);
    }

    pos_type seekpos(pos_type place, std::ios::openmode /*mode*/) override {
        if (place < 0) return -1;
        setg(nullptr, nullptr, nullptr);
        return next_ = place;
    }

    ArchiveSource::Member member_;
    std::filebuf file_;
    std::int64_t next_ = 0;  // The place of the first byte past the buffer.
    std::array<char, 64 << 10> buffer_{};
};

class MemberStream final : public std::istream {
public:
    MemberStream(const fs::path& archive, ArchiveSource::Member member)
        : std::istream(nullptr), buffer_(std::move(member)) {
        if (buffer_.open(archive)) rdbuf(&buffer_);
    }

private:
    MemberBuffer buffer_;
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
bool stays_inside(const std::string& name) {
    const fs::path path = utf8_path(name);
    return path.has_filename() && !path.has_root_path() && std::ranges::count(path, "..") == 0 &&
           name.find('\0') == std::string::npos;
}

}  // namespace

ArchiveSource::ArchiveSource(fs::path archive) : archive_(std::move(archive)) {
    std::ifstream stream(archive_, std::ios::binary | std::ios::ate);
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

    for (ArchiveEntry& entry : read_archive_index(inflate(read(index_offset, kLargestArchiveIndex)))) {
        const std::uint64_t offset = entry.offset ^ key;
        const std::uint64_t length = entry.size ^ key;
        if (offset > size || entry.start.size() > std::min<std::uint64_t>(length, kLongestStart) ||
            length - entry.start.size() > size - offset) {
            throw GameError("its index names bytes that it does not hold");
        }
        if (!stays_inside(entry.name)) continue;
        Member stored{static_cast<std::int64_t>(offset), static_cast<std::int64_t>(length), std::move(entry.start)};
        if (members_.try_emplace(entry.name, std::move(stored)).second) names_.push_back(std::move(entry.name));
    }
}

const ArchiveSource::Member& ArchiveSource::member(std::string_view name) const {
    const auto found = members_.find(name);
    if (found == members_.end())
        throw GameError(fmt::format("cannot read '{}': there is no such file", location(name)));
    return found->second;
}

bool ArchiveSource::contains(std::string_view name) const {
    std::error_code ignored;
    return members_.contains(name) && fs::is_regular_file(archive_, ignored);
}

std::uint64_t ArchiveSource::size(std::string_view name) const { return member(name).size; }

std::unique_ptr<std::istream> ArchiveSource::open(std::string_view name) const {
    auto stream = std::make_unique<MemberStream>(archive_, member(name));
    if (!*stream) throw GameError(fmt::format("cannot open '{}'", location(name)));
    return stream;
}

std::string ArchiveSource::location(std::string_view name) const {
    return fmt::format("{}/{}", to_utf8(archive_), name);
}

std::optional<fs::path> ArchiveSource::disk_path(std::string_view /*name*/) const { return std::nullopt; }

}  // namespace emaki
