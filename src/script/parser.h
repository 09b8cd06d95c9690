#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "script/parse_options.h"
#include "script/story_tree.h"

namespace emaki {

struct DeferredText {
    std::string bytes;  ///< Compressed.
    std::size_t size = 0;
};

struct ParsedFile {
    std::shared_ptr<const SourceFile> source;
    StoryBlock statements;
    std::vector<ScriptError> errors;          ///< In line order. The statements that they spoil are left out.
    bool from_engine = false;                 ///< For the caller to set: one of the engine's own scripts.
    std::vector<std::string> python_futures;  ///< From `rpy python NAME`: as `from __future__ import NAME`.
    int shelf = 0;                            ///< For the caller to set: -1 for a library, 1 for a mod.
    bool is_unread = false;                   ///< Refused whole: it has one error and none of its text.
    bool is_partial = false;                  ///< It has only some of the file's lines. See deferred_translations.h.
    std::map<std::string, DeferredText> deferred;  ///< By language.
};

/// A name that ends in "_ren.py" is read as such a file. Never throws for bad input.
/// Calls may run in parallel, with the same options, unless `read_custom` may be called.
ParsedFile parse_script(std::string name, std::string text, const ParseOptions& options);

/// Whether parse_script() may call `options.read_custom` for this text.
bool may_hold_custom_statements(std::string_view text, const ParseOptions& options);

/// The lines under `header` as ATL. Throws the first mistake.
AtlPointer parse_atl_block(const LogicalLine& header, const ParseOptions& options);

/// The name of the first statement that stands at `place`: "game/script.rpy:12:5".
std::string name_of_place(const Place& place);

}  // namespace emaki
