#pragma once

#include <set>

#include "script/parse_options.h"

namespace emaki::lsp {

/// The language, with what a game's Python would add to it if it ran.
struct Grammar {
    /// Each addition is a word of python/emaki/tools/editor/grammar.py, a space and a name.
    explicit Grammar(std::set<std::string> additions = {});

    std::set<std::string> additions;
    ParseOptions options;
    StringSet text_tags;
    StringSet self_closing_text_tags;
    /// The game works out the names of some additions, so that an unknown statement or tag proves nothing.
    bool has_unknown_statements = false;
    bool has_unknown_text = false;
};

}  // namespace emaki::lsp
