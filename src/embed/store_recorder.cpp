#include "embed/store_recorder.h"

#include <algorithm>
#include <optional>

namespace emaki {
namespace {

/// Turns one row of items into another. Applying it turns it into its own inverse.
struct Edit {
    Part part;
    std::vector<std::pair<std::size_t, Object>> replaced;
    std::size_t splice_at = 0;
    std::size_t splice_removes = 0;
    std::vector<Object> splice_inserts;

    void apply(std::vector<Object>& items) {
        for (auto& [index, item] : replaced) {
            if (index < items.size()) std::swap(items[index], item);
        }
        // A part that was out of reach for a while may have been changed through an object that is spared.
        const auto first = items.begin() + static_cast<std::ptrdiff_t>(std::min(splice_at, items.size()));
        const auto last = first + std::min(static_cast<std::ptrdiff_t>(splice_removes), items.end() - first);
        std::vector<Object> removed(std::make_move_iterator(first), std::make_move_iterator(last));
        items.insert(items.erase(first, last), std::make_move_iterator(splice_inserts.begin()),
                     std::make_move_iterator(splice_inserts.end()));
        splice_removes = splice_inserts.size();
        splice_inserts = std::move(removed);
    }
};

Edit edit_between(const Part& part, std::span<const Object> from, std::span<PyObject* const> to) {
    Edit edit{part};
    while (!from.empty() && !to.empty() && from.back().get() == to.back()) {
        from = from.first(from.size() - 1);
        to = to.first(to.size() - 1);
    }
    edit.splice_at = std::min(from.size(), to.size());
    for (std::size_t index = 0; index < edit.splice_at; ++index) {
        if (from[index].get() != to[index]) edit.replaced.emplace_back(index, Object::borrow(to[index]));
    }
    edit.splice_removes = from.size() - edit.splice_at;
    for (PyObject* item : to.subspan(edit.splice_at)) edit.splice_inserts.push_back(Object::borrow(item));
    return edit;
}

bool holds_keys(Holding holding) {
    return holding == Holding::kDict || holding == Holding::kOrderedDict || holding == Holding::kSet;
}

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

}  // namespace

/// The state of `next`, with `edits` applied. The version with no `next` is what the recorder's copies hold.
class StoreVersion {
public:
    StoreVersion() = default;
    StoreVersion(const StoreVersion&) = delete;
    StoreVersion& operator=(const StoreVersion&) = delete;
    /// A long chain must not unwind by recursion.
    ~StoreVersion() {
        while (next.use_count() == 1) next = std::exchange(next->next, nullptr);
    }

    StoreImage next;
    std::vector<Edit> edits;
};

StoreRecorder::StoreRecorder(Object rolls_back)
    : rolls_back_(std::move(rolls_back)), present_(std::make_shared<StoreVersion>()) {}

void StoreRecorder::consider(PyObject* object) {
    const bool is_atom = PyObject_IS_GC(object) == 0 && (PyUnicode_CheckExact(object) || PyLong_CheckExact(object) ||
                                                         PyFloat_CheckExact(object) || object == Py_None);
    if (!is_atom) pending_.push_back(Object::borrow(object));
}

const StoreRecorder::Kind& StoreRecorder::kind_of(PyTypeObject* type) {
    if (const auto known = kinds_.find(type); known != kinds_.end()) return known->second;
    Kind kind{Object::borrow(reinterpret_cast<PyObject*>(type))};
    kind.spared = !rolls_back_({kind.type}).truthy();
    if (!kind.spared) kind.holdings = holdings_of(type);
    return kinds_.emplace(type, std::move(kind)).first->second;
}

std::size_t StoreRecorder::follow(Part part) {
    if (const auto known = index_.find(part.key()); known != index_.end()) return known->second;
    const Object keeper = part.read(scratch_, {});
    index_.emplace(part.key(), parts_.size());
    Contents& contents = parts_.emplace_back(Contents{std::move(part), {}});
    contents.items.reserve(scratch_.size());
    for (PyObject* item : scratch_) {
        contents.items.push_back(Object::borrow(item));
        consider(item);
    }
    return parts_.size() - 1;
}

void StoreRecorder::discover(std::vector<bool>* reached) {
    std::unordered_set<PyObject*> tuples;
    while (!pending_.empty()) {
        const Object object = std::move(pending_.back());
        pending_.pop_back();
        if (PyMethod_Check(object.get())) consider(PyMethod_GET_SELF(object.get()));
        const Kind& kind = kind_of(Py_TYPE(object.get()));
        if (kind.spared) continue;
        if (PyTuple_Check(object.get()) && tuples.insert(object.get()).second) {
            for (Py_ssize_t at = 0; at < PyTuple_GET_SIZE(object.get()); ++at)
                consider(PyTuple_GET_ITEM(object.get(), at));
        } else if (PyFrozenSet_Check(object.get()) && tuples.insert(object.get()).second) {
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

void StoreRecorder::catch_up() {
    std::vector<Edit> edits;
    for (auto& [part, items] : parts_) {
        if (!part.may_differ(items)) continue;
        const Object keeper = part.read(scratch_, items);
        if (std::ranges::equal(scratch_, items, {}, {}, &Object::get)) continue;
        Edit& edit = edits.emplace_back(edit_between(part, items, scratch_));
        for (const auto& entry : edit.replaced) consider(entry.second.get());
        for (const Object& item : edit.splice_inserts) consider(item.get());
        edit.apply(items);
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
    for (std::size_t number = 0; number < all.size(); ++number) {
        if (!reached[number]) continue;
        index_.emplace(all[number].part.key(), parts_.size());
        parts_.push_back(std::move(all[number]));
    }
    size_after_sweep_ = parts_.size();
}

StoreImage StoreRecorder::take(std::span<const Object> roots) {
    constexpr std::size_t kSlack = 1000;
    const bool first = parts_.empty();
    for (const Object& root : roots) consider(root.get());
    catch_up();
    if (first) size_after_sweep_ = parts_.size();
    if (parts_.size() > size_after_sweep_ + size_after_sweep_ / 2 + kSlack) sweep(roots);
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
            edit.apply(parts_[touched.back()].items);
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
            if ((holds_keys(part.holding()) && !by_name) == hashed) part.write(items);
        }
    }
    discover();
}

std::vector<std::vector<StoreRecorder::Contents>> StoreRecorder::trace(std::span<const StoreImage> older,
                                                                       std::size_t most_items) {
    std::vector<std::vector<Contents>> steps;
    std::unordered_map<std::uintptr_t, Contents> copies;
    const StoreVersion* reached = present_.get();
    for (const StoreImage& image : older) {
        std::vector<const StoreVersion*> path;
        for (const StoreVersion* version = image.get(); version != reached; version = version->next.get()) {
            if (version == nullptr) return steps;
            path.push_back(version);
        }
        std::vector<std::uintptr_t> touched;
        for (; !path.empty(); path.pop_back()) {
            for (Edit edit : path.back()->edits) {
                const std::uintptr_t key = touched.emplace_back(edit.part.key());
                if (!copies.contains(key)) copies.emplace(key, parts_[follow(edit.part)]);
                edit.apply(copies.at(key).items);
            }
        }
        std::ranges::sort(touched);
        touched.erase(std::unique(touched.begin(), touched.end()), touched.end());
        std::vector<Contents> step;
        for (const std::uintptr_t key : touched) {
            const std::size_t count = step.emplace_back(copies.at(key)).items.size() + 1;
            if (count > most_items) return steps;
            most_items -= count;
        }
        steps.push_back(std::move(step));
        reached = image.get();
    }
    return steps;
}

void StoreRecorder::substitute(const std::vector<std::pair<Object, Object>>& pairs) {
    if (pairs.empty()) return;
    Successors successors;
    for (const auto& [old, fresh] : pairs) successors.emplace(old.get(), fresh);
    catch_up();
    kinds_.clear();  // It would keep the old classes of every edit alive.
    for (const auto& [part, items] : parts_) {
        if (part.holding() == Holding::kState) continue;
        if (const auto changed = substituted(items, successors, 0)) part.write(*changed);
    }
}

}  // namespace emaki
