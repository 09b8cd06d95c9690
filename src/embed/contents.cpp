#include "embed/contents.h"

#include <structmember.h>

#include <algorithm>
#include <stdexcept>

#include "embed/hooks.h"
#include "embed/python_versions.h"

namespace emaki {
namespace {

/// Null if there is none.
const PyTypeObject* base_named(const PyTypeObject* type, std::string_view name) {
    while (type != nullptr && type->tp_name != name) type = type->tp_base;
    return type;
}

bool descends_from(const PyTypeObject* type, std::string_view name) { return base_named(type, name) != nullptr; }

/// Past a subclass's own `__iter__`.
Object items_of_deque(PyObject* deque) {
    const PyTypeObject* base = base_named(Py_TYPE(deque), "collections.deque");
    if (base == nullptr) throw std::invalid_argument("it is not a deque");
    return Object::steal(PySequence_Tuple(Object::steal(base->tp_iter(deque)).get()));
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

bool is_named(const PyMemberDef& member, PyObject* name) {
    return PyUnicode_Check(name) && utf8_of(name) == member.name;
}

/// A type's descriptors keep the names of its slots alive.
PyObject* slot_name(PyObject* owner, const PyMemberDef& member) {
    const Object name = Object::name(member.name);
    return _PyType_Lookup(Py_TYPE(owner), name.get()) != nullptr ? name.get() : Py_None;
}

std::span<PyObject* const> items_of(PyObject* sequence) {
    return {PySequence_Fast_ITEMS(sequence), static_cast<std::size_t>(PySequence_Fast_GET_SIZE(sequence))};
}

bool dict_holds(PyObject* dict, std::span<const Object> items) {
    if (2 * PyDict_GET_SIZE(dict) != std::ssize(items)) return false;
    PyObject* key = nullptr;
    PyObject* value = nullptr;
    Py_ssize_t at = 0;
    for (std::size_t index = 0; index < items.size(); index += 2) {
        PyDict_Next(dict, &at, &key, &value);
        if (key != items[index].get() || value != items[index + 1].get()) return false;
    }
    return true;
}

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
    if (type == &PyCell_Type) holdings.push_back(Holding::kCell);
    bool slotted = false;
    for_each_slot(type, [&](const PyMemberDef& /*member*/) { slotted = true; });
    if (slotted) holdings.push_back(Holding::kSlots);
    return holdings;
}

bool has_slot(const PyTypeObject* type, PyObject* name) {
    bool found = false;
    for_each_slot(type, [&](const PyMemberDef& member) { found = found || is_named(member, name); });
    return found;
}

bool swap_iterators(PyObject* first, PyObject* second) {
    const PyTypeObject* type = Py_TYPE(first);
    // Nothing may point into the object, and all of it must lie after its header.
    const bool can_move = (type->tp_flags & Py_TPFLAGS_IMMUTABLETYPE) != 0 && type->tp_weaklistoffset == 0 &&
                          type->tp_dictoffset == 0 && type->tp_itemsize == 0;
    if (type != Py_TYPE(second) || PyIter_Check(first) == 0 || !can_move) return false;
    auto* bytes = reinterpret_cast<std::byte*>(first);
    std::swap_ranges(bytes + sizeof(PyObject), bytes + type->tp_basicsize,
                     reinterpret_cast<std::byte*>(second) + sizeof(PyObject));
    return true;
}

Part::Part(Object owner, Holding holding)
    : owner_(std::move(owner)),
      target_(holding == Holding::kAttributes ? Object::steal(PyObject_GenericGetDict(owner_.get(), nullptr)) : owner_),
      holding_(holding) {}

std::uintptr_t Part::key() const {
    return reinterpret_cast<std::uintptr_t>(target_.get()) + (holding_ == Holding::kSlots ? 1 : 0);
}

bool Part::may_differ(std::span<const Object> known) const {
    if (holding_ == Holding::kDict || holding_ == Holding::kAttributes)
        return kEveryDictHasVersion ? dict_version(target_) != version_ : !dict_holds(target_.get(), known);
    if (holding_ == Holding::kList) return !std::ranges::equal(items_of(target_.get()), known, {}, {}, &Object::get);
    if (holding_ != Holding::kSlots) return true;
    std::size_t index = 0;
    bool same = true;
    for_each_slot(Py_TYPE(owner_.get()), [&](const PyMemberDef& member) {
        const PyObject* value = slot_of(owner_.get(), member);
        if (value == nullptr) return;
        same =
            same && index + 1 < known.size() && known[index + 1].get() == value && is_named(member, known[index].get());
        index += 2;
    });
    return !same || index != known.size();
}

void Part::read_slots(std::vector<PyObject*>& items) const {
    for_each_slot(Py_TYPE(owner_.get()), [&](const PyMemberDef& member) {
        PyObject* value = slot_of(owner_.get(), member);
        if (value != nullptr) items.insert(items.end(), {slot_name(owner_.get(), member), value});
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
            version_ = dict_version(target_);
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
            keeper = Object::steal(PySet_Type.tp_iter(target_.get()));  // Past a subclass's own `__iter__`.
            while ((key = PyIter_Next(keeper.get())) != nullptr) items.push_back(Object::steal(key).get());
            break;
        case Holding::kState:
        case Holding::kIterator:
            keeper = object_hooks().read_state(target_, known.empty() ? Object::none() : known[0]);
            items.push_back(keeper.get());
            break;
        case Holding::kCell:
            if (PyCell_GET(target_.get()) != nullptr) items.push_back(PyCell_GET(target_.get()));
            break;
        default:
            keeper = holding_ == Holding::kList ? target_ : items_of_deque(target_.get());
            std::ranges::copy(items_of(keeper.get()), std::back_inserter(items));
    }
    return keeper;
}

void Part::write_slots(std::span<const Object> items) const {
    for_each_slot(Py_TYPE(owner_.get()), [&](const PyMemberDef& member) {
        PyObject* value = nullptr;
        for (std::size_t index = 0; index + 1 < items.size(); index += 2) {
            if (is_named(member, items[index].get())) value = items[index + 1].get();
        }
        Py_XSETREF(slot_of(owner_.get(), member), Py_XNewRef(value));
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
        case Holding::kIterator:
            if (!items.empty()) object_hooks().write_state(target_, items[0]);
            return;
        case Holding::kCell:
            return require_success(PyCell_Set(target, items.empty() ? nullptr : items[0].get()));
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
