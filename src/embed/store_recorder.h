#pragma once

#include <memory>
#include <unordered_map>
#include <unordered_set>

#include "embed/contents.h"

namespace emaki {

class StoreVersion;

/// The game's variables at one moment, with the contents of every container and object that they reach.
using StoreImage = std::shared_ptr<StoreVersion>;

/// Takes and restores images of the stores. Authors keep plain lists and dicts: the recorder has one shallow copy of
/// each, an image holds only how it differs from the next, and restoring refills the same objects, so that references
/// between them hold. Images form a tree, and any can be restored at any time.
class StoreRecorder {
public:
    /// What a part held.
    struct Contents {
        Part part;
        std::vector<Object> items;
    };

    /// `rolls_back` is asked once about each type.
    explicit StoreRecorder(Object rolls_back);

    /// The state is all that `roots` reach. Takes time in proportion to `size()`, and memory to what has changed.
    StoreImage take(std::span<const Object> roots);
    void restore(const StoreImage& image);
    /// For each of `older` in turn, the parts that differ from the image before it in the list, or for the first from
    /// the image that was last taken or restored. Ends early rather than copy more than `most_items`.
    std::vector<std::vector<Contents>> trace(std::span<const StoreImage> older, std::size_t most_items);

    /// Wherever the state holds the first of a pair, puts the second.
    void substitute(const std::vector<std::pair<Object, Object>>& pairs);

    /// The number of parts that it follows.
    [[nodiscard]] std::size_t size() const { return parts_.size(); }

private:
    struct Kind {
        Object type;
        bool spared = false;
        std::vector<Holding> holdings;
    };

    void catch_up();
    /// Follows all that `pending_` reaches. With `reached`, walks through what it follows already too, and notes it.
    void discover(std::vector<bool>* reached = nullptr);
    std::size_t follow(Part part);
    void consider(PyObject* object);
    const Kind& kind_of(PyTypeObject* type);
    void sweep(std::span<const Object> roots);

    Object rolls_back_;
    StoreImage present_;
    std::vector<Contents> parts_;
    std::unordered_map<std::uintptr_t, std::size_t> index_;
    std::unordered_map<PyTypeObject*, Kind> kinds_;
    std::vector<Object> pending_;
    std::vector<PyObject*> scratch_;
    std::size_t size_after_sweep_ = 0;
};

}  // namespace emaki
