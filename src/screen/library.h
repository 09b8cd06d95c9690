#pragma once

#include <memory>
#include <optional>

#include "embed/bridge.h"
#include "screen/hooks.h"
#include "screen/plan.h"

namespace emaki {

/// A `screen` statement, compiled when it is first shown.
class Screen : public std::enable_shared_from_this<Screen> {
public:
    Screen(Bridge& bridge, const ScreenHooks& hooks, std::shared_ptr<const ScreenDefinition> definition, int number)
        : bridge_(bridge),
          hooks_(hooks),
          definition_(std::move(definition)),
          lease_(bridge.python().lease(definition_->place.file)),
          number_(number) {}

    [[nodiscard]] const ScreenDefinition& definition() const { return *definition_; }
    [[nodiscard]] int number() const { return number_; }
    /// Whether it has no parameter list, and so takes whatever keywords it is given as variables.
    [[nodiscard]] bool is_open() const { return !definition_->parameters.source; }
    const ScreenPlan& plan();

    /// The value of a property such as `zorder`, which is read when the screen is shown; None if it has none.
    [[nodiscard]] Object read_property(std::string_view name, const Object& scope) const;
    /// Sets the variables in `scope` that the arguments stand for.
    void bind(const CallArguments& arguments, const Object& scope) const;

    struct Function {
        Object function;
        std::vector<Object> variables;
    };

    /// A function that has every name in `scope` among its variables.
    std::shared_ptr<const Function> function_for(const Object& scope);

private:
    void add_variable(const Object& name);

    Bridge& bridge_;
    const ScreenHooks& hooks_;
    std::shared_ptr<const ScreenDefinition> definition_;
    std::shared_ptr<const void> lease_;
    int number_;
    std::optional<ScreenPlan> plan_;
    std::shared_ptr<const Function> function_;
    Object known_;  // Every name that has been considered for a variable.
    std::vector<std::string> variables_;
};

/// All of a game's screens, by name.
class ScreenLibrary {
public:
    ScreenLibrary(Bridge& bridge, const ScreenHooks& hooks) : bridge_(bridge), hooks_(hooks) {}

    [[nodiscard]] const ScreenHooks& hooks() const { return hooks_; }

    /// Of a name's variants, the one of the lowest `rank` is used; of equal ones, the last defined.
    void define(const std::shared_ptr<const ScreenDefinition>& definition, int rank);
    [[nodiscard]] Screen* find(std::string_view name);
    /// Throws GameError with the nearest name.
    Screen& require(std::string_view name);
    Screen& at(int number) { return *screens_.at(number); }
    /// Whether it is still what its name stands for.
    [[nodiscard]] bool holds(const Screen& screen) const { return screens_[screen.number()].get() == &screen; }

    /// A number that no other run of any screen has, since screens hand nodes on to one another.
    std::uint64_t number_run() { return ++runs_; }

    // For edits. A screen that is showing lasts until its node has taken the new one.
    void forget(std::string_view name);
    void forget_all();

private:
    struct Choice {
        int number;
        int rank;
    };

    Bridge& bridge_;
    const ScreenHooks& hooks_;
    std::vector<std::shared_ptr<Screen>> screens_;
    std::vector<int> free_numbers_;
    StringMap<Choice> by_name_;
    std::uint64_t runs_ = 0;
};

}  // namespace emaki
