#include "embed/twins.h"

namespace emaki {
namespace {

bool is_plain_container(PyObject* object) {
    return PyList_CheckExact(object) || PyDict_CheckExact(object) || PySet_CheckExact(object);
}

bool has_only_names_for_keys(Holding holding, std::span<const Object> items) {
    for (std::size_t at = 0; at < items.size(); at += holding == Holding::kSet ? 1 : 2) {
        if (!PyUnicode_CheckExact(items[at].get())) return false;
    }
    return true;
}

}  // namespace

Object Twins::make(const Object& original, int depth) {
    if (is_plain_container(original.get())) return Object::steal(PyObject_Type(original.get()))({});
    std::vector<Object> items;
    for (Py_ssize_t at = 0; PyTuple_Check(original.get()) && at < PyTuple_GET_SIZE(original.get()); ++at)
        items.push_back(of(Object::borrow(PyTuple_GET_ITEM(original.get(), at)), depth + 1));
    if (PyTuple_CheckExact(original.get())) return Object::tuple(items);
    return make_blank_({original, Object::tuple(items)});
}

Object Twins::of(const Object& original, int depth) {
    constexpr int kDeepestTuple = 100;
    PyObject* object = original.get();
    const bool is_atom = PyObject_IS_GC(object) == 0 && (Py_TYPE(object)->tp_flags & Py_TPFLAGS_HEAPTYPE) == 0 &&
                         !PyByteArray_Check(object);
    if (is_atom || depth > kDeepestTuple || by_twin_.contains(object)) return original;
    if (const auto known = by_original_.find(object); known != by_original_.end()) return known->second->twin;
    Object twin = make(original, depth);
    if (twin.is_none() || twin.get() == object) return original;
    Pair& pair = pairs_.emplace_back(Pair{original, twin});
    by_original_.emplace(object, &pair);
    by_twin_.emplace(twin.get(), &pair);
    return twin;
}

void Twins::write(const Fill& fill) {
    try {
        fill.part.write(fill.items);
    } catch (const PythonError& error) {
        if (!error.is(PyExc_Exception)) throw;  // Else a key can no longer be hashed, and the game's code goes without.
    }
    const Object& twin = fill.part.owner();
    if (is_plain_container(twin.get())) by_twin_.at(twin.get())->filled_with = row_of(fill.part, nullptr);
}

bool Twins::fill_next() {
    if (filled_ == pairs_.size()) {
        if (hashed_.empty()) return false;
        write(hashed_.back());
        hashed_.pop_back();
        return true;
    }
    const Pair& pair = pairs_[filled_++];
    for (const Holding holding : holdings_of(Py_TYPE(pair.original.get()))) {
        Fill fill{{pair.twin, holding}, row_of({pair.original, holding}, view_)};
        for (Object& item : fill.items) {
            if (holding != Holding::kState) item = of(item);
        }
        if (holds_keys(holding) && !has_only_names_for_keys(holding, fill.items)) {
            hashed_.push_back(std::move(fill));
        } else {
            write(fill);
        }
    }
    return true;
}

PyObject* Twins::original_of(PyObject* object) const {
    const auto known = by_twin_.find(object);
    if (known == by_twin_.end()) return object;
    const Pair& pair = *known->second;
    if (!is_plain_container(object)) return pair.original.get();
    const std::vector<Object> now = row_of({pair.twin, holdings_of(Py_TYPE(object)).front()}, nullptr);
    return std::ranges::equal(now, pair.filled_with, {}, &Object::get, &Object::get) ? pair.original.get() : object;
}

}  // namespace emaki
