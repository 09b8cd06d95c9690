#include "test_runner/screenshots.h"

#include <fmt/core.h>

#include <algorithm>

#include "files/game_files.h"
#include "image/decode.h"
#include "image/encode.h"
#include "platform/utf8_path.h"

namespace emaki {
namespace fs = std::filesystem;
namespace {

fs::path screenshot_file(const std::string& name) {
    fs::path file = utf8_path(name).lexically_normal();
    if (!file.has_filename() || file.has_root_path() || *file.begin() == "..")
        throw GameError(fmt::format("'{}' must name a file inside the folder of screenshots", name));
    return file.extension() == ".png" ? file : file += ".png";
}

struct Difference {
    Surface picture;  ///< The new one in pale grey, with the pixels that differ in red.
    std::int64_t pixels = 0;
};

Difference compare_pictures(const Surface& old, const Surface& now) {
    Difference difference{Surface::allocate({std::max(old.width, now.width), std::max(old.height, now.height)})};
    const Pixel mark = premultiplied({255, 0, 0, 255});
    for (int y = 0; y < difference.picture.height; ++y) {
        for (int x = 0; x < difference.picture.width; ++x) {
            const bool same = x < std::min(old.width, now.width) && y < std::min(old.height, now.height) &&
                              old.at(x, y) == now.at(x, y);
            const auto grey = static_cast<std::uint8_t>(same ? 170 + unpremultiplied(now.at(x, y)).g / 3 : 0);
            difference.picture.row(y)[x] = same ? premultiplied({grey, grey, grey, 255}) : mark;
            difference.pixels += same ? 0 : 1;
        }
    }
    return difference;
}

}  // namespace

void ScreenshotStore::take(const std::string& name, const Surface& picture, std::int64_t allowed, Log& log) const {
    const fs::path file = screenshot_file(name);
    if (!output.empty()) save_surface(picture, output / file);
    if (stored.empty()) return;
    const fs::path reference = stored / file;
    const auto beside = [&](const char* ending) {
        return ((output.empty() ? stored : output) / file).replace_extension(ending);
    };
    std::error_code ignored;
    for (const char* ending : {".new.png", ".diff.png"}) fs::remove(beside(ending), ignored);

    if (overwrite) return save_surface(picture, reference);
    if (!fs::exists(reference, ignored)) {
        try {
            if (output.empty()) save_surface(picture, reference);
        } catch (const ImageError& error) {
            log.warn(fmt::format("the screenshot '{}' is not stored: {}", name, error.what()));
        }
        return;
    }
    Surface old;
    try {
        old = decode_picture(read_file(reference), PixelPool(0));
    } catch (const ImageError& error) {
        throw GameError(fmt::format("cannot decode the stored screenshot '{}': {}", to_utf8(reference), error.what()));
    }
    const Difference difference = compare_pictures(old, picture);
    const bool same_size = old.width == picture.width && old.height == picture.height;
    if (same_size && difference.pixels <= allowed) return;

    const std::string problem = same_size ? fmt::format("{} pixels differ from '{}', and {} may", difference.pixels,
                                                        to_utf8(reference), allowed)
                                          : fmt::format("the screenshot is {}x{}, and '{}' is {}x{}", picture.width,
                                                        picture.height, to_utf8(reference), old.width, old.height);
    try {
        if (output.empty()) save_surface(picture, beside(".new.png"));
        save_surface(difference.picture, beside(".diff.png"));
    } catch (const ImageError& error) {
        throw GameError(fmt::format("{}; {}", problem, error.what()));
    }
    throw GameError(fmt::format("{}: see '{}'", problem, to_utf8(beside(".diff.png"))));
}

}  // namespace emaki
