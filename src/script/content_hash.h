#pragma once

#include <cstdint>
#include <string_view>

// Saves hold these values, so none of the three may ever change for a given statement.

namespace emaki {

struct Statement;

/// Of what a statement says, without the statements in its blocks. Spacing does not count.
std::uint32_t content_hash(const Statement& statement);

/// Of the start of a branch, given its condition or its choice.
std::uint32_t branch_hash(std::string_view heading);

/// The statement's kind in the top 8 bits, and below them bits of which few change when its text changes little.
std::uint64_t content_sketch(const Statement& statement);

inline constexpr int sketch_text_bits = 56;

}  // namespace emaki
