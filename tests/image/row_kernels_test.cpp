// Each kernel, for each instruction set that this CPU runs, against the plainest statement of what it does.

#include "image/row_kernels.h"

#include <cmath>
#include <functional>

#include "image/image_fixture.h"

namespace emaki {
namespace {

using Formula = std::function<double(int x, int channel)>;

double straight(Pixel pixel, int channel) {
    if (channel == 3) return level_of(pixel, 3);
    return level_of(pixel, channel) * 255.0 / std::max(level_of(pixel, 3), 1);
}

class RowKernelsTest : public testing::TestWithParam<std::tuple<const RowKernels*, int>> {
protected:
    /// Also checks that the pixels are validly premultiplied, and that nothing was written past them.
    void expect_row(const Formula& formula, double tolerance = 0.5) const {
        for (int x = 0; x < width_; ++x) {
            for (int c = 0; c < 4; ++c) {
                ASSERT_NEAR(level_of(out_[x], c), formula(x, c), tolerance + 0.01) << "pixel " << x << " channel " << c;
                ASSERT_LE(level_of(out_[x], c), level_of(out_[x], 3));
            }
        }
        EXPECT_EQ(out_[width_], kRed);
    }

    const RowKernels& kernels_ = *std::get<0>(GetParam());
    int width_ = std::get<1>(GetParam());
    std::mt19937 random_{static_cast<unsigned>(width_)};
    Surface noise_ = noise({2 * width_ + 40, 9}, random_);
    const Pixel* a_ = noise_.row(0);
    const Pixel* b_ = noise_.row(1);
    Surface result_ = Surface::filled({width_ + 1, 1}, kRed);
    Pixel* out_ = result_.pixels;
};

TEST_P(RowKernelsTest, Premultiplies) {
    std::vector<Pixel> in(width_);
    std::ranges::generate(in, random_);
    std::ranges::copy(in, out_);
    EXPECT_FALSE(kernels_.premultiply(out_, width_));
    expect_row([&](int x, int c) { return (c == 3 ? 255 : level_of(in[x], c)) * level_of(in[x], 3) / 255.0; });

    std::fill_n(out_, width_, kBlue);
    EXPECT_TRUE(kernels_.premultiply(out_, width_));
    out_[width_ - 1] = 0xFE000000;
    EXPECT_FALSE(kernels_.premultiply(out_, width_));
}

TEST_P(RowKernelsTest, Reverses) {
    kernels_.reverse(a_, out_, width_);
    expect_row([&](int x, int c) { return level_of(a_[width_ - 1 - x], c); });
}

TEST_P(RowKernelsTest, Blends) {
    std::copy_n(b_, width_, out_);
    kernels_.blend_over(a_, out_, width_);
    expect_row(
        [&](int x, int c) { return level_of(a_[x], c) + level_of(b_[x], c) * (1 - level_of(a_[x], 3) / 255.0); });
}

TEST_P(RowKernelsTest, Mixes) {
    for (const int weight : {0, 77, 256}) {
        kernels_.mix(a_, b_, weight, out_, width_);
        expect_row([&](int x, int c) { return std::lerp(level_of(a_[x], c), level_of(b_[x], c), weight / 256.0); });
    }
}

TEST_P(RowKernelsTest, Halves) {
    kernels_.halve(a_, b_, out_, width_);
    const auto pair = [](const Pixel* in, int c) { return level_of(in[0], c) + level_of(in[1], c); };
    expect_row([&](int x, int c) { return (pair(a_ + 2 * x, c) + pair(b_ + 2 * x, c)) / 4.0; });
}

TEST_P(RowKernelsTest, Resamples) {
    for (const double step : {0.1, 1.25, 2.0}) {
        std::vector<std::uint32_t> left(width_ + kStripPixels);
        std::vector<std::uint32_t> weights(left.size());
        for (std::size_t x = 0; x < left.size(); ++x) {
            left[x] = static_cast<std::uint32_t>(std::min<double>(x, width_) * step);
            weights[x] = random_() % 256;
        }
        kernels_.resample(a_, left.data(), weights.data(), out_, width_);
        expect_row([&](int x, int c) {
            return std::lerp(level_of(a_[left[x]], c), level_of(a_[left[x] + 1], c), weights[x] / 256.0);
        });
    }
}

TEST_P(RowKernelsTest, SamplesAlongALine) {
    const SampleLine line{-1.75F, -1.5F, 0.875F, 0.3125F};
    kernels_.sample(noise_, line, out_, width_);
    const auto expected = [&](int i, int c) {
        const double x = line.x + line.step_x * static_cast<double>(i);
        const double y = line.y + line.step_y * static_cast<double>(i);
        double sum = 0;
        for (int row = 0; row < noise_.height; ++row) {
            for (int column = 0; column < noise_.width; ++column) {
                const double weight = std::max(0.0, 1 - std::abs(x - column)) * std::max(0.0, 1 - std::abs(y - row));
                if (weight > 0) sum += weight * level_of(noise_.at(column, row), c);
            }
        }
        return sum;
    };
    expect_row(expected, 1);
}

TEST_P(RowKernelsTest, TransformsColors) {
    ColorTransform m;
    std::ranges::generate(m, [&] { return std::uniform_real_distribution<float>(-0.6F, 1)(random_); });
    const auto expected = [&](int x, int c) {
        const auto row = [&](int r) {
            double sum = m[5 * r + 4] * 255;
            for (int i = 0; i < 4; ++i) sum += m[5 * r + i] * straight(a_[x], i);
            return std::clamp(sum, 0.0, 255.0);
        };
        return (c == 3 ? 255 : row(c)) * row(3) / 255;
    };
    kernels_.transform_colors(a_, m, out_, width_);
    expect_row(expected, 1);

    std::for_each_n(noise_.pixels, width_, [](Pixel& pixel) { pixel |= kBlack; });
    std::fill(m.begin() + 15, m.end(), 1);
    kernels_.transform_opaque_colors(a_, m, out_, width_);
    expect_row(expected);
}

TEST_P(RowKernelsTest, ReplacesAlpha) {
    kernels_.replace_alpha(a_, b_, out_, width_);
    expect_row([&](int x, int c) { return (c == 3 ? 255 : straight(a_[x], c)) * straight(b_[x], 0) / 255; }, 1);
}

TEST_P(RowKernelsTest, KeepsWhereTheMaskSays) {
    std::for_each_n(noise_.row(1), width_, [](Pixel& pixel) { pixel |= kBlack; });
    for (const bool inverted : {false, true}) {
        kernels_.keep_where(a_, b_, {1, 20, 130, inverted}, out_, width_);
        expect_row([&](int x, int c) {
            return (level_of(b_[x], 1) >= 20 && level_of(b_[x], 1) <= 130) != inverted ? level_of(a_[x], c) : 0;
        });
    }
}

TEST_P(RowKernelsTest, BoxBlursAStrip) {
    const Surface strip = noise({kStripPixels, width_}, random_);
    Surface blurred = Surface::allocate(strip.size());
    for (const int radius : {1, 6, 90}) {
        kernels_.box_blur_strip(strip.pixels, blurred.pixels, width_, radius);
        const int column = radius % kStripPixels;
        for (int y = 0; y < width_; ++y) out_[y] = blurred.at(column, y);
        expect_row([&](int y, int c) {
            double sum = 0;
            for (int i = -radius; i <= radius; ++i)
                sum += level_of(strip.at(column, std::clamp(y + i, 0, width_ - 1)), c);
            return sum / (2 * radius + 1);
        });
    }
}

TEST_P(RowKernelsTest, Transposes) {
    Surface turned = Surface::allocate({noise_.height, width_});
    kernels_.transpose(noise_.pixels, noise_.stride, turned.pixels, turned.stride, width_, noise_.height);
    for (int y = 0; y < noise_.height; ++y) {
        for (int x = 0; x < width_; ++x) ASSERT_EQ(turned.at(y, x), noise_.at(x, y));
    }
}

INSTANTIATE_TEST_SUITE_P(All, RowKernelsTest,
                         testing::Combine(testing::ValuesIn(supported_row_kernels()), testing::Values(3, 67)),
                         [](const auto& test) {
                             return std::get<0>(test.param)->instruction_set + std::string("_") +
                                    std::to_string(std::get<1>(test.param));
                         });

}  // namespace
}  // namespace emaki
