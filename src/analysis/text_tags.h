#pragma once

#include "base/diagnostic.h"
#include "text/markup.h"

namespace emaki {

struct TagReading {
    std::optional<Diagnostic> problem;  ///< With no place.
    std::vector<TextToken> tokens;      ///< Empty if the problem is more than a note.
};

/// Judges how a text's tags open and close. `earlier` is the text that it extends. Its fields must be whole.
TagReading read_tags(std::string_view text, std::string_view earlier, const StringSet& custom,
                     const StringSet& self_closing_custom);

/// Throws GameError if one of the engine's tags cannot take its argument.
void check_tag_argument(const TextToken& token);

}  // namespace emaki
