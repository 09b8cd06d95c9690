#include "embed/contents.h"

#include <structmember.h>

#include <algorithm>

namespace emaki {
namespace {

bool descends_from(const PyTypeObject* type, std::string_view name) {
    for (; type != nullptr; type = type->tp_base) {
        if (type->tp_name == name) return true;
    }
    return false;
}

template <class Visit>
void for_each_slot(const PyTypeObject* type, const Visit& visit) {
    for (; type != nullptr && (type->tp_flags & Py_TPFLAGS_HEAPTYPE) != 0; type = type->tp_base) {
        for (const PyMemberDef* member = type->tp_members; member != nullptr && member->name != nullptr; ++member) {
            if (member->type == T_OBJECT_EX && (member->flags & READONLY) == 0) visit(*member);
        }
    }
}

PyObject*& slot_of(PyObject* owner, const PyMemberDef& member) {
    return *reinterpret_cast<PyObject**>(reinterpret_cast<char*>(owner) + member.offset);
}

/// A type's descriptors keep the names of its slots alive.
PyObject* slot_name(PyObject* owner, const PyMemberDef& member) {
    const Object name = Object::name(member.name);
    return _PyType_Lookup(Py_TYPE(owner), name.get()) != nullptr ? name.get() : Py_None;
}

std::span<PyObject* const> items_of(PyObject* sequence) {
    return {PySequence_Fast_ITEMS(sequence), static_cast<std::size_t>(PySequence_Fast_GET_SIZE(sequence))};
}

std::uint64_t version_of(const Object& dict) { return reinterpret_cast<PyDictObject*>(dict.get())->ma_version_tag; }

Object ordered_dict_type() { return Object::borrow(reinterpret_cast<PyObject*>(&PyODict_Type)); }

void require_success(int status) {
    if (status < 0) throw PythonError();
}

}  // namespace

std::vector<Holding> holdings_of(PyTypeObject* type) {
    std::vector<Holding> holdings;
    if (PyType_IsSubtype(type, &PyList_Type) != 0) holdings.push_back(Holding::kList);
    if (PyType_IsSubtype(type, &PyDict_Type) != 0)
        holdings.push_back(PyType_IsSubtype(type, &PyODict_Type) != 0 ? Holding::kOrderedDict : Holding::kDict);
    if (PyType_IsSubtype(type, &PySet_Type) != 0) holdings.push_back(Holding::kSet);
    if (descends_from(type, "collections.deque")) holdings.push_back(Holding::kDeque);
    if (descends_from(type, "bytearray") || descends_from(type, "array.array") || descends_from(type, "_random.Random"))
        holdings.push_back(Holding::kState);
    if (type->tp_dictoffset != 0 && PyType_IsSubtype(type, &PyType_Type) == 0) holdings.push_back(Holding::kAttributes);
    bool slotted = false;
    for_each_slot(type, [&](const PyMemberDef& /*member*/) { slotted = true; });
    if (slotted) holdings.push_back(Holding::kSlots);
    return holdings;
}

Part::Part(Object owner, Holding holding)
    : owner_(std::move(owner)),
      target_(holding == Holding::kAttributes ? Object::steal(PyObject_GenericGetDict(owner_.get(), nullptr)) : owner_),
      holding_(holding) {}

std::uintptr_t Part::key() const {
    return reinterpret_cast<std::uintptr_t>(target_.get()) + (holding_ == Holding::kSlots ? 1 : 0);
}

bool Part::may_differ(std::span<const Object> known) const {
    if (holding_ == Holding::kDict || holding_ == Holding::kAttributes) return version_of(target_) != version_;
    if (holding_ == Holding::kList) return !std::ranges::equal(items_of(target_.get()), known, {}, {}, &Object::get);
    if (holding_ != Holding::kSlots) return true;
    std::size_t index = 1;
    bool same = true;
    for_each_slot(Py_TYPE(owner_.get()), [&](const PyMemberDef& member) {
        const PyObject* value = slot_of(owner_.get(), member);
        same = same && index < known.size() && known[index].get() == (value != nullptr ? value : Py_NotImplemented);
        index += 2;
    });
    return !same;
}

void Part::read_slots(std::vector<PyObject*>& items) const {
    for_each_slot(Py_TYPE(owner_.get()), [&](const PyMemberDef& member) {
        PyObject* value = slot_of(owner_.get(), member);
        items.push_back(slot_name(owner_.get(), member));
        items.push_back(value != nullptr ? value : Py_NotImplemented);  // Which stands for an empty slot.
    });
}

Object Part::read(std::vector<PyObject*>& items, std::span<const Object> known) {
    items.clear();
    Object keeper;
    PyObject* key = nullptr;
    PyObject* value = nullptr;
    Py_ssize_t at = 0;
    switch (holding_) {
        case Holding::kDict:
        case Holding::kAttributes:
            version_ = version_of(target_);
            while (PyDict_Next(target_.get(), &at, &key, &value) != 0) {
                items.push_back(key);
                items.push_back(value);
            }
            break;
        case Holding::kSlots:
            read_slots(items);
            break;
        case Holding::kOrderedDict:
            keeper = Object::steal(PySequence_Tuple(ordered_dict_type().attr("items")({target_}).get()));
            for (PyObject* pair : items_of(keeper.get())) std::ranges::copy(items_of(pair), std::back_inserter(items));
            break;
        case Holding::kSet:
            for (Py_hash_t hash = 0; _PySet_NextEntry(target_.get(), &at, &key, &hash) != 0;) items.push_back(key);
            break;
        case Holding::kState:
            keeper = Object::import("emaki.state.tracking").attr("read_state")({target_});
            if (!known.empty() && PyObject_RichCompareBool(keeper.get(), known[0].get(), Py_EQ) == 1) keeper = known[0];
            items.push_back(keeper.get());
            break;
        default:
            keeper = holding_ == Holding::kList ? target_ : Object::steal(PySequence_Tuple(target_.get()));
            std::ranges::copy(items_of(keeper.get()), std::back_inserter(items));
    }
    return keeper;
}

void Part::write_slots(std::span<const Object> items) const {
    for_each_slot(Py_TYPE(owner_.get()), [&](const PyMemberDef& member) {
        for (std::size_t index = 0; index + 1 < items.size(); index += 2) {
            if (!PyUnicode_Check(items[index].get()) || utf8_of(items[index].get()) != member.name) continue;
            PyObject* value = items[index + 1].get();
            Py_XSETREF(slot_of(owner_.get(), member), value != Py_NotImplemented ? Py_NewRef(value) : nullptr);
        }
    });
}

// All of this goes past the methods of an author's subclass, which may well do more than store.
void Part::write(std::span<const Object> items) const {
    PyObject* target = target_.get();
    switch (holding_) {
        case Holding::kList:
            return require_success(PyList_SetSlice(target, 0, PY_SSIZE_T_MAX, Object::tuple(items).get()));
        case Holding::kSlots:
            return write_slots(items);
        case Holding::kSet:
            PySet_Clear(target);
            for (const Object& item : items) require_success(PySet_Add(target, item.get()));
            return;
        case Holding::kDeque: {
            const Object deque = Object::import("collections").attr("deque");
            deque.attr("clear")({target_});
            deque.attr("extend")({target_, Object::tuple(items)});
            return;
        }
        case Holding::kState:
            Object::import("emaki.state.tracking").attr("write_state")({target_, Object::tuple(items)});
            return;
        default:
            const bool ordered = holding_ == Holding::kOrderedDict;
            if (ordered) ordered_dict_type().attr("clear")({target_});
            PyDict_Clear(target);
            for (std::size_t index = 0; index + 1 < items.size(); index += 2)
                require_success(
                    (ordered ? PyODict_SetItem : PyDict_SetItem)(target, items[index].get(), items[index + 1].get()));
    }
}

}  // namespace emaki
