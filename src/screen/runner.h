#pragma once

#include <map>

#include "embed/interpolator.h"
#include "screen/key_map.h"
#include "screen/library.h"

namespace emaki {

/// The variables of a shown screen, and of each screen that it uses. They last from one run to the next.
struct ScreenScope {
    /// One scope for each time that a run has reached a `use` statement with the same key.
    struct Uses {
        std::vector<std::unique_ptr<ScreenScope>> scopes;
        std::size_t reached = 0;
    };

    Object variables = Object::dict();
    /// By the `use` statement's number, and then by its id or the turns of the loops around it.
    std::map<long, KeyMap<Uses>> used;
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
