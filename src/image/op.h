#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "image/surface.h"

namespace emaki {

class OpContext;
struct OpKind;

/// Starts the key of a picture file that is kept in memory. It reads as an op string, but is decoded like a file.
inline constexpr std::string_view kDataKeyStart = "data|(";

bool is_op_name(std::string_view name);
/// True for an op string that is run, and not decoded.
bool is_operation(std::string_view key);

/// The outermost step of an op string. Its errors are ImageErrors that leave naming the key to the caller.
class Op {
public:
    explicit Op(std::string_view op_string);

    [[nodiscard]] std::string_view name() const;
    /// The name and the first few numbers.
    [[nodiscard]] std::string label() const;
    /// The keys of the pictures that it works on.
    [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }

    /// Checks the limits, and that the operands suit each other.
    [[nodiscard]] PixelSize measure(std::span<const PixelSize> operands) const;
    [[nodiscard]] Surface run(const OpContext& context, std::span<const Surface> operands) const;

private:
    const OpKind* kind_;
    std::vector<std::string> operands_;
    std::vector<double> numbers_;
};

}  // namespace emaki
