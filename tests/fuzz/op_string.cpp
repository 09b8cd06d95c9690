#include "image/op_string.h"

#include <algorithm>
#include <optional>

#include "base/worker_pool.h"
#include "fuzz/target.h"
#include "image/op.h"
#include "image/op_context.h"

namespace emaki {
namespace {

constexpr int kLargestSide = 96;  // Larger pictures are only slower.

/// A file's name gives its size, and whether it is opaque.
Surface picture_named(std::string_view name) {
    const int length = static_cast<int>(name.size() % 40);
    Surface surface = Surface::filled({length, 1 + length / 2}, length % 2 == 0 ? 0xFF2080C0 : 0x80104060);
    surface.opaque = length % 2 == 0;
    return surface;
}

void check_pixels(const Surface& surface) {
    for (int y = 0; y < surface.height; ++y) {
        for (int x = 0; x < surface.width; ++x) {
            require_that(!surface.opaque || surface.at(x, y) >> 24 == 255, "an opaque picture has no holes");
        }
    }
}

/// None if a step is too large to run.
std::optional<Surface> picture_of(const std::string& key) {
    static WorkerPool workers(1);
    static const OpContext context(workers, 0);
    require_that(operand_key(operand_text(key)) == key, "a key survives being an operand");
    if (!is_operation(key)) return picture_named(key);
    const Op op(key);
    std::vector<Surface> operands;
    std::vector<PixelSize> sizes;
    for (const std::string& operand : op.operands()) {
        const std::optional<Surface> picture = picture_of(operand);
        if (!picture) return std::nullopt;
        operands.push_back(*picture);
        sizes.push_back(picture->size());
    }
    const PixelSize size = op.measure(sizes);
    require_that(size.width >= 0 && size.height >= 0 && std::max(size.width, size.height) <= kMaxPictureSide,
                 "a size is within the limits");
    if (std::max(size.width, size.height) > kLargestSide) return std::nullopt;
    Surface result = op.run(context, operands);
    require_that(result.size() == size, "a picture has the size that was measured");
    check_pixels(result);
    return result;
}

void check_key(std::string_view text) {
    const std::string file = file_key(text);
    require_that(Op(reduced_key(file)).operands() == std::vector{file}, "any file's name can be an operand");
    try {
        picture_of(std::string(text));
    } catch (const ImageError&) {
        return;
    }
}

}  // namespace
}  // namespace emaki

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    emaki::check_key(emaki::as_text(data, size));
    return 0;
}
