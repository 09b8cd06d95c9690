#include "embed/store_image.h"

#include <algorithm>
#include <unordered_set>

namespace emaki {
namespace {

bool is_atom(PyObject* object) {
    return PyObject_IS_GC(object) == 0 || PyType_Check(object) || PyModule_Check(object) || PyFunction_Check(object) ||
           PyCFunction_Check(object);
}

bool is_deque(PyObject* object) {
    for (const PyTypeObject* type = Py_TYPE(object); type != nullptr; type = type->tp_base) {
        if (std::string_view(type->tp_name) == "collections.deque") return true;
    }
    return false;
}

/// A tuple of a container's items in order; for a dict, keys and values in turn.
Object contents_of(PyObject* container) {
    if (!PyDict_Check(container)) return Object::steal(PySequence_Tuple(container));
    std::vector<Object> flat;
    for (auto& [key, value] : Object::borrow(container).pairs()) {
        flat.push_back(std::move(key));
        flat.push_back(std::move(value));
    }
    return Object::tuple(flat);
}

std::span<PyObject* const> items_of(PyObject* sequence) {
    return {PySequence_Fast_ITEMS(sequence), static_cast<std::size_t>(PySequence_Fast_GET_SIZE(sequence))};
}

bool still_holds(PyObject* container, const Object& contents) {
    const auto kept = items_of(contents.get());
    if (PyList_Check(container)) return std::ranges::equal(items_of(container), kept);
    if (!PyDict_Check(container)) return std::ranges::equal(items_of(contents_of(container).get()), kept);
    if (2 * PyDict_GET_SIZE(container) != std::ssize(kept)) return false;
    PyObject* key = nullptr;
    PyObject* value = nullptr;
    std::size_t index = 0;
    for (Py_ssize_t at = 0; PyDict_Next(container, &at, &key, &value) != 0; index += 2) {
        if (key != kept[index] || value != kept[index + 1]) return false;
    }
    return true;
}

void refill(const StoreImage::Record& record) {
    const Object& container = record.container;
    if (still_holds(container.get(), record.contents)) return;
    container.attr("clear")({});
    if (!PyDict_Check(container.get())) {
        container.attr(PySet_Check(container.get()) ? "update" : "extend")({record.contents});
        return;
    }
    const auto flat = items_of(record.contents.get());
    for (std::size_t index = 0; index < flat.size(); index += 2) {
        // Through the type's own method, since an OrderedDict keeps its order apart.
        if (PyObject_SetItem(container.get(), flat[index], flat[index + 1]) < 0) throw PythonError();
    }
}

}  // namespace

void StoreRecorder::set_baseline(const std::vector<Object>& stores) {
    baselines_.clear();
    for (const Object& store : stores) baselines_.emplace_back(store, store.copy());
}

void StoreRecorder::reset() {
    for (const auto& [store, baseline] : baselines_) {
        for (const auto& entry : store.pairs()) {
            if (!baseline.find(entry.first)) store.erase(entry.first);
        }
        if (PyDict_Update(store.get(), baseline.get()) < 0) throw PythonError();
    }
}

StoreImage StoreRecorder::take(const std::vector<Object>& roots) {
    StoreImage image;
    std::vector<PyObject*> pending;
    pending.reserve(roots.size());
    for (const Object& root : roots) pending.push_back(root.get());
    for (const auto& [store, baseline] : baselines_) {
        const Object changes = Object::dict();
        Py_ssize_t inherited = 0;
        PyObject* name = nullptr;
        PyObject* value = nullptr;
        for (Py_ssize_t at = 0; PyDict_Next(store.get(), &at, &name, &value) != 0;) {
            PyObject* original = PyDict_GetItem(baseline.get(), name);
            inherited += original != nullptr ? 1 : 0;
            if (original == value) continue;
            changes.set(Object::borrow(name), Object::borrow(value));
            pending.push_back(value);
        }
        if (inherited < PyDict_GET_SIZE(baseline.get())) {
            for (const auto& entry : baseline.pairs()) {
                if (!store.find(entry.first)) changes.set(entry.first, store);
            }
        }
        image.variables_.emplace_back(store, changes);
    }
    record_from(std::move(pending), image);
    return image;
}

StoreRecorder::RecordPtr StoreRecorder::record_of(PyObject* container) const {
    const auto known = latest_.find(container);
    if (known != latest_.end() && still_holds(container, known->second->contents)) return known->second;
    return std::make_shared<StoreImage::Record>(StoreImage::Record{Object::borrow(container), contents_of(container)});
}

void StoreRecorder::record_from(std::vector<PyObject*> pending, StoreImage& image) {
    std::unordered_map<PyObject*, RecordPtr> seen;
    seen.reserve(latest_.size());
    for (const auto& entry : baselines_) seen.emplace(entry.first.get(), nullptr);
    while (!pending.empty()) {
        PyObject* object = pending.back();
        pending.pop_back();
        if (is_atom(object)) continue;
        const auto [entry, first_time] = seen.emplace(object, nullptr);
        if (!first_time) continue;
        const bool plain = PyList_CheckExact(object) || PyDict_CheckExact(object) || PyTuple_CheckExact(object);
        if (!plain && PyObject_IsInstance(object, spared_.get()) == 1) continue;

        if (PyList_Check(object) || PyDict_Check(object) || PySet_Check(object) || (!plain && is_deque(object))) {
            entry->second = image.records_.emplace_back(record_of(object));
            std::ranges::copy(items_of(entry->second->contents.get()), std::back_inserter(pending));
        } else if (PyTuple_Check(object)) {
            std::ranges::copy(items_of(object), std::back_inserter(pending));
        } else if (PyMethod_Check(object)) {
            pending.push_back(PyMethod_GET_SELF(object));
        }
        if (PyObject** attributes = plain ? nullptr : _PyObject_GetDictPtr(object); attributes != nullptr) {
            // An object that has no attributes yet must lose those that it gains.
            pending.push_back(Object::steal(PyObject_GenericGetDict(object, nullptr)).get());
        }
    }
    std::erase_if(seen, [](const auto& entry) { return entry.second == nullptr; });
    latest_ = std::move(seen);
}

void StoreRecorder::restore(const StoreImage& image) {
    reset();
    for (const auto& [store, changes] : image.variables_) {
        for (const auto& [name, value] : changes.pairs()) {
            if (value.get() == store.get()) {
                store.erase(name);
            } else {
                store.set(name, value);
            }
        }
    }
    for (const RecordPtr& record : image.records_) refill(*record);
}

}  // namespace emaki
