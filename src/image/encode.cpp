#include "image/encode.h"

#include <fmt/core.h>

#include <fstream>
#include <random>

#include "base/ascii.h"

namespace emaki {
namespace fs = std::filesystem;

void save_surface(const Surface& surface, const fs::path& path) {
    const auto failure = [&](std::string_view problem) {
        return ImageError(fmt::format("cannot save the picture '{}': {}", path.string(), problem));
    };
    const std::string extension = ascii_lower(path.extension().string());
    if (extension != ".png" && extension != ".jpg" && extension != ".jpeg") {
        throw failure("the name must end in .png, .jpg or .jpeg");
    }
    if (surface.empty()) throw failure("it has no pixels");
    const std::string bytes = extension == ".png" ? encode_png(surface) : encode_jpeg(surface);

    // Renamed into place, so that whoever follows the file never sees half of it.
    std::error_code error;
    if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
    const fs::path draft = path.parent_path() / fmt::format(".emaki-{:x}", std::random_device{}());
    std::ofstream stream(draft, std::ios::binary);
    stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    stream.close();
    if (stream) fs::rename(draft, path, error);
    if (!stream || error) {
        const std::string problem = error ? error.message() : "the file cannot be written";
        fs::remove(draft, error);
        throw failure(problem);
    }
}

}  // namespace emaki
