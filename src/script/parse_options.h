#pragma once

#include "base/string_map.h"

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
    enum class CustomBlock { raw, script };

    AtlVocabulary atl;
    /// Lines that start with one of these names ("timed menu": words with one space between) become RawStatements.
    StringMap<CustomBlock> custom_statements;
    StringMap<ScreenStatementShape> custom_screen_statements;
};

}  // namespace emaki
