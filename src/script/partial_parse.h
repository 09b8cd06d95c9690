#pragma once

#include <span>

#include "script/parser.h"
#include "script/script_string.h"

// The steps of parse_script(), for an editor, which parses again only the lines that have changed.
namespace emaki {

/// With its source, or the error that refuses it, and no statements.
ParsedFile open_script(std::string name, std::string text);

/// What the earlier lines of a block leave to the later ones.
struct LinesScope {
    std::string global_label;
    MonologueBreak monologue = MonologueBreak::blank_line;
};

/// Parses some lines of one block, and moves `scope` on past them.
StoryBlock parse_lines(const std::shared_ptr<const SourceFile>& source, std::span<const LogicalLine> lines,
                       const ParseOptions& options, LinesScope& scope, std::vector<ScriptError>& errors);

}  // namespace emaki
