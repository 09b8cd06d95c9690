#pragma once

#include "script/parser.h"

// A game that is being played keeps the `translate` blocks of plain dialogue as compressed text until their language
// is chosen, or a save returns into one. They then become a second file of the same name, on their own lines.
namespace emaki {

/// `file` as it is, if it has a mistake or no such block.
ParsedFile without_deferred(ParsedFile file, const ParseOptions& options);

/// What was left out of `file` for one language.
ParsedFile deferred_part(const ParsedFile& file, const std::string& language);

}  // namespace emaki
