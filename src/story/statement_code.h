#pragma once

#include "embed/interpreter.h"
#include "script/program.h"

// The Python that is written in statements, which is where a save finds a lambda again.
namespace emaki {

using CodeVisitor = std::function<void(const Code&, Interpreter::Form)>;

/// Visits empty code too, and leaves screens out.
void each_code(const Statement& statement, const CodeVisitor& visit);

/// The last statement that starts on that line or above it. Null if there is none.
const Statement* statement_at(const Program& program, const Place& place);

/// Compiles each piece of the statement's Python that contains `word`, and runs none. In a screen, `variables` are
/// taken for those of the screen.
std::vector<Object> compile_pieces(Interpreter& python, const Statement& statement, std::string_view word,
                                   std::span<const std::string> variables);

}  // namespace emaki
