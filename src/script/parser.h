#pragma once

#include <memory>
#include <string>
#include <vector>

#include "script/parse_options.h"
#include "script/story_tree.h"

namespace emaki {

struct ParsedFile {
    std::shared_ptr<const SourceFile> source;
    StoryBlock statements;
    std::vector<ScriptError> errors;          ///< In line order. The statements that they spoil are left out.
    bool from_engine = false;                 ///< For the caller to set: one of the engine's own scripts.
    std::vector<std::string> python_futures;  ///< From `rpy python NAME`: as `from __future__ import NAME`.
};

/// A name that ends in "_ren.py" is read as such a file. Never throws for bad input.
/// Calls may run in parallel, with the same options.
ParsedFile parse_script(std::string name, std::string text, const ParseOptions& options);

}  // namespace emaki
