#include <algorithm>
#include <optional>
#include <string>

#include "fuzz/target.h"
#include "image/formats/formats.h"

namespace emaki {
namespace {

std::optional<PixelSize> size_of(std::string_view text) {
    try {
        if (is_svg(text)) return measure_svg(text);
    } catch (const ImageError&) {
        return std::nullopt;
    }
    return std::nullopt;
}

void check_size(std::string_view text) {
    const std::optional<PixelSize> size = size_of(text);
    if (!size) return;
    require_that(std::min(size->width, size->height) >= 0 && std::max(size->width, size->height) <= kMaxPictureSide,
                 "a size is within the limits");
    require_that(size_of("<!-- <svg width='1' height='1'> -->" + std::string(text)) == size,
                 "a comment is passed over");
}

}  // namespace
}  // namespace emaki

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    emaki::check_size(emaki::as_text(data, size));
    return 0;
}
