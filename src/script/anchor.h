#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace emaki {

class Program;
class SourceFile;
struct Statement;

/// Names a statement by what the source says, so that it can be found again after edits. Saves hold these fields, so
/// the way that they are computed is part of the save format.
struct StatementAnchor {
    static constexpr std::size_t kNeighbours = 8;

    std::string label;                  ///< The label that it stands under; empty before a file's first label.
    std::string file;                   ///< Only where there is no label.
    std::uint32_t content = 0;          ///< A hash of its kind and its text.
    std::uint64_t sketch = 0;           ///< A few bits of its text that a small correction mostly keeps.
    std::int32_t ordinal = 0;           ///< Its number from 1 among equal statements under the label; 0 if unique.
    std::vector<std::uint32_t> before;  ///< The content of its neighbours under the label, nearest first.
    std::vector<std::uint32_t> after;
    std::int32_t equals = 0;  ///< How many statements of the whole game have its content; 0 if that is not known.
    std::uint32_t unique_neighbours = 0;  ///< A bit for each of `before`, then of `after`, that the game has only once.

    bool operator==(const StatementAnchor&) const = default;
};

struct AnchorMatch {
    enum class Kind {
        same,        ///< The statement, unchanged.
        edited,      ///< The statement, reworded.
        nearest,     ///< It is gone; this is the nearest that survived, or else its label.
        label_gone,  ///< Nothing of its passage is left, and `statement` is null.
    };

    Kind kind = Kind::label_gone;
    const Statement* statement = nullptr;
};

struct AnchorHints {
    std::string successor;  ///< The label that stands for the anchor's, as `config.label_overrides` has it.
    /// If set, the statement cannot have moved into a file for which it is false.
    std::function<bool(const SourceFile&)> has_changed;
};

/// Takes a few microseconds, but the first call indexes the program. A snapshot that stays in memory can hold the
/// statement's pointer instead.
StatementAnchor anchor_of(const Program& program, const Statement& statement);
/// Only the label or file, the content and the ordinal.
StatementAnchor bare_anchor_of(const Program& program, const Statement& statement);

/// Content and neighbours decide, under whichever label they are now.
AnchorMatch locate(const Program& program, const StatementAnchor& anchor, const AnchorHints& hints = {});

}  // namespace emaki
