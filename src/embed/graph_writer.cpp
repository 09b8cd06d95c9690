#include "embed/graph_writer.h"

#include <fmt/core.h>

#include <bit>
#include <chrono>

namespace emaki {
namespace {

using graph::Constant;
using graph::Tag;

std::uint64_t tagged(Tag tag, std::uint64_t number) { return number << 2 | static_cast<std::uint64_t>(tag); }

std::optional<Constant> constant_of(PyObject* value) {
    if (value == Py_None) return Constant::kNone;
    if (PyBool_Check(value)) return value == Py_True ? Constant::kTrue : Constant::kFalse;
    if (value == Py_NotImplemented) return Constant::kNotImplemented;
    if (value == Py_Ellipsis) return Constant::kEllipsis;
    return std::nullopt;
}

std::optional<long long> small_integer(PyObject* value) {
    constexpr long long kLargest = 1LL << 60;
    int overflow = 0;
    const long long number = PyLong_AsLongLongAndOverflow(value, &overflow);
    return overflow == 0 && number > -kLargest && number < kLargest ? std::optional(number) : std::nullopt;
}

std::string_view bytes_of(PyObject* bytes) {
    return {PyBytes_AS_STRING(bytes), static_cast<std::size_t>(PyBytes_GET_SIZE(bytes))};
}

/// Past the methods of a subclass.
std::vector<Object> items_of_tuple(PyObject* tuple) {
    std::vector<Object> items;
    items.reserve(PyTuple_GET_SIZE(tuple));
    for (Py_ssize_t at = 0; at < PyTuple_GET_SIZE(tuple); ++at)
        items.push_back(Object::borrow(PyTuple_GET_ITEM(tuple, at)));
    return items;
}

}  // namespace

GraphWriter::GraphWriter(std::shared_ptr<const StoreView> view, Object make_describer, std::string mark)
    : view_(std::move(view)), make_describer_(std::move(make_describer)), mark_(std::move(mark)) {}

void GraphWriter::ask_about(const Object& object) { asked_.emplace(object.get(), object); }

std::size_t GraphWriter::add_root(const Object& items) {
    entries_.push_back({Object::tuple(items.items()), static_cast<std::uint32_t>(roots_), 0, true});
    return roots_++;
}

bool GraphWriter::write(double seconds) {
    using Clock = std::chrono::steady_clock;
    constexpr unsigned kStepsBetweenLooks = 64;
    const Clock::time_point began = Clock::now();
    for (unsigned steps = 1; twin_ || values_put_ < values_.size() || begun_ < entries_.size(); ++steps) {
        step();
        if (bytes_.size() > graph::kMostBytes)
            throw std::length_error(fmt::format("its state may be {} MB at most", graph::kMostBytes >> 20));
        if (entries_.size() > graph::kMostWrittenRecords)
            throw std::length_error(fmt::format("its state may hold {} objects at most", graph::kMostWrittenRecords));
        if (steps % kStepsBetweenLooks == 0 && std::chrono::duration<double>(Clock::now() - began).count() >= seconds)
            return false;
    }
    return true;
}

void GraphWriter::step() {
    if (twin_ && twins_) {
        if (!twins_->fill_next()) begin_described(entries_[begun_ - 1], std::exchange(twin_, {}));
    } else if (values_put_ < values_.size()) {
        put_value(values_[values_put_++].get());
    } else {
        values_.clear();
        values_put_ = 0;
        begin(entries_[begun_++]);
    }
}

const Object& GraphWriter::describer() {
    if (!describer_) describer_ = make_describer_({});
    return describer_;
}

const GraphWriter::TypePlan& GraphWriter::plan_of(PyTypeObject* type) {
    if (const auto known = plans_.find(type); known != plans_.end()) return known->second;
    const Object plan = describer().attr("plan")({Object::borrow(reinterpret_cast<PyObject*>(type))});
    return plans_.emplace(type, TypePlan{static_cast<Plan>(plan.as_number()), holdings_of(type)}).first->second;
}

void GraphWriter::begin(const Entry& entry) {
    using enum graph::Kind;
    const Object& held = entry.object;
    PyObject* object = held.get();
    // What Python describes passes its count on, so that a recipe's own tuples and dicts do not reset it.
    parent_ = {{}, entry.root, entry.made_up};
    if (entry.is_root) return begin_row(kRoot, items_of_tuple(object));
    if (PyUnicode_CheckExact(object)) return begin_text(held);
    if (asked_.contains(object)) return begin_described(entry, held);
    if (PyDict_CheckExact(object)) return begin_row(kDict, part_of(held, Holding::kDict));
    if (PyList_CheckExact(object)) return begin_row(kList, part_of(held, Holding::kList));
    if (PyTuple_CheckExact(object)) return begin_row(kTuple, items_of_tuple(object));
    if (PySet_CheckExact(object)) return begin_row(kSet, part_of(held, Holding::kSet));
    if (PyFrozenSet_CheckExact(object)) return begin_row(kFrozenSet, held.items());
    if (PyBytes_CheckExact(object)) return begin_leaf(kBytes, bytes_of(object));
    if (PyLong_CheckExact(object)) return begin_leaf(kInteger, Object::steal(PyNumber_ToBase(object, 16)).text());
    const TypePlan& plan = plan_of(Py_TYPE(object));
    if (plan.plan == Plan::kInstance) return begin_instance(held, plan);
    if (plan.plan == Plan::kRow) return begin_row(kRow, items_of_tuple(object));
    if (plan.plan == Plan::kAsk) return begin_described(entry, held);

    // Each `__reduce__` may hand over a new object with a `__reduce__` of its own.
    constexpr int kLongestMadeUpChain = 10'000;
    parent_.made_up = Py_REFCNT(object) > 2 ? 0 : entry.made_up + 1;
    if (parent_.made_up > kLongestMadeUpChain) return begin_lost(entry, "its __reduce__ or __getstate__ never ends");
    if (!twins_) twins_.emplace(view_.get(), describer().attr("blank_twin"));
    twin_ = twins_->of(held);
}

void GraphWriter::begin_leaf(graph::Kind kind, std::string_view payload) {
    bytes_ += static_cast<char>(kind);
    put_number(payload.size());
    bytes_ += payload;
}

void GraphWriter::begin_text(const Object& text) {
    const Object encoded = Object::steal(PyUnicode_AsEncodedString(text.get(), "utf-8", "surrogatepass"));
    if (bytes_of(encoded.get()).find(mark_) != std::string_view::npos) marked_texts_.push_back(text);
    begin_leaf(graph::Kind::kText, bytes_of(encoded.get()));
}

void GraphWriter::begin_row(graph::Kind kind, std::vector<Object> items) {
    bytes_ += static_cast<char>(kind);
    put_number(items.size());
    values_ = std::move(items);
    parent_.in_row = kind == graph::Kind::kRow || kind == graph::Kind::kRoot;
}

std::vector<Object> GraphWriter::part_of(const Object& owner, Holding holding) const {
    // The dict is a record of its own, since other objects may hold it.
    if (holding == Holding::kAttributes) return {Object::steal(PyObject_GenericGetDict(owner.get(), nullptr))};
    return row_of({owner, holding}, view_.get());
}

void GraphWriter::add_part(std::uint8_t holding, std::vector<Object> items) {
    bytes_ += static_cast<char>(holding);
    put_number(items.size());
    std::ranges::move(items, std::back_inserter(values_));
}

void GraphWriter::begin_instance(const Object& object, const TypePlan& plan) {
    begin_row(graph::Kind::kInstance, {Object::steal(PyObject_Type(object.get()))});
    put_number(plan.holdings.size());
    for (const Holding holding : plan.holdings) add_part(static_cast<std::uint8_t>(holding), part_of(object, holding));
}

void GraphWriter::begin_lost(const Entry& entry, std::string reason) {
    begin_leaf(graph::Kind::kLost, {});
    losses_.push_back({entry.root, std::move(reason), entry.in_row});
}

void GraphWriter::begin_described(const Entry& entry, const Object& twin) {
    const Object description = describer().attr("describe")({entry.object, twin});
    if (PyUnicode_Check(description.get())) return begin_lost(entry, description.text());
    const std::vector<Object> fields = description.items();
    const auto kind = static_cast<graph::Kind>(fields.at(0).as_number());
    begin_row(kind, fields.at(1).items());
    if (!graph::has_parts(kind)) return;
    const std::vector<Object> parts = fields.at(2).items();
    put_number(parts.size());
    for (const Object& part : parts) {
        const std::vector<Object> pair = part.items();
        const auto holding = static_cast<std::uint8_t>(pair.at(0).as_number());
        add_part(holding, pair.at(1).is_none() ? part_of(entry.object, Holding{holding}) : pair[1].items());
    }
}

std::size_t GraphWriter::number_of(PyObject* object) {
    if (PyUnicode_CheckExact(object)) {
        const Object text = Object::borrow(object);
        if (const Object known = text_numbers_.find(text)) return PyLong_AsSize_t(known.get());
        text_numbers_.set(text, Object::integer(static_cast<std::int64_t>(entries_.size())));
    } else {
        if (twins_) object = twins_->original_of(object);
        const auto [known, is_new] = numbers_.try_emplace(object, entries_.size());
        if (!is_new) return known->second;
    }
    entries_.emplace_back(parent_).object = Object::borrow(object);
    return entries_.size() - 1;
}

void GraphWriter::put_value(PyObject* value) {
    if (const std::optional<Constant> constant = constant_of(value))
        return put_number(tagged(Tag::kConstant, static_cast<std::uint64_t>(*constant)));
    if (PyFloat_CheckExact(value)) {
        put_number(tagged(Tag::kFloat, 0));
        const auto bits = std::bit_cast<std::uint64_t>(PyFloat_AS_DOUBLE(value));
        for (int shift = 0; shift < 64; shift += 8) bytes_ += static_cast<char>(bits >> shift);
        return;
    }
    if (const std::optional<long long> number = PyLong_CheckExact(value) ? small_integer(value) : std::nullopt)
        return put_number(tagged(Tag::kInteger, *number < 0 ? -2 * *number - 1 : 2 * *number));
    put_number(tagged(Tag::kRecord, number_of(value)));
}

void GraphWriter::put_number(std::uint64_t number) {
    for (; number >= 0x80; number >>= 7) bytes_ += static_cast<char>(number | 0x80);
    bytes_ += static_cast<char>(number);
}

}  // namespace emaki
