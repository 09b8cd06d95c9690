#pragma once

#include <string_view>
#include <vector>

#include "script/source.h"

namespace emaki {

/// A statement's text, with the lines indented under it. A LineLexer reads it.
struct LogicalLine {
    /// A view of the source file, without indentation or a closing comment. It runs over several lines of the file
    /// inside brackets, inside strings and after a backslash. Empty if the line is unreadable, which has been reported.
    std::string_view text;
    Place place;
    std::vector<LogicalLine> block;
};

/// The top-level lines of a file. Mistakes go to `errors`, and what can still be read is returned.
std::vector<LogicalLine> split_logical_lines(const SourceFile& file, std::vector<ScriptError>& errors);

/// The lines under `header` as Python. Empty if there are none.
Code python_block(const LogicalLine& header);

/// A piece of a script as Python takes it: mangled, with a backslash before each line break in a single-quoted string.
std::string python_text(const SourceFile& file, std::string_view piece);

}  // namespace emaki
