#include "image/shapes.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace emaki {

Surface rounded_rectangle(const OpContext& context, PixelSize size, Color color, double x_radius, double y_radius) {
    // Coverage is exact along each of these lines through a row of pixels.
    constexpr int kLines = 16;
    x_radius = std::min(x_radius, size.width / 2.0);
    y_radius = std::min(y_radius, size.height / 2.0);
    Surface result = context.allocate(size, color.a == 255 && (x_radius == 0 || y_radius == 0));
    const Pixel solid = premultiplied(color);
    context.share_rows(size.height, size.width, [&](int begin, int end) {
        for (int y = begin; y < end; ++y) {
            std::array<double, kLines> insets{};
            for (int line = 0; line < kLines; ++line) {
                const double into_corner = y_radius - std::min(y, size.height - 1 - y) - (line + 0.5) / kLines;
                if (into_corner > 0) insets[line] = x_radius * (1 - std::sqrt(1 - std::pow(into_corner / y_radius, 2)));
            }
            const auto clear = static_cast<int>(insets.back());
            const auto full = static_cast<int>(std::ceil(insets.front()));
            Pixel* out = result.row(y);
            std::fill_n(out, size.width, 0);
            std::fill_n(out + full, std::max(0, size.width - 2 * full), solid);
            for (int x = clear; x < full; ++x) {
                double cover = 0;
                for (const double inset : insets) {
                    cover += std::max(0.0, std::min(x + 1.0, size.width - inset) - std::max<double>(x, inset));
                }
                const auto alpha = static_cast<std::uint8_t>(std::lround(color.a * cover / kLines));
                out[x] = out[size.width - 1 - x] = premultiplied({color.r, color.g, color.b, alpha});
            }
        }
    });
    return result;
}

}  // namespace emaki
