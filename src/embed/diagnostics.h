#pragma once

#include "base/errors.h"
#include "embed/object.h"

// In Python a diagnostic is a dict of plain data, so that a game can still copy or save an exception that holds one.
namespace emaki {

/// It has the fields, with those of the range at the top, and the whole `text`.
Object diagnostic_to_python(const Diagnostic& diagnostic);
/// Any key may be left out.
Diagnostic diagnostic_from_python(const Object& fields);

/// An exception of one of the classes of ErrorHooks, which keeps the error's diagnostic.
Object make_engine_exception(const Object& type, const GameError& error);
/// What a GameError or ScriptError of Python's was made from; for one that was made from a string, only the message.
Diagnostic diagnostic_of_engine_exception(const Object& exception);

}  // namespace emaki
