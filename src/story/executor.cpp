#include "story/executor.h"

#include <fmt/core.h>

#include <algorithm>

#include "embed/parameters.h"
#include "embed/watchdog.h"

namespace emaki {
namespace {

const Statement* enter(const StoryBlock& block, const Statement& owner) {
    return block.empty() ? owner.next : &block.front();
}

}  // namespace

const Statement* Executor::perform(const Statement& statement) {
    if (watchers_.of_statements()) watchers_.announce(statement);
    return statement.visit([&](const auto& node) { return run(node, statement); });
}

bool Executor::is_stock(const Statement& statement) const { return story_.program().is_stock(statement.place); }

void Executor::run_python(const PythonStatement& block) {
    if (block.hide) {
        python_.execute_hidden(block.code, python_.store(block.store));
    } else {
        python_.execute(block.code, python_.store(block.store));
    }
}

Executor::Next Executor::run(const PythonStatement& block, const Statement& at) {
    if (!block.early) run_python(block);
    if (watchers_.of_python()) hooks_.flow.python_ran();
    return at.next;
}

Executor::Next Executor::run(const IfStatement& choice, const Statement& at) {
    for (const IfStatement::Branch& branch : choice.branches) {
        if (!branch.condition || python_.evaluate(branch.condition).truthy()) return enter(branch.block, at);
    }
    return at.next;
}

Executor::Next Executor::run(const WhileStatement& loop, const Statement& at) {
    if (!python_.evaluate(loop.condition).truthy()) return at.next;
    return loop.block.empty() ? &at : &loop.block.front();
}

Executor::Next Executor::run(const LabelStatement& label, const Statement& at) {
    const CallArguments arguments = std::exchange(story_.runs_.back().arguments, {});
    if (!label.parameters.parameters.empty() || arguments.positional) take_arguments(label, arguments);
    if (watchers_.of_labels()) {
        const bool jumped = std::exchange(story_.jumped_to_, nullptr) == &at;
        hooks_.flow.label_reached(label.name, jumped);
    }
    return at.next;
}

void Executor::take_arguments(const LabelStatement& label, const CallArguments& arguments) {
    const std::vector<Object> values = bind_parameters(python_, label.parameters, arguments, "label", label.name);
    for (std::size_t index = 0; index < values.size(); ++index) {
        const Object name = Object::name(label.parameters.parameters[index].name);
        story_.calls().shadow(python_.globals(), name);
        python_.globals().set(name, values[index]);
    }
}

const Statement* Executor::find_target(std::string_view name, std::string_view scope) const {
    if (!name.starts_with('.')) return story_.require_label(name);
    return story_.require_label(fmt::format("{}{}", scope.substr(0, scope.find('.')), name));
}

Executor::Next Executor::target_of(const JumpTarget& target) {
    // A loop of jumps runs no Python.
    constexpr unsigned kJumpsBetweenChecks = 1U << 16;
    if (++jumps_ % kJumpsBetweenChecks == 0) Watchdog::let_in();
    if (target.statement != nullptr && !watchers_.of_labels()) return target.statement;
    return find_target(target.expression ? python_.evaluate(target.expression).text() : target.label, target.scope);
}

Executor::Next Executor::run(const JumpStatement& jump, const Statement& /*at*/) { return target_of(jump.target); }

Executor::Next Executor::run(const CallStatement& call, const Statement& at) {
    const Statement* target = target_of(call.target);
    story_.runs_.back().arguments = python_.evaluate_arguments(call.arguments);
    story_.calls().push(&at, false);
    return target;
}

Executor::Next Executor::run(const ReturnStatement& end, const Statement& /*at*/) {
    if (!return_name_) return_name_ = Object::name("_return");
    python_.globals().set(return_name_, python_.evaluate_optional(end.value));
    return story_.calls().pop(python_.globals());
}

}  // namespace emaki
