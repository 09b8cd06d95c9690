#include "image/op.h"

#include <fast_float/fast_float.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "image/arrange.h"
#include "image/blur.h"
#include "image/op_string.h"
#include "image/recolor.h"
#include "image/resample.h"
#include "image/shapes.h"

namespace emaki {
namespace {

using Numbers = std::span<const double>;
using Sizes = std::span<const PixelSize>;

/// Any number of pictures, then one list: the op's own numbers, and a position for each picture.
constexpr int kLayers = -1;

}  // namespace

/// An op's arguments are its pictures, then its numbers, singly or in lists.
struct OpKind {
    // Not in the anonymous namespace, where it would crash GCC 14.
    struct Job {
        const OpContext& context;
        std::span<const Surface> in;
        Numbers n;
        PixelSize size;
    };

    std::string_view name;
    int pictures;
    std::size_t numbers;
    PixelSize (*measure)(Sizes, Numbers);
    Surface (*run)(const Job&);
};

namespace {

using Job = OpKind::Job;

/// Far enough to be outside any picture, and near enough that sums do not overflow.
int whole(double number) { return static_cast<int>(std::clamp(number, -1e6, 1e6)); }
int length(double number) { return std::max(0, whole(number)); }
std::uint8_t level(double number) { return static_cast<std::uint8_t>(std::clamp(number, 0.0, 255.0)); }
Color color_in(Numbers n) { return {level(n[0]), level(n[1]), level(n[2]), level(n[3])}; }

PixelSize unchanged(Sizes in, Numbers) { return in[0]; }

template <int kFirst>
PixelSize given(Sizes, Numbers n) {
    return checked_size(n[kFirst], n[kFirst + 1]);
}

PixelSize of_both(Sizes in, Numbers) {
    if (in[0] == in[1]) return in[0];
    throw ImageError(fmt::format("its pictures must be of one size, and are {}x{} and {}x{}", in[0].width, in[0].height,
                                 in[1].width, in[1].height));
}

PixelSize by_factors(Sizes in, Numbers n) {
    return checked_size(std::trunc(in[0].width * n[0]), std::trunc(in[0].height * n[1]));
}

PixelSize given_or_first(Sizes in, Numbers n) { return n[0] == -1 && !in.empty() ? in[0] : given<0>(in, n); }

Surface run_scale(const Job& job) { return scale(job.context, job.in[0], job.size, job.n[2] != 0); }

Surface run_composite(const Job& job) {
    std::vector<PlacedSurface> layers;
    layers.reserve(job.in.size());
    for (std::size_t i = 0; i < job.in.size(); ++i) {
        layers.push_back({job.in[i], whole(job.n[2 + 2 * i]), whole(job.n[3 + 2 * i])});
    }
    return composite(job.context, job.size, layers);
}

Surface run_matrix_color(const Job& job) {
    ColorTransform transform;
    std::ranges::transform(job.n, transform.begin(), [](double n) { return std::clamp(n, -1e6, 1e6); });
    return transform_colors(job.context, job.in[0], transform);
}

Surface run_map(const Job& job) {
    LevelTables tables;
    std::ranges::transform(job.n, tables.begin(), level);
    return map_levels(job.context, job.in[0], tables);
}

constexpr auto kKinds = std::to_array<OpKind>({
    {"scale", 1, 2, given<0>, [](const Job& j) { return scale(j.context, j.in[0], j.size, true); }},
    {"nearest_scale", 1, 2, given<0>, [](const Job& j) { return scale(j.context, j.in[0], j.size, false); }},
    {"factor_scale", 1, 3, by_factors, run_scale},
    {"reduce", 1, 0, [](Sizes in, Numbers) { return PixelSize{(in[0].width + 1) / 2, (in[0].height + 1) / 2}; },
     [](const Job& j) { return reduce(j.context, j.in[0]); }},
    {"scale_without_borders", 1, 6, given<0>,
     [](const Job& j) {
         const SliceBorders borders{length(j.n[2]), length(j.n[3]), length(j.n[4]), length(j.n[5])};
         return scale_without_borders(j.context, j.in[0], j.size, borders);
     }},
    {"rotozoom", 1, 2, [](Sizes in, Numbers n) { return rotozoom_size(in[0], n[0], std::max(n[1], 0.0)); },
     [](const Job& j) { return rotozoom(j.context, j.in[0], j.n[0], std::max(j.n[1], 0.0)); }},
    {"crop", 1, 4, given<2>,
     [](const Job& j) {
         return crop(j.context, j.in[0], {whole(j.n[0]), whole(j.n[1]), j.size.width, j.size.height});
     }},
    {"composite", kLayers, 2, given_or_first, run_composite},
    {"flip", 1, 2, unchanged, [](const Job& j) { return flip(j.context, j.in[0], j.n[0] != 0, j.n[1] != 0); }},
    {"tile", 1, 2, given<0>, [](const Job& j) { return tile(j.context, j.in[0], j.size); }},
    {"bar", 2, 2, of_both, [](const Job& j) { return bar(j.context, j.in[0], j.in[1], j.n[0], j.n[1] != 0); }},
    {"matrix_color", 1, 20, unchanged, run_matrix_color},
    {"map", 1, 1024, unchanged, run_map},
    {"alpha_mask", 2, 0, of_both, [](const Job& j) { return replace_alpha(j.context, j.in[0], j.in[1]); }},
    {"mask", 2, 4, of_both,
     [](const Job& j) {
         return keep_where(j.context, j.in[0], j.in[1], {whole(j.n[0]) & 3, whole(j.n[1]), whole(j.n[2]), j.n[3] != 0});
     }},
    {"blur", 1, 2, unchanged,
     [](const Job& j) { return blur(j.context, j.in[0], std::abs(j.n[0]), std::abs(j.n[1])); }},
    {"motion_blur", 1, 2, unchanged,
     [](const Job& j) { return motion_blur(j.context, j.in[0], std::abs(j.n[0]), j.n[1]); }},
    {"rect", 0, 6, given<4>, [](const Job& j) { return rounded_rectangle(j.context, j.size, color_in(j.n), 0, 0); }},
    {"circle", 0, 6, given<4>,
     [](const Job& j) { return rounded_rectangle(j.context, j.size, color_in(j.n), j.size.width, j.size.height); }},
    {"round_rect", 0, 7, given<4>,
     [](const Job& j) {
         const double radius = std::clamp(j.n[6], 0.0, std::min(j.size.width, j.size.height) / 2.0);
         return rounded_rectangle(j.context, j.size, color_in(j.n), radius, radius);
     }},
});

const OpKind* find_kind(std::string_view name) {
    const auto found = std::ranges::find(kKinds, name, &OpKind::name);
    return found == kKinds.end() ? nullptr : &*found;
}

void read_numbers(std::string_view argument, std::vector<double>& numbers) {
    if (argument.starts_with('(') && argument.ends_with(')')) argument = argument.substr(1, argument.size() - 2);
    while (!argument.empty()) {
        const std::string_view word = argument.substr(0, argument.find(' '));
        double number = 0;
        const auto [end, failure] = fast_float::from_chars(word.data(), word.data() + word.size(), number);
        if (failure != std::errc{} || end != word.data() + word.size() || !std::isfinite(number)) {
            throw ImageError(fmt::format("'{:.40}' is not a number", word));
        }
        numbers.push_back(number);
        argument.remove_prefix(std::min(word.size() + 1, argument.size()));
    }
}

}  // namespace

bool is_op_name(std::string_view name) { return name == "data" || find_kind(name) != nullptr; }

bool is_operation(std::string_view key) { return is_op_string(key) && !key.starts_with(kDataKeyStart); }

Op::Op(std::string_view op_string) {
    const OpCall call = split_op(op_string);
    kind_ = find_kind(call.name);
    if (kind_ == nullptr || call.arguments.empty()) throw ImageError("it is not an op");
    const bool layered = kind_->pictures == kLayers;
    const std::size_t pictures = layered ? call.arguments.size() - 1 : kind_->pictures;
    for (const std::string_view argument : call.arguments) {
        if (operands_.size() < pictures) {
            operands_.push_back(operand_key(argument));
        } else {
            read_numbers(argument, numbers_);
        }
    }
    const std::size_t numbers = kind_->numbers + (layered ? 2 * pictures : 0);
    if (operands_.size() != pictures || numbers_.size() != numbers) {
        throw ImageError(fmt::format("{} takes {} pictures and {} numbers", call.name, pictures, numbers));
    }
}

std::string_view Op::name() const { return kind_->name; }

std::string Op::label() const {
    constexpr std::size_t kShown = 8;
    std::string label(name());
    for (std::size_t i = 0; i < std::min(numbers_.size(), kShown); ++i) label += fmt::format(" {:.5g}", numbers_[i]);
    return numbers_.size() > kShown ? label + " ..." : label;
}

PixelSize Op::measure(std::span<const PixelSize> operands) const { return kind_->measure(operands, numbers_); }

Surface Op::run(const OpContext& context, std::span<const Surface> operands) const {
    // Measured again, since a file may have changed since its header was read.
    std::vector<PixelSize> sizes(operands.size());
    std::ranges::transform(operands, sizes.begin(), &Surface::size);
    return kind_->run({context, operands, numbers_, measure(sizes)});
}

}  // namespace emaki
