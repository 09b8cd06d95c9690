#include "audio/media_source.h"

#include <cstdio>
#include <sstream>

namespace emaki {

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

}  // namespace emaki
