#pragma once

#include <cassert>
#include <cstddef>
#include <list>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

namespace emaki {

/// Values in the order of their last use, with the sum of their sizes. The owner evicts, by erasing `oldest()` while
/// `bytes()` is too high. Every step takes constant time, and only `insert` allocates. Not thread-safe.
template <class Value>
class LruCache {
public:
    /// Stays at one address until it is erased.
    struct Entry {
        const std::string key;
        Value value;
        const std::size_t bytes;
        int holds = 0;  ///< Changed by `hold` and `release` alone.
    };

    LruCache() = default;
    LruCache(const LruCache&) = delete;  // index_ points into the lists
    LruCache& operator=(const LruCache&) = delete;

    /// Null on a miss. A hit counts as a use.
    Entry* find(std::string_view key) {
        const auto found = index_.find(key);
        if (found == index_.end()) return nullptr;
        if (found->second->holds == 0) idle_.splice(idle_.end(), idle_, found->second);
        return &*found->second;
    }

    /// As `find`, but not a use.
    [[nodiscard]] Entry* peek(std::string_view key) const {
        const auto found = index_.find(key);
        return found == index_.end() ? nullptr : &*found->second;
    }

    /// Replaces any entry of that key.
    Entry& insert(std::string key, Value value, std::size_t bytes) {
        erase(key);
        const auto place = idle_.emplace(idle_.end(), std::move(key), std::move(value), bytes);
        index_.emplace(place->key, place);
        bytes_ += bytes;
        return *place;
    }

    /// Erases a held entry too. `key` may be the entry's own.
    bool erase(std::string_view key) {
        const auto found = index_.find(key);
        if (found == index_.end()) return false;
        const auto place = found->second;
        index_.erase(found);
        bytes_ -= place->bytes;
        (place->holds == 0 ? idle_ : held_).erase(place);
        return true;
    }

    /// The least recently used entry that is not held, or null.
    [[nodiscard]] Entry* oldest() { return idle_.empty() ? nullptr : &idle_.front(); }

    /// Hides an entry from `oldest` until it has been released as many times.
    void hold(Entry& entry) {
        if (entry.holds++ == 0) held_.splice(held_.end(), idle_, index_.at(entry.key));
    }

    /// The last release counts as a use, unless `as_oldest`.
    void release(Entry& entry, bool as_oldest = false) {
        assert(entry.holds > 0);
        if (--entry.holds == 0) idle_.splice(as_oldest ? idle_.begin() : idle_.end(), held_, index_.at(entry.key));
    }

    /// Visits the idle entries from the oldest, then the held ones. `visit` must not add or erase any.
    template <class Visit>
    void for_each(Visit visit) {
        for (Entry& entry : idle_) visit(entry);
        for (Entry& entry : held_) visit(entry);
    }

    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    [[nodiscard]] std::size_t size() const { return index_.size(); }

private:
    struct Node : Entry {
        Node(std::string key, Value value, std::size_t bytes) : Entry{std::move(key), std::move(value), bytes} {}
    };

    std::list<Node> idle_;  // oldest first
    std::list<Node> held_;
    std::unordered_map<std::string_view, typename std::list<Node>::iterator> index_;
    std::size_t bytes_ = 0;
};

}  // namespace emaki
