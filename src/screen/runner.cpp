#include "screen/runner.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/errors.h"
#include "base/scoped_value.h"
#include "image/op_string.h"
#include "screen/compiler.h"

namespace emaki {
namespace {

constexpr int kDeepestUse = 200;

/// The variables of the screen function that called a helper.
Object callers_locals() { return Object::steal(Py_XNewRef(PyEval_GetLocals())); }

}  // namespace

void ScreenRunner::make_helpers() {
    helpers_ = {
        make_function([this](Arguments arguments) { return fill_text(arguments); }),
        make_function([this](Arguments arguments) { return fill_names(arguments); }),
        make_function([this](Arguments arguments) { return fill_image(arguments); }),
        make_function([this](Arguments arguments) { return use(arguments); }),
        make_function([this](Arguments arguments) { return set_default(arguments); }),
        Object::import("builtins").attr("locals"),
        make_function([this](Arguments arguments) { return call_hook(arguments); }),
    };
}

Object ScreenRunner::run(Screen& screen, ScreenScope& scope) {
    if (helpers_.empty()) make_helpers();
    const int depth = active_ != nullptr ? active_->depth + 1 : 0;
    if (depth >= kDeepestUse) refuse_depth();
    Object out = Object::list();
    run({screen, scope, out, active_, depth}, Object::none());
    return out;
}

void ScreenRunner::run(const Activation& activation, const Object& transclude) {
    ScreenScope& scope = activation.scope;
    const auto compiled = activation.screen.function_for(scope.variables);
    std::vector<Object> arguments{activation.out, transclude};
    arguments.insert(arguments.end(), helpers_.begin(), helpers_.end());
    const std::size_t first = arguments.size();
    for (const Object& name : compiled->variables) {
        // A variable that the screen has yet to set reads as the store's.
        Object value = scope.variables.find(name);
        if (!value) value = python_.globals().find(name);
        if (!value) value = Object::builtin(name);
        if (!value) value = activation.out;
        arguments.push_back(std::move(value));
    }
    for (auto& [site, by_key] : scope.used) {
        for (auto& [key, uses] : by_key) uses.reached = 0;
    }

    const ScopedValue active(active_, &activation);
    const Object locals = compiled->function.call(arguments);
    for (std::size_t index = 0; index < compiled->variables.size(); ++index) {
        const Object value = locals.find(compiled->variables[index]);
        if (value && value.get() != arguments[first + index].get())
            scope.variables.set(compiled->variables[index], value);
    }
    for (auto& [site, by_key] : scope.used) {
        std::erase_if(by_key, [](const auto& entry) { return entry.second.reached == 0; });
        for (auto& [key, uses] : by_key) uses.scopes.resize(uses.reached);
    }
}

Object ScreenRunner::fill_text(Arguments arguments) {
    Object text = Object::borrow(arguments[0]);
    const bool substitute = arguments.size() < 2 || Object::borrow(arguments[1]).truthy();
    if (!PyUnicode_Check(text.get()) || !substitute) {
        return hooks_.screen_text(text, substitute ? callers_locals() : Object());
    }
    text = interpolator_.translate(text);
    return Interpolator::has_fields(text.get()) ? interpolator_.fill(text, callers_locals()) : text;
}

/// Takes a text, and the value of each of its fields.
Object ScreenRunner::fill_names(Arguments arguments) {
    const Object text = Object::borrow(arguments[0]);
    // A translation may have other fields.
    if (interpolator_.translate(text).get() != text.get()) return fill_text(arguments.first(1));
    return interpolator_.fill_with(text, arguments.subspan(1));
}

Object ScreenRunner::fill_image(Arguments arguments) {
    Object image = Object::borrow(arguments[0]);
    const bool named = PyUnicode_CheckExact(image.get()) && Interpolator::has_fields(image.get()) &&
                       !is_op_string(utf8_of(image.get()));
    return named || PyList_Check(image.get()) ? hooks_.screen_image(image, callers_locals()) : image;
}

Object ScreenRunner::call_hook(Arguments arguments) const {
    const auto at = [&](std::size_t index) { return Object::borrow(arguments[index]); };
    switch (static_cast<ScreenCall>(PyLong_AsLong(arguments[0]))) {
        case ScreenCall::kInlineTransform:
            return hooks_.inline_transform(at(1), at(2), at(3));
        case ScreenCall::kWidgetNamed:
            return hooks_.widget_named(at(1));
        case ScreenCall::kStyle:
            return hooks_.sl_style(at(1));
        case ScreenCall::kMaker:
            return hooks_.sl_maker(at(1));
        case ScreenCall::kTakeUi:
            return hooks_.take_ui();
    }
    throw GameError("names that start with _e_ belong to the engine");
}

Object ScreenRunner::set_default(Arguments arguments) const {
    if (active_ == nullptr) throw GameError("a screen's statements were run outside the screen");
    const Object name = Object::borrow(arguments[0]);
    if (arguments.size() == 1) return Object::boolean(!active_->scope.variables.find(name));
    active_->scope.variables.set(name, Object::borrow(arguments[1]));
    return Object::borrow(arguments[1]);
}

void ScreenRunner::refuse_depth() const {
    constexpr std::size_t kShown = 8;
    std::vector<std::string_view> chain;
    for (const Activation* link = active_; link != nullptr; link = link->user)
        chain.push_back(link->screen.definition().name);
    std::ranges::reverse(chain);
    chain.resize(std::min(chain.size(), kShown));
    throw GameError(
        fmt::format("screens are nested more than {} deep: {} > ...", kDeepestUse, fmt::join(chain, " > ")));
}

/// Takes the statement's number, its key, its block, the screen's name, and then any arguments, packed.
Object ScreenRunner::use(Arguments arguments) {
    if (active_ == nullptr) throw GameError("a screen's statements were run outside the screen");
    const Activation& user = *active_;
    if (user.depth + 1 >= kDeepestUse) refuse_depth();
    Screen& screen = library_.require(Object::borrow(arguments[3]).text());
    ScreenScope::Uses& uses = user.scope.used[PyLong_AsLong(arguments[0])][Object::borrow(arguments[1])];
    if (uses.reached == uses.scopes.size()) uses.scopes.push_back(std::make_unique<ScreenScope>());
    ScreenScope* const scope = uses.scopes[uses.reached++].get();

    if (screen.is_open()) scope->variables.update(callers_locals());
    screen.bind(arguments.size() > 4 ? CallArguments{Object::borrow(arguments[4]), Object::borrow(arguments[5])}
                                     : CallArguments(),
                scope->variables);
    if (screen.is_open()) {
        for (const Object& name : scope->variables.items()) {
            if (utf8_of(name.get()).starts_with("_e_")) scope->variables.erase(name);
        }
    }
    if (PyList_Append(user.out.get(), Object::integer(screen.number()).get()) < 0) throw PythonError();
    Object transclude = Object::none();
    if (arguments[2] != Py_None) {
        transclude = make_function([this, &user, block = Object::borrow(arguments[2])](Arguments /*none*/) {
            const Activation back{user.screen, user.scope, user.out, active_, active_->depth};
            const ScopedValue active(active_, &back);
            return block({});
        });
    }
    run({screen, *scope, user.out, &user, user.depth + 1}, transclude);
    const Object main = scope->variables.find("main");
    return main ? main : Object::none();
}

}  // namespace emaki
