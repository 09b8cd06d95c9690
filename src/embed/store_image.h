#pragma once

#include <memory>
#include <unordered_map>

#include "embed/object.h"

namespace emaki {

/// The game's variables at one moment, with the contents of every container and object that they reach.
/// Authors keep plain lists and dicts: restoring refills the same objects, so references between them hold.
class StoreImage {
public:
    /// One container, and a shallow copy of it.
    struct Record {
        Object container;
        Object contents;
    };

private:
    friend class StoreRecorder;

    /// For each store, what differs from the end of init: a deleted variable maps to the store's dict itself.
    std::vector<std::pair<Object, Object>> variables_;
    std::vector<std::shared_ptr<const Record>> records_;
};

/// Takes and restores images of the stores. What did not change between two images is shared by them.
class StoreRecorder {
public:
    /// Instances of the types in the tuple `spared` are left alone, as are modules, classes and functions.
    explicit StoreRecorder(Object spared) : spared_(std::move(spared)) {}

    /// Notes what init left in these dicts. Variables that still have those values are not part of the game's state.
    void set_baseline(const std::vector<Object>& stores);
    /// Puts every variable back as init left it.
    void reset();

    /// `roots` are further objects whose contents belong to the state.
    StoreImage take(const std::vector<Object>& roots);
    void restore(const StoreImage& image);

private:
    using RecordPtr = std::shared_ptr<const StoreImage::Record>;

    void record_from(std::vector<PyObject*> pending, StoreImage& image);
    [[nodiscard]] RecordPtr record_of(PyObject* container) const;

    Object spared_;
    std::vector<std::pair<Object, Object>> baselines_;
    std::unordered_map<PyObject*, RecordPtr> latest_;
};

}  // namespace emaki
