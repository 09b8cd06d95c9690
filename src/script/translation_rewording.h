#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Which line of today's script an earlier line has become.
namespace emaki {

struct Wording {
    std::string group;    ///< Its label, or a string's file. Empty if unknown.
    std::string speaker;  ///< Empty if unknown.
    std::string text;
    std::string file;  ///< The script that has it, or had it. Empty if unknown.
    int line = 0;
    int match = -1;  ///< Its counterpart's position in the other list. One that is set from the start stays.

    // For an earlier line.
    std::string list;       ///< Lines of one list stand together, in the order that the script had.
    bool has_place = true;  ///< Otherwise only its text can tell which line it was.
};

/// Pairs the lines that have no `match`: first by equal texts, then by small edits, and then by their places between
/// lines that are paired already. Where it is unclear which line is which, they stay apart.
void match_rewordings(std::vector<Wording>& earlier, std::vector<Wording>& now);

/// What stands before the digest of an identifier that the engine has made: "start_" of "start_636ae3f5_1".
/// Null for an identifier that an author has chosen.
std::optional<std::string> label_part(std::string_view identifier);

}  // namespace emaki
