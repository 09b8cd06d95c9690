#pragma once

#include "base/string_map.h"
#include "embed/interpreter.h"
#include "script/screen_tree.h"

// What can be told of a screen's variables before it runs.
namespace emaki {

/// Its parameters, and the names that its `for`, `default`, `as` and Python bind. Throws ScriptError for bad syntax.
StringSet own_variables(Interpreter& python, const ScreenDefinition& screen);

/// Whether `expression` has the word `name` other than before a bracket or a dot.
bool is_read_as_value(std::string_view name, std::string_view expression);

/// Whether a statement anywhere in `items` may use a screen, which then needs variables of its own.
bool may_use_screen(const ScreenBlock& items);

}  // namespace emaki
