#pragma once

#include <span>

#include "embed/interpreter.h"
#include "script/program.h"

namespace emaki {

/// Python is compiled when the story reaches it, which for an edit is too late to keep the last good script.
/// Throws ScriptError for bad syntax in the statements of `fresh`, but for code that is in `old` too.
void check_new_python(Interpreter& python, const Program& program, std::span<const SourceFile* const> fresh,
                      std::span<const Program* const> old);

}  // namespace emaki
