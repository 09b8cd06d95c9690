#include "story/file_images.h"

#include <algorithm>

#include "base/unicode.h"
#include "platform/utf8_path.h"

namespace emaki {
namespace {

/// Those in images/, in the order in which they take names. Ren'Py gives none to a GIF or a BMP, so these come last.
std::vector<std::string> picture_files(const std::vector<std::string>& files) {
    constexpr std::string_view kUsual[] = {".png", ".jpg", ".jpeg", ".webp", ".svg", ".avif"};
    std::vector<std::string> usual;
    std::vector<std::string> others;
    for (const std::string& file : files) {
        if (lower_case(file.substr(0, 7)) != "images/") continue;
        const std::string extension = lower_case(to_utf8(utf8_path(file).extension()));
        if (std::ranges::count(kUsual, extension) > 0) usual.push_back(file);
        if (extension == ".gif" || extension == ".bmp") others.push_back(file);
    }
    usual.insert(usual.end(), others.begin(), others.end());
    return usual;
}

}  // namespace

std::vector<FileImage> file_images(const std::vector<std::string>& files) {
    std::vector<FileImage> images;
    for (const std::string& file : picture_files(files)) {
        std::string stem = to_utf8(utf8_path(lower_case(file)).stem());
        // "name@2.png" is `name`, oversampled.
        if (const std::size_t mark = stem.rfind('@'); mark != std::string::npos && std::atof(&stem[mark + 1]) > 0) {
            stem.resize(mark);
        }
        ImageName name = split_image_name(stem);
        if (name.empty()) continue;
        images.push_back({std::move(name), file});
        // macOS stores accents apart from their letters, and keyboards type them as one.
        if (const std::string typed = composed(stem); typed != stem) images.push_back({split_image_name(typed), file});
    }
    return images;
}

}  // namespace emaki
