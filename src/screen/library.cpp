#include "screen/library.h"

#include <fmt/core.h>

#include "base/errors.h"
#include "base/nearest_name.h"
#include "embed/parameters.h"
#include "screen/compiler.h"

namespace emaki {

const ScreenPlan& Screen::plan() {
    if (!plan_) plan_ = plan_screen(bridge_, hooks_, *definition_);
    return *plan_;
}

Object Screen::read_property(std::string_view name, const Object& scope) const {
    for (const ScreenItem& item : definition_->items) {
        const auto* property = std::get_if<ScreenProperty>(&item.node);
        if (property != nullptr && property->name == name) return bridge_.python().evaluate(property->value, scope);
    }
    return Object::none();
}

void Screen::bind(const CallArguments& arguments, const Object& scope) const {
    if (is_open()) {
        if (arguments.positional.truthy())
            throw GameError(fmt::format("screen '{}' has no parameters", definition_->name));
        if (arguments.keywords) scope.update(arguments.keywords);
        return;
    }
    const ParameterList& list = definition_->parameters;
    const std::vector<Object> values = bind_parameters(bridge_.python(), list, arguments, "screen", definition_->name);
    for (std::size_t index = 0; index < values.size(); ++index) scope.set(list.parameters[index].name, values[index]);
}

void Screen::add_variable(const Object& name) {
    if (known_.find(name)) return;
    known_.set(name, name);
    // Only what could be written in the screen: the rest would not even compile.
    if (!hooks_.is_variable_name(name)) return;
    variables_.push_back(name.text());
    function_.reset();
}

std::shared_ptr<const Screen::Function> Screen::function_for(const Object& scope) {
    Interpreter& python = bridge_.python();
    if (!known_) {
        const Object code =
            python.define_function(write_screen_function(plan(), definition_->place, nullptr), python.globals())
                .attr("__code__");
        known_ = Object::dict();
        for (const char* kind : {"co_varnames", "co_cellvars"}) {
            for (const Object& name : code.attr(kind).items()) add_variable(name);
        }
    }
    scope.for_each_key([this](const Object& name) { add_variable(name); });
    if (!function_) {
        Function made{
            python.define_function(write_screen_function(plan(), definition_->place, &variables_), python.globals())};
        for (const std::string& variable : variables_) made.variables.push_back(Object::name(variable));
        function_ = std::make_shared<Function>(std::move(made));
    }
    return function_;
}

void ScreenLibrary::define(const std::shared_ptr<const ScreenDefinition>& definition, int rank) {
    const auto known = by_name_.find(definition->name);
    if (known != by_name_.end() && known->second.rank < rank) return;
    forget(definition->name);
    if (free_numbers_.empty()) {
        free_numbers_.push_back(static_cast<int>(screens_.size()));
        screens_.emplace_back();
    }
    const int number = free_numbers_.back();
    free_numbers_.pop_back();
    screens_[number] = std::make_shared<Screen>(bridge_, hooks_, definition, number);
    by_name_.emplace(definition->name, Choice{number, rank});
}

void ScreenLibrary::forget(std::string_view name) {
    const auto known = by_name_.find(name);
    if (known == by_name_.end()) return;
    screens_[free_numbers_.emplace_back(known->second.number)].reset();
    by_name_.erase(known);
}

void ScreenLibrary::forget_all() {
    while (!by_name_.empty()) forget(by_name_.begin()->first);
}

Screen* ScreenLibrary::find(std::string_view name) {
    const auto found = by_name_.find(name);
    return found != by_name_.end() ? screens_[found->second.number].get() : nullptr;
}

Screen& ScreenLibrary::require(std::string_view name) {
    if (Screen* screen = find(name)) return *screen;
    std::vector<std::string> known;
    known.reserve(by_name_.size());
    for (const auto& entry : by_name_) known.push_back(entry.first);
    throw GameError(fmt::format("there is no screen '{}'.{}", name, suggestion(name, known)));
}

}  // namespace emaki
