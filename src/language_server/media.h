#pragma once

#include <algorithm>

#include "base/ascii.h"
#include "language_server/symbols.h"

namespace emaki::lsp {

/// Kind::picture, Kind::sound (videos too) or Kind::file (fonts), by a name's extension. Else Kind::none.
inline Kind medium_of(std::string_view name) {
    const std::size_t dot = name.rfind('.');
    if (dot == std::string_view::npos || dot == 0) return Kind::none;
    const std::string extension = ascii_lower(name.substr(dot + 1));
    const auto among = [&](std::initializer_list<std::string_view> all) {
        return std::ranges::count(all, extension) > 0;
    };
    if (among({"png", "jpg", "jpeg", "webp", "svg", "gif", "bmp", "avif"})) return Kind::picture;
    if (among({"ogg", "opus", "mp2", "mp3", "m4a", "wav", "flac", "webm", "mp4", "mkv", "ogv", "avi"}))
        return Kind::sound;
    return among({"ttf", "otf", "ttc", "woff", "woff2"}) ? Kind::file : Kind::none;
}

/// The folder that a script may leave out of such a file's name.
inline std::string_view folder_of(Kind kind) {
    return kind == Kind::picture ? "images" : kind == Kind::sound ? "audio" : "fonts";
}

}  // namespace emaki::lsp
