#include <array>

#include "embed/error_report.h"
#include "story/executor.h"
#include "story/language.h"

namespace emaki {

Executor::Next Executor::run(const CustomStatement& custom, const Statement& at) {
    const LanguageHooks& hooks = hooks_.language;
    const std::array phases{&hooks.execute_statement, &hooks.post_execute_statement, &hooks.execute_init_statement};
    if (custom.phase == CustomStatement::Phase::execute) story_.take_checkpoint();
    Object label;
    try {
        label = (*phases[static_cast<int>(custom.phase)])(parsed_object(custom));
    } catch (const PythonError& error) {
        if (!error.is_failure()) throw;
        throw ScriptError(diagnose_statement_error(python_, error, at.place));
    }
    return label.truthy() ? find_target(label.text(), story_.current_label()) : at.next;
}

/// Only `layeredimage` gets here: the loader refuses any other.
Executor::Next Executor::run(const RawStatement& /*raw*/, const Statement& at) {
    hooks_.definitions.define_layered_image();
    return at.next;
}

}  // namespace emaki
