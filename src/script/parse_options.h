#pragma once

#include "base/string_map.h"
#include "script/custom_reader.h"

namespace emaki {

/// The words that ATL treats specially. Names that start with `u_` (shader uniforms) are always properties.
struct AtlVocabulary {
    StringSet properties;
    StringSet warpers;  ///< `pause` need not be listed.
};

struct ScreenStatementShape {
    enum class Children { none, one, many };

    int positional = 0;
    Children children = Children::none;
};

/// What `python early` can add to the language. If it adds anything, parse the files again with the additions.
struct ParseOptions {
    AtlVocabulary atl;
    /// Lines that start with one of these names ("timed menu": words with one space between) go to `read_custom`.
    /// The name "" takes the place of the say statement.
    StringSet custom_statements;
    CustomReader read_custom;
    StringMap<ScreenStatementShape> custom_screen_statements;
    bool defers_translations = false;  ///< For the loader: see deferred_translations.h.
};

}  // namespace emaki
