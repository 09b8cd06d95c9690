#pragma once

#include <cstdint>

#include "embed/object.h"

namespace emaki {

/// The ways in which an object holds what can change. Saves hold these numbers.
enum class Holding : std::uint8_t {
    kList,
    kDict,        ///< Keys and values in turn, as for the next three.
    kAttributes,  ///< An object's `__dict__`.
    kSlots,       ///< Those that are set.
    kOrderedDict,
    kSet,
    kDeque,
    kState,     ///< One value, which Python reads and writes: that of a `bytearray` or a `random.Random`.
    kCell,      ///< A closure's variable: one item, or none while it is unset.
    kIterator,  ///< One value, which Python reads and writes: how far one of the library's iterators has got.
};

/// Whether writing the part hashes its items, or every other one.
inline bool holds_keys(Holding holding) {
    return holding == Holding::kDict || holding == Holding::kOrderedDict || holding == Holding::kSet;
}

/// One changeable part of an object. A subclass of `list` has two: its items and its attributes.
class Part {
public:
    /// `owner` must be of a type that holds things in that way.
    Part(Object owner, Holding holding);

    [[nodiscard]] const Object& owner() const { return owner_; }
    [[nodiscard]] Holding holding() const { return holding_; }
    /// The same for an object's attributes and for its `__dict__` reached as a plain dict.
    [[nodiscard]] std::uintptr_t key() const;

    /// False promises that it holds just what it held at the last `read`, which gave `known`.
    [[nodiscard]] bool may_differ(std::span<const Object> known) const;
    /// The pointers are borrowed: they hold while the result lives and no Python runs.
    Object read(std::vector<PyObject*>& items, std::span<const Object> known);
    void write(std::span<const Object> items) const;

private:
    void read_slots(std::vector<PyObject*>& items) const;
    void write_slots(std::span<const Object> items) const;

    Object owner_;
    Object target_;  // The owner, or its `__dict__`.
    std::uint64_t version_ = 0;
    Holding holding_;
};

/// The parts that objects of a type have.
std::vector<Holding> holdings_of(PyTypeObject* type);
bool has_slot(const PyTypeObject* type, PyObject* name);

/// Exchanges the states of two iterators of one built-in type, since most have no way to be set back.
/// Returns false, and does nothing, for any other two objects.
bool swap_iterators(PyObject* first, PyObject* second);

}  // namespace emaki
