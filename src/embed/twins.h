#pragma once

#include <deque>

#include "embed/store_view.h"

namespace emaki {

/// Copies of objects as a view shows them. A game's own `__getstate__` or `__reduce__` runs on one of these, so that it
/// sees the snapshot and cannot harm the live object.
class Twins {
public:
    /// `make_blank(object, items)` gives an empty object of the same class, or None for one that is not to be copied.
    /// `items` are those of a tuple.
    Twins(const StoreView* view, Object make_blank) : view_(view), make_blank_(std::move(make_blank)) {}

    /// It is whole once `fill_next` has returned false.
    Object of(const Object& original, int depth = 0);
    bool fill_next();

    /// What stands in a save for an object that the game's code has returned: for a twin, its original, unless it is a
    /// container that the code has changed.
    [[nodiscard]] PyObject* original_of(PyObject* object) const;

private:
    struct Pair {
        Object original;
        Object twin;
        std::vector<Object> filled_with;  // Only for a plain container.
    };

    struct Fill {
        Part part;
        std::vector<Object> items;
    };

    Object make(const Object& original, int depth);
    void write(const Fill& fill);

    const StoreView* view_;
    Object make_blank_;
    std::deque<Pair> pairs_;
    std::unordered_map<PyObject*, Pair*> by_original_;
    std::unordered_map<PyObject*, Pair*> by_twin_;
    std::size_t filled_ = 0;
    std::vector<Fill> hashed_;  // They wait until their keys are whole.
};

}  // namespace emaki
