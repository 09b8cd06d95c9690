#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace emaki {

class Program;
struct Statement;

/// Names a statement by what the source says, so that it can be found again after edits. Saves hold these fields, so
/// the way that they are computed is part of the save format.
struct StatementAnchor {
    std::string label;                  ///< The label that it stands under; empty before a file's first label.
    std::string file;                   ///< Only where there is no label.
    std::uint32_t content = 0;          ///< A hash of its kind and its text.
    std::uint64_t sketch = 0;           ///< A few bits of its text that a small correction mostly keeps.
    std::int32_t ordinal = 0;           ///< Its number from 1 among equal statements under the label; 0 if unique.
    std::vector<std::uint32_t> before;  ///< The content of its neighbours under the label, nearest first.
    std::vector<std::uint32_t> after;

    bool operator==(const StatementAnchor&) const = default;
};

struct AnchorMatch {
    enum class Kind {
        same,        ///< The statement, unchanged.
        edited,      ///< The statement, reworded.
        nearest,     ///< It is gone; this is the nearest that survived, or else its label.
        label_gone,  ///< `statement` is null.
    };

    Kind kind = Kind::label_gone;
    const Statement* statement = nullptr;
};

/// Takes a few microseconds. A snapshot that stays in memory can hold the statement's pointer instead.
StatementAnchor anchor_of(const Program& program, const Statement& statement);

AnchorMatch locate(const Program& program, const StatementAnchor& anchor);

}  // namespace emaki
