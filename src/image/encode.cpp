#include "image/encode.h"

#include <fmt/core.h>

#include "base/ascii.h"
#include "platform/atomic_write.h"
#include "platform/utf8_path.h"

namespace emaki {
namespace fs = std::filesystem;

void save_surface(const Surface& surface, const fs::path& path) {
    const auto failure = [&](std::string_view problem) {
        return ImageError(fmt::format("cannot save the picture '{}': {}", to_utf8(path), problem));
    };
    const std::string extension = ascii_lower(to_utf8(path.extension()));
    if (extension != ".png" && extension != ".jpg" && extension != ".jpeg") {
        throw failure("the name must end in .png, .jpg or .jpeg");
    }
    if (surface.empty()) throw failure("it has no pixels");
    const std::string bytes = extension == ".png" ? encode_png(surface) : encode_jpeg(surface);

    std::error_code error;
    if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
    if (!error) error = write_atomically(path, bytes, Durability::kCached);
    if (error) throw failure(error.message());
}

}  // namespace emaki
