#pragma once

#include "audio/media_source.h"
#include "platform/web/imports.h"

namespace emaki {

/// Copies a file to the page in pieces, since the engine's memory never shrinks.
inline PageObject blob_of(const MediaSource& source) {
    PageObject blob(page_new_blob());
    ByteReader reader = source();
    std::string piece(std::size_t{1} << 20, '\0');
    while (const std::int64_t count = reader.read(piece.data(), std::ssize(piece)))
        page_add_to_blob(blob.get(), piece.data(), count);
    return blob;
}

}  // namespace emaki
