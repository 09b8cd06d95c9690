#include "embed/store_recorder.h"

#include <algorithm>
#include <optional>

namespace emaki {
namespace {

using Successors = std::unordered_map<PyObject*, Object>;

/// Empty if nothing in `items`, or in the tuples among them, has a successor.
std::optional<std::vector<Object>> substituted(std::span<const Object> items, const Successors& successors, int depth) {
    constexpr int kDeepestTuple = 8;
    std::optional<std::vector<Object>> changed;
    for (std::size_t at = 0; at < items.size(); ++at) {
        const Object& item = items[at];
        Object successor;
        if (const auto found = successors.find(item.get()); found != successors.end()) {
            successor = found->second;
        } else if (item && PyTuple_CheckExact(item.get()) && depth < kDeepestTuple) {
            if (const auto inner = substituted(item.items(), successors, depth + 1)) successor = Object::tuple(*inner);
        }
        if (!successor) continue;
        if (!changed) changed.emplace(items.begin(), items.end());
        (*changed)[at] = std::move(successor);
    }
    return changed;
}

/// Items count too, or a few long lists that each load replaces would pile up unswept.
constexpr std::size_t weight_of(std::size_t items) { return 16 + items; }

}  // namespace

StoreRecorder::StoreRecorder(TrackingHooks hooks)
    : hooks_(std::move(hooks)), present_(std::make_shared<StoreVersion>()) {}

void StoreRecorder::consider(PyObject* object) {
    const bool is_atom = PyObject_IS_GC(object) == 0 && (PyUnicode_CheckExact(object) || PyLong_CheckExact(object) ||
                                                         PyFloat_CheckExact(object) || object == Py_None);
    if (!is_atom) pending_.push_back(Object::borrow(object));
}

const StoreRecorder::Kind& StoreRecorder::kind_of(PyTypeObject* type) {
    if (const auto known = kinds_.find(type); known != kinds_.end()) return known->second;
    Kind kind{Object::borrow(reinterpret_cast<PyObject*>(type))};
    kind.tracking = static_cast<Tracking>(hooks_.tracking_of(kind.type));
    if (kind.tracking == Tracking::kContents || kind.tracking == Tracking::kContentsAndHeld)
        kind.holdings = holdings_of(type);
    if (kind.tracking == Tracking::kIterator) kind.holdings = {Holding::kIterator};
    return kinds_.emplace(type, std::move(kind)).first->second;
}

std::size_t StoreRecorder::follow(Part part) {
    if (const auto known = index_.find(part.key()); known != index_.end()) return known->second;
    const Object keeper = part.read(scratch_, {});
    index_.emplace(part.key(), parts_.size());
    Contents& contents = parts_.emplace_back(Contents{std::move(part), {}});
    contents.items.reserve(scratch_.size());
    weight_ += weight_of(scratch_.size());
    for (PyObject* item : scratch_) {
        contents.items.push_back(Object::borrow(item));
        consider(item);
    }
    return parts_.size() - 1;
}

void StoreRecorder::discover(std::vector<bool>* reached) {
    std::unordered_set<PyObject*> unchanging;
    while (!pending_.empty()) {
        const Object object = std::move(pending_.back());
        pending_.pop_back();
        const Kind& kind = kind_of(Py_TYPE(object.get()));
        if (kind.tracking == Tracking::kSpared) continue;
        const bool holds = kind.tracking == Tracking::kHeld || kind.tracking == Tracking::kContentsAndHeld;
        if (holds && unchanging.insert(object.get()).second) {
            for (const Object& item : hooks_.held_by(object)) consider(item.get());
        }
        if (PyTuple_Check(object.get()) && unchanging.insert(object.get()).second) {
            for (Py_ssize_t at = 0; at < PyTuple_GET_SIZE(object.get()); ++at)
                consider(PyTuple_GET_ITEM(object.get(), at));
        } else if (PyFrozenSet_Check(object.get()) && unchanging.insert(object.get()).second) {
            for (const Object& item : object.items()) consider(item.get());
        }
        for (const Holding holding : kind.holdings) {
            const std::size_t number = follow({object, holding});
            if (reached == nullptr) continue;
            reached->resize(parts_.size());
            if ((*reached)[number]) continue;
            (*reached)[number] = true;
            for (const Object& item : parts_[number].items) consider(item.get());
        }
    }
}

void StoreRecorder::apply(Edit& edit, std::vector<Object>& items) {
    for (Rows* rows : views_) rows->try_emplace(edit.part.key(), items);
    edit.apply(items);
}

void StoreRecorder::catch_up() {
    std::vector<Edit> edits;
    for (auto& [part, items] : parts_) {
        if (!part.may_differ(items)) continue;
        const Object keeper = part.read(scratch_, items);
        if (std::ranges::equal(scratch_, items, {}, {}, &Object::get)) continue;
        Edit& edit = edits.emplace_back(edit_between(part, items, scratch_));
        for (const auto& entry : edit.replaced) consider(entry.second.get());
        for (const Object& item : edit.splice_inserts) consider(item.get());
        apply(edit, items);
    }
    if (!edits.empty()) {
        present_->edits = std::move(edits);
        present_->next = std::make_shared<StoreVersion>();
        present_ = StoreImage(present_->next);
    }
    discover();
}

void StoreRecorder::sweep(std::span<const Object> roots) {
    std::vector<bool> reached;
    for (const Object& root : roots) consider(root.get());
    discover(&reached);
    reached.resize(parts_.size());
    std::vector<Contents> all = std::exchange(parts_, {});
    index_.clear();
    weight_ = 0;
    for (std::size_t number = 0; number < all.size(); ++number) {
        if (!reached[number]) continue;
        weight_ += weight_of(all[number].items.size());
        index_.emplace(all[number].part.key(), parts_.size());
        parts_.push_back(std::move(all[number]));
    }
    weight_after_sweep_ = weight_;
}

bool StoreRecorder::follows(const Object& object) const {
    return std::ranges::any_of(holdings_of(Py_TYPE(object.get())),
                               [&](Holding holding) { return index_.contains(Part(object, holding).key()); });
}

StoreImage StoreRecorder::take(std::span<const Object> roots) {
    constexpr std::size_t kSlack = 1000 * weight_of(0);
    const bool first = parts_.empty();
    for (const Object& root : roots) consider(root.get());
    catch_up();
    if (first) weight_after_sweep_ = weight_;
    if (views_.empty() && weight_ > weight_after_sweep_ + weight_after_sweep_ / 2 + kSlack) sweep(roots);
    return present_;
}

void StoreRecorder::restore(const StoreImage& image) {
    catch_up();
    std::vector<StoreImage> path;
    for (StoreImage version = image; version != present_; version = version->next) path.push_back(version);
    std::vector<std::size_t> touched;
    for (; !path.empty(); path.pop_back()) {
        const StoreImage& version = path.back();
        for (Edit& edit : version->edits) {
            touched.push_back(follow(edit.part));
            for (const auto& entry : edit.replaced) consider(entry.second.get());
            for (const Object& item : edit.splice_inserts) consider(item.get());
            apply(edit, parts_[touched.back()].items);
        }
        present_->edits = std::exchange(version->edits, {});
        present_->next = version;
        version->next = nullptr;
        present_ = version;
    }
    std::ranges::sort(touched);
    touched.erase(std::unique(touched.begin(), touched.end()), touched.end());
    // The hash of a key may depend on its attributes, and on the store's variables.
    for (const bool hashed : {false, true}) {
        for (const std::size_t number : touched) {
            const auto& [part, items] = parts_[number];
            const bool by_name = part.holding() == Holding::kDict && !items.empty() && PyUnicode_Check(items[0].get());
            if (part.holding() != Holding::kIterator && (holds_keys(part.holding()) && !by_name) == hashed)
                part.write(items);
        }
    }
    // Refilling a dict moves its iterators, though they had not changed.
    for (std::size_t number = 0; !touched.empty() && number < parts_.size(); ++number) {
        if (parts_[number].part.holding() == Holding::kIterator) parts_[number].part.write(parts_[number].items);
    }
    discover();
}

void StoreRecorder::substitute(const std::vector<std::pair<Object, Object>>& pairs) {
    if (pairs.empty()) return;
    Successors successors;
    for (const auto& [old, fresh] : pairs) successors.emplace(old.get(), fresh);
    catch_up();
    kinds_.clear();  // It would keep the old classes of every edit alive.
    for (const auto& [part, items] : parts_) {
        if (part.holding() == Holding::kState || part.holding() == Holding::kIterator) continue;
        if (const auto changed = substituted(items, successors, 0)) part.write(*changed);
    }
}

}  // namespace emaki
