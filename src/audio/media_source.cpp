#include "audio/media_source.h"

#include <algorithm>
#include <cstdio>
#include <sstream>

namespace emaki {
namespace {

/// Has no buffer, and serves only what ByteReader asks of a stream.
class PartStream final : private std::streambuf, public std::istream {
public:
    PartStream(ByteReader whole, std::int64_t start, std::int64_t end)
        : std::istream(this), whole_(std::move(whole)), start_(start), size_(end - start) {
        whole_.seek(start_, SEEK_SET);
    }

private:
    std::streamsize xsgetn(char* into, std::streamsize bytes) override {
        const std::int64_t count = whole_.read(into, std::clamp<std::int64_t>(size_ - place_, 0, bytes));
        place_ += count;
        return count;
    }

    std::streampos seekoff(std::streamoff offset, seekdir from, openmode /*mode*/) override {
        const std::int64_t place = offset + (from == beg ? 0 : from == cur ? place_ : size_);
        if (place < 0 || (place != place_ && whole_.seek(start_ + place, SEEK_SET) < 0)) return -1;
        return place_ = place;
    }

    ByteReader whole_;
    std::int64_t start_;
    std::int64_t size_;
    std::int64_t place_ = 0;
};

}  // namespace

std::int64_t ByteReader::read(void* into, std::int64_t bytes) {
    stream_->clear();
    return stream_->read(static_cast<char*>(into), bytes).gcount();
}

std::int64_t ByteReader::seek(std::int64_t offset, int whence) {
    const auto from = whence == SEEK_SET ? std::ios::beg : whence == SEEK_CUR ? std::ios::cur : std::ios::end;
    stream_->clear();
    if (offset != 0 || whence != SEEK_CUR) stream_->seekg(offset, from);
    return stream_->tellg();
}

std::int64_t ByteReader::size() {
    const std::int64_t place = seek(0, SEEK_CUR);
    const std::int64_t end = seek(0, SEEK_END);
    seek(place, SEEK_SET);
    return end;
}

MediaSource file_source(GameFile file) {
    return [file = std::move(file)] { return ByteReader(file.open()); };
}

MediaSource memory_source(std::string bytes) {
    return [bytes = std::make_shared<const std::string>(std::move(bytes))] {
        return ByteReader(std::make_unique<std::istringstream>(*bytes));
    };
}

MediaSource part_of(MediaSource whole, std::int64_t start, std::int64_t end) {
    return [whole = std::move(whole), start, end] {
        return ByteReader(std::make_unique<PartStream>(whole(), start, end));
    };
}

}  // namespace emaki
