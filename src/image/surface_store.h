#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/lru_cache.h"
#include "image/picture_sources.h"
#include "image/stream_detector.h"

namespace emaki {

/// A key's pixels, and what they came from.
struct Resolved {
    SurfacePtr surface;
    FileList files;
    std::size_t family = 0;  ///< A hash of the ops and files, without their numbers.
};

/// Why a surface is wanted, which decides how long it is spared.
enum class SurfaceUse : std::uint8_t {
    kPlain,
    kOperand,            ///< Spared until the frame has ended: the next may run the op again.
    kPrediction,         ///< Spared until it is used or cancelled.
    kPredictionOperand,  ///< Not spared, and not taken for a stream.
};

/// The surfaces that are kept, and the choice of which to evict. Not thread-safe.
class SurfaceStore {
public:
    explicit SurfaceStore(std::size_t budget_bytes);

    /// Null on a miss. The pointer is good until the next call.
    const Resolved* find(std::string_view key, SurfaceUse use);
    [[nodiscard]] const Resolved* peek(std::string_view key) const;
    void insert(std::string_view key, Resolved resolved, SurfaceUse use, bool is_op_result);

    /// False unless `key` is kept, with that very surface.
    bool hold(std::string_view key, const SurfacePtr& surface);
    /// Does nothing if the surface was forgotten meanwhile.
    void release(std::string_view key, const SurfacePtr& surface);
    [[nodiscard]] bool fleeting(std::string_view key) const;
    /// Drops a stream's result that has just been made, if only the caller shares it. Returns whether it did.
    bool give_up(std::string_view key, const SurfacePtr& surface);

    void stop_sparing_prediction(std::string_view key) { stop_sparing(predictions_, key); }
    void stop_sparing_predictions() { spare_at_most(predictions_, 0); }

    void trim();
    /// Adds the keys to `dropped`.
    void forget(const GameFile& file, std::vector<std::string>& dropped);

    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    [[nodiscard]] std::size_t budget_bytes() const { return budget_bytes_; }
    [[nodiscard]] std::uint64_t evictions() const { return evictions_; }
    void set_budget(std::size_t bytes) { budget_bytes_ = bytes; }
    [[nodiscard]] bool over_budget() const { return exceeds(budget_bytes_); }

private:
    struct Kept {
        Resolved resolved;
        std::uint64_t frame = 0;  ///< In which it was made.
    };
    using Entry = LruCache<Kept>::Entry;
    /// Entries that the store holds by itself.
    using Spared = LruCache<Entry*>;

    void note_use(Entry& entry, SurfaceUse use);
    void spare(Spared& spared, Entry& entry);
    void stop_sparing(Spared& spared, std::string_view key);
    void spare_at_most(Spared& spared, std::size_t bytes);
    void drop_streamed();
    /// The bookkeeping has a quarter as much as the pixels.
    [[nodiscard]] bool exceeds(std::size_t bytes) const;
    void evict_down_to(std::size_t bytes);
    void erase(Entry& entry);

    std::size_t budget_bytes_;
    std::size_t bytes_ = 0;
    LruCache<Kept> entries_;  // Its own bytes are those of the bookkeeping, which bound the number of views.
    std::unordered_map<const PixelBuffer*, int> buffer_users_;
    Spared operands_;
    Spared last_operands_;
    Spared predictions_;
    StreamDetector streams_;
    LruCache<Entry*> streamed_;  // Results of a stream that no later frame has asked for.
    std::uint64_t frame_ = 0;
    std::uint64_t evictions_ = 0;
    bool used_since_trim_ = false;
    bool released_since_trim_ = false;
};

}  // namespace emaki
