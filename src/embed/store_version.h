#pragma once

#include <algorithm>
#include <memory>

#include "embed/contents.h"

namespace emaki {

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

Edit edit_between(const Part& part, std::span<const Object> from, std::span<PyObject* const> to);

/// The state of `next`, with `edits` applied. The version with no `next` is what the recorder's copies hold.
struct StoreVersion {
    StoreVersion() = default;
    StoreVersion(const StoreVersion&) = delete;
    StoreVersion& operator=(const StoreVersion&) = delete;
    /// A long chain must not unwind by recursion.
    ~StoreVersion() {
        while (next.use_count() == 1) next = std::exchange(next->next, nullptr);
    }

    std::shared_ptr<StoreVersion> next;
    std::vector<Edit> edits;
};

/// The game's variables at one moment, with the contents of every container and object that they reach.
using StoreImage = std::shared_ptr<StoreVersion>;

}  // namespace emaki
