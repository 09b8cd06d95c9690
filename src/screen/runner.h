#pragma once

#include <map>

#include "embed/interpolator.h"
#include "screen/library.h"

namespace emaki {

/// The variables of a shown screen, and of each screen that it uses. They last from one run to the next.
struct ScreenScope {
    Object variables = Object::dict();
    /// By the `use` statement's number, and the hash of its loop's index or else how often it has run before.
    std::map<std::pair<long, Py_hash_t>, std::unique_ptr<ScreenScope>> used;
    std::map<long, Py_hash_t> turns;
    bool reached = false;
};

/// Runs the Python half of screens.
class ScreenRunner {
public:
    ScreenRunner(Bridge& bridge, ScreenLibrary& library, Interpolator& interpolator, const ScreenHooks& hooks)
        : python_(bridge.python()), hooks_(hooks), library_(library), interpolator_(interpolator) {}

    /// Returns the list of values that the screen's plan reads.
    Object run(Screen& screen, ScreenScope& scope);
    /// The variables of the screen, or used screen, whose statements are running; else empty.
    [[nodiscard]] Object local_scope() const { return active_ != nullptr ? active_->scope.variables : Object(); }

private:
    struct Activation {
        Screen& screen;
        ScreenScope& scope;
        const Object& out;
        const Activation* user;
        int depth;
    };

    using Arguments = FunctionArguments;

    void run(const Activation& activation, const Object& transclude);
    void make_helpers();
    Object fill_text(Arguments arguments);
    Object fill_names(Arguments arguments);
    Object fill_image(Arguments arguments);
    Object use(Arguments arguments);
    [[nodiscard]] Object call_hook(Arguments arguments) const;
    [[nodiscard]] Object set_default(Arguments arguments) const;
    [[noreturn]] void refuse_depth() const;

    Interpreter& python_;
    const ScreenHooks& hooks_;
    ScreenLibrary& library_;
    Interpolator& interpolator_;
    std::vector<Object> helpers_;
    const Activation* active_ = nullptr;
};

}  // namespace emaki
