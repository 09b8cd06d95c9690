#pragma once

#include <string>
#include <string_view>
#include <vector>

// A key names a picture: it is a file's name as the author wrote it, or an op string.
//
//     op string = name { "|" argument }          crop|(scale|(bg/a.jpg)|64|45)|(32 0 32 45)
//     argument  = word | "(" words ")" | "(" op string ")" | "(" escaped file name ")"
//
// In an escaped name a backslash comes before each "\", "|", "(" and ")". python/emaki/graphics/im writes these
// strings.

namespace emaki {

inline constexpr int kMaxOpDepth = 256;

/// True if `text` starts with an op's name and "|(", and ends with ")" or a digit.
bool is_op_string(std::string_view text);

/// The key of a copy of `key` with each side halved and rounded up, box filtered. It may be applied again.
std::string reduced_key(std::string_view key);

/// One level of an op string. The views point into it.
struct OpCall {
    std::string_view name;
    std::vector<std::string_view> arguments;  ///< As written, with their brackets.
};

/// Throws ImageError for unbalanced brackets, or nesting deeper than kMaxOpDepth.
OpCall split_op(std::string_view op_string);

/// `key` as an argument of an op, with its brackets.
std::string operand_text(std::string_view key);
/// The inverse of `operand_text`. Throws ImageError if there are no brackets.
std::string operand_key(std::string_view argument);

/// The key of a file, whatever it is called: the name itself, with "./" before one that looks like an op string.
std::string file_key(std::string_view name);

}  // namespace emaki
