#include "embed/error_report.h"
#include "story/executor.h"
#include "story/language.h"

namespace emaki {

Executor::Next Executor::run(const CustomStatement& custom, const Statement& at) {
    constexpr const char* kMethods[] = {"execute", "post_execute", "execute_init"};
    if (custom.phase == CustomStatement::Phase::execute) story_.take_checkpoint();
    Object label;
    try {
        label = parsed_object(custom).attr(kMethods[static_cast<int>(custom.phase)])({});
    } catch (const PythonError& error) {
        if (!error.is(PyExc_Exception)) throw;
        throw ScriptError(diagnose_statement_error(python_, error, at.place));
    }
    return label.truthy() ? find_target(label.text(), story_.current_label()) : at.next;
}

/// Only `layeredimage` gets here: the loader refuses any other.
Executor::Next Executor::run(const RawStatement& /*raw*/, const Statement& at) {
    python_.hook("define_layered_image")({});
    return at.next;
}

}  // namespace emaki
