#pragma once

#include "script/parser.h"

// A game that is being played leaves out the `translate` blocks of plain dialogue until their language is chosen. No
// save points into such a block. The rest of a file stays, on its own lines, as a second file of the same name.
namespace emaki {

/// `file` as it is, if it has a mistake or no such block. `read_again` gives its text.
ParsedFile without_deferred(ParsedFile file, const ParseOptions& options, std::function<std::string()> read_again);

/// What was left out of `file` for one language.
ParsedFile deferred_part(const ParsedFile& file, const std::string& language);

}  // namespace emaki
