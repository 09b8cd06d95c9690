#pragma once

#include <memory>
#include <unordered_map>
#include <unordered_set>

#include "embed/hooks.h"
#include "embed/store_version.h"

namespace emaki {

/// Takes and restores images of the stores. Authors keep plain lists and dicts: the recorder has one shallow copy of
/// each, an image holds only how it differs from the next, and restoring refills the same objects, so that references
/// between them hold. Images form a tree, and any can be restored at any time.
class StoreRecorder {
public:
    /// How the objects of a type are followed. python/emaki/runtime/rollback/tracking.py has the same numbers.
    enum class Tracking : std::uint8_t { kSpared, kContents, kHeld, kContentsAndHeld, kIterator };

    explicit StoreRecorder(TrackingHooks hooks);

    /// The state is all that `roots` reach. Takes time in proportion to `size()`, and memory to what has changed.
    StoreImage take(std::span<const Object> roots);
    void restore(const StoreImage& image);

    /// Wherever the state holds the first of a pair, puts the second.
    void substitute(const std::vector<std::pair<Object, Object>>& pairs);

    /// False for an object that no image has reached yet.
    [[nodiscard]] bool follows(const Object& object) const;
    /// The number of parts that it follows.
    [[nodiscard]] std::size_t size() const { return parts_.size(); }

private:
    friend class StoreView;

    /// By a part's key.
    using Rows = std::unordered_map<std::uintptr_t, std::vector<Object>>;

    /// What a part held.
    struct Contents {
        Part part;
        std::vector<Object> items;
    };

    struct Kind {
        Object type;
        Tracking tracking = Tracking::kSpared;
        std::vector<Holding> holdings;
    };

    void catch_up();
    /// Changes a copy, once each open view has what it held.
    void apply(Edit& edit, std::vector<Object>& items);
    /// Follows all that `pending_` reaches. With `reached`, walks through what it follows already too, and notes it.
    void discover(std::vector<bool>* reached = nullptr);
    std::size_t follow(Part part);
    void consider(PyObject* object);
    const Kind& kind_of(PyTypeObject* type);
    void sweep(std::span<const Object> roots);

    TrackingHooks hooks_;
    StoreImage present_;
    std::vector<Contents> parts_;
    std::unordered_map<std::uintptr_t, std::size_t> index_;
    std::unordered_map<PyTypeObject*, Kind> kinds_;
    std::vector<Object> pending_;
    std::vector<PyObject*> scratch_;
    std::vector<Rows*> views_;
    std::size_t weight_ = 0;  // Of `parts_`.
    std::size_t weight_after_sweep_ = 0;
};

}  // namespace emaki
