#pragma once

#include <cstdint>
#include <string_view>

// The bytes of an object graph, as saves and persistent data hold it. docs/save_format.md describes them.
namespace emaki::graph {

/// A pickle, which format 1 holds, starts otherwise.
inline constexpr std::string_view kMagic = "G";
inline constexpr std::size_t kMostBytes = std::size_t{256} << 20;
/// Writing takes about 200 bytes of memory for each.
inline constexpr std::size_t kMostWrittenRecords = 5'000'000;
/// A save of format 1 may hold more, and is read as a graph too.
inline constexpr std::size_t kMostRecords = 64'000'000;

/// python/emaki/runtime/rollback/records.py has the same numbers.
enum class Kind : std::uint8_t {
    kText,
    kBytes,
    kInteger,  ///< One too large for a value, in hex.
    kLost,     ///< What could not be kept.
    kTuple,
    kFrozenSet,
    kRow,   ///< A tuple in which a lost item is told from None.
    kRoot,  ///< A row that is read by its number among the roots.
    kList,
    kDict,
    kSet,
    kInstance,  ///< A class, and the parts of a blank object of it.
    kRecipe,    ///< A verb with its arguments, which Python carries out, and parts for the result.
};

inline bool is_leaf(Kind kind) { return kind <= Kind::kLost; }
inline bool is_container(Kind kind) { return kind >= Kind::kList && kind <= Kind::kSet; }
inline bool has_parts(Kind kind) { return kind >= Kind::kInstance; }

/// Beside the numbers of `Holding`: a part whose one value is given to Python, as pickle's state is.
inline constexpr std::uint8_t kStatePart = 15;

/// The two lowest bits of a value.
enum class Tag : std::uint8_t { kRecord, kInteger, kConstant, kFloat };
enum class Constant : std::uint8_t { kNone, kFalse, kTrue, kNotImplemented, kEllipsis };

}  // namespace emaki::graph
