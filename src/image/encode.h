#pragma once

#include <filesystem>
#include <string>

#include "image/surface.h"

namespace emaki {

/// The bytes of a PNG file.
std::string encode_png(const Surface& surface);
/// The bytes of a JPEG file. What is transparent becomes black.
std::string encode_jpeg(const Surface& surface, int quality = 92);

/// Writes a PNG or a JPEG, as the extension says, whole or not at all. Makes the folders above it. Throws ImageError.
void save_surface(const Surface& surface, const std::filesystem::path& path);

}  // namespace emaki
