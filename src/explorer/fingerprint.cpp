#include "explorer/fingerprint.h"

#include <algorithm>
#include <array>

namespace emaki::explore {
namespace {

constexpr int kDeepest = 200;
/// The values of Python's library that never change, and so are not followed by rollback.
constexpr std::array<std::string_view, 6> kTypesToldByText{"datetime.date",      "datetime.datetime", "datetime.time",
                                                           "datetime.timedelta", "decimal.Decimal",   "Fraction"};

std::uint64_t of_text(std::string_view text) { return std::hash<std::string_view>()(text); }
std::uint64_t of_address(const void* address) { return reinterpret_cast<std::uintptr_t>(address); }

/// Python's own hash is the same for -1 and -2.
std::uint64_t of_integer(PyObject* value) {
    return mix(PyLong_Type.tp_hash(value), PyLong_AsUnsignedLongLongMask(value));
}

}  // namespace

std::uint64_t fingerprint_of(const Situation& situation) {
    std::uint64_t hash = 0;
    for (const Offer& offer : situation.offers) {
        hash = mix(mix(mix(hash, static_cast<unsigned>(offer.move.kind)), of_text(offer.move.text)),
                   of_text(offer.effect));
        // Where a drag lies is kept by its node alone.
        if (offer.move.kind != Move::Kind::drag) continue;
        for (int axis = 0; axis < 2; ++axis) hash = mix(hash, std::lround(offer.events.front().mouse[axis]));
    }
    return hash;
}

Fingerprinter::Fingerprinter(const ExplorerServices& engine)
    : engine_(engine), ignored_names_(engine.explorer.fingerprints.bookkeeping_names()) {}

std::uint64_t Fingerprinter::of_game() {
    met_.clear();
    std::uint64_t hash = of_address(engine_.story.current());
    for (const Object& variables : engine_.hooks.snapshots.changing_stores()) hash = mix(hash, of_variables(variables));
    if (engine_.story.current() != nullptr) {
        for (const CallStack::Frame& frame : engine_.story.calls().frames()) {
            hash = mix(hash, of_address(frame.caller));
            for (const auto& entry : frame.shadowed) hash = mix(hash, entry.second ? of_value(entry.second.get()) : 0);
        }
    }
    for (const Layer& layer : engine_.interaction_loop.scene().layers()) {
        for (const ShownPtr& thing : layer.things) {
            hash = mix(hash, of_text(thing->tag));
            for (const std::string& word : thing->name) hash = mix(hash, of_text(word));
            if (thing->screen && thing->screen->scope) hash = mix(hash, of_variables(thing->screen->scope));
        }
    }
    return hash;
}

std::uint64_t Fingerprinter::of_persistent() {
    met_.clear();
    return of_variables(engine_.explorer.fingerprints.persistent_fields());
}

std::map<std::string, std::uint64_t> Fingerprinter::of_each(const Object& values) {
    std::map<std::string, std::uint64_t> hashes;
    PyObject* name = nullptr;
    PyObject* value = nullptr;
    for (Py_ssize_t at = 0; PyDict_Next(values.get(), &at, &name, &value) != 0;) {
        met_.clear();
        hashes.emplace(utf8_of(name), of_value(value));
    }
    return hashes;
}

std::uint64_t Fingerprinter::of_variables(const Object& variables) {
    std::uint64_t sum = 0;
    PyObject* name = nullptr;
    PyObject* value = nullptr;
    for (Py_ssize_t at = 0; PyDict_Next(variables.get(), &at, &name, &value) != 0;) {
        if (PySet_Contains(ignored_names_.get(), name) != 0) continue;
        const std::uint64_t path = of_value(name);
        sum += mix(path, of_value(value, path));
    }
    return sum;
}

const Fingerprinter::TypeFacts& Fingerprinter::facts_of(PyTypeObject* type) {
    if (const auto known = types_.find(type); known != types_.end()) return known->second;
    TypeFacts facts{Object::borrow(reinterpret_cast<PyObject*>(type))};
    facts.rolls_back = engine_.explorer.fingerprints.holds_game_state(facts.type);
    facts.is_told_by_text =
        !facts.rolls_back && std::ranges::count(kTypesToldByText, std::string_view(type->tp_name)) > 0;
    facts.holdings = holdings_of(type);
    return types_.emplace(type, std::move(facts)).first->second;
}

std::uint64_t Fingerprinter::of_value(PyObject* value, std::uint64_t path, int depth) {
    // By the base type's own hash, which runs none of the game's code.
    if (PyUnicode_Check(value)) return PyUnicode_Type.tp_hash(value);
    if (PyLong_Check(value)) return of_integer(value);
    if (PyFloat_Check(value)) return std::bit_cast<std::uint64_t>(PyFloat_AS_DOUBLE(value));
    if (PyBytes_Check(value)) return PyBytes_Type.tp_hash(value);
    if (PyFunction_Check(value)) return of_address(PyFunction_GET_CODE(value));
    if (PyType_Check(value) || value == Py_None) return of_address(value);
    std::uint64_t hash = of_address(Py_TYPE(value));
    const TypeFacts& facts = facts_of(Py_TYPE(value));
    if (facts.is_told_by_text) return mix(hash, of_text(Object::borrow(value).text()));
    if (!PyTuple_Check(value)) hash = mix(hash, path);
    const auto [met, is_first] = met_.try_emplace(value, hash);
    if (!is_first || !facts.rolls_back || depth > kDeepest) return met->second;
    if (PyTuple_Check(value)) {
        for (Py_ssize_t at = 0; at < PyTuple_GET_SIZE(value); ++at)
            hash = mix(hash, of_value(PyTuple_GET_ITEM(value, at), mix(path, at), depth + 1));
    }
    if (PyFrozenSet_Check(value)) hash = mix(hash, of_part(value, Holding::kSet, path, depth));
    for (const Holding holding : facts.holdings) hash = mix(hash, of_part(value, holding, path, depth));
    return met_[value] = hash;
}

std::uint64_t Fingerprinter::of_part(PyObject* owner, Holding holding, std::uint64_t path, int depth) {
    if (holding == Holding::kState) return 0;
    std::vector<PyObject*> items;
    const Object keeper = Part(Object::borrow(owner), holding).read(items, {});
    const bool has_keys = holding == Holding::kDict || holding == Holding::kAttributes;
    const bool is_ordered = !has_keys && holding != Holding::kSet;
    std::uint64_t hash = 0;
    for (std::size_t at = 0; at < items.size(); ++at) {
        const std::uint64_t item = of_value(items[at], mix(path, is_ordered ? at : 0), depth + 1);
        if (has_keys) {
            hash += mix(item, of_value(items[++at], mix(path, item), depth + 1));
        } else {
            hash = is_ordered ? mix(hash, item) : hash + mix(0, item);
        }
    }
    return hash;
}

}  // namespace emaki::explore
