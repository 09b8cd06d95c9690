#pragma once

#include "screen/plan.h"
#include "screen/retained.h"

// From one run of a screen to the next, most widgets get the same values, or other numbers. Neither needs a draft.
namespace emaki {

class Bridge;

/// Sets the widget's `value_count`, and its properties' `stands_alone`. Those of its children must have been set.
void plan_repeats(PlanWidget& widget);

struct Repeat {
    bool done = false;     ///< If not, the widget must be assembled.
    bool changed = false;  ///< It may have, even so.
};

/// Brings a widget that was built from the values `before` up to `now`, if only its own lone numbers differ.
Repeat repeat_widget(Bridge& bridge, const PlanWidget& widget, RetainedWidget& kept, PyObject* const* before,
                     PyObject* const* now);

}  // namespace emaki
