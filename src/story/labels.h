#pragma once

#include "embed/python_versions.h"
#include "script/program.h"
#include "story/hooks.h"

namespace emaki {

/// Where a jump to `name` leads, after `config.label_overrides` and `config.missing_label_callback`.
/// Throws GameError with the nearest name.
const Statement* resolve_label(const FlowHooks& hooks, const Program& program, std::string_view name);

/// Tells which of the config variables that watch the story's flow are set, cheaply enough to ask at each statement.
class FlowWatchers {
public:
    explicit FlowWatchers(const FlowHooks& hooks) : hooks_(hooks) {}

    /// Whether labels are redirected or reported.
    bool of_labels() {
        refresh();
        return has_label_callback_ || filled(label_callbacks_) || !overrides_.is_empty_dict();
    }
    bool of_python() {
        refresh();
        return filled(python_callbacks_);
    }
    bool of_statements() {
        refresh();
        return filled(statement_callbacks_);
    }
    void announce(const Statement& statement);

private:
    static bool filled(const Object& list) { return !list.is_empty_list(); }
    void refresh() {
        if (!config_ || dict_version(config_) != version_) read();
    }
    void read();

    const FlowHooks& hooks_;
    Object config_;
    std::uint64_t version_ = 0;
    Object overrides_;
    Object label_callbacks_;
    Object python_callbacks_;
    Object statement_callbacks_;
    bool has_label_callback_ = false;
};

}  // namespace emaki
