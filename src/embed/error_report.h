#pragma once

#include <string>

#include "embed/interpreter.h"

namespace emaki {

/// Words a Python exception for the author: the script's line with a caret, then the lines that led to it.
/// `statement` is where the story stood, for errors with no line of script in their traceback; its file may be null.
Diagnostic diagnose_error(const Interpreter& python, const PythonError& error, Place statement = {});
/// The same for one from the functions of a creator-defined statement: it always names `statement`.
Diagnostic diagnose_statement_error(const Interpreter& python, const PythonError& error, Place statement);

inline std::string describe_error(const Interpreter& python, const PythonError& error, Place statement = {}) {
    return diagnose_error(python, error, statement).text();
}

}  // namespace emaki
