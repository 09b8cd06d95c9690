#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/worker_pool.h"
#include "files/game_file.h"
#include "image/surface.h"

namespace emaki {

class GameFiles;
class Prefetcher;
class Resolver;

struct SurfaceStats {
    std::uint64_t decodes = 0;
    std::uint64_t ops_run = 0;
    std::size_t surface_bytes = 0;  ///< A buffer shared by views counts once.
    std::size_t budget_bytes = 0;
    std::uint64_t hits = 0;
    std::uint64_t evictions = 0;
};

/// A file that a key reads.
struct PictureFile {
    GameFile file;
    bool suffixed = false;  ///< Named as "a.png?anything".

    bool operator==(const PictureFile&) const = default;
};

/// How a picture was made.
struct OpTrace {
    std::string label;  ///< A file's key, or an op's name and its arguments other than pictures.
    PixelSize size;
    double milliseconds = 0;  ///< Without its operands.
    bool cached = false;
    std::vector<OpTrace> operands;
};

/// Keeps a surface in the cache. Any thread may destroy it, even after the cache.
class SurfaceHold {
public:
    SurfaceHold() = default;

    explicit operator bool() const { return surface_ != nullptr; }
    [[nodiscard]] const SurfacePtr& surface() const { return surface_; }

    /// The picture is one of a stream: a large op that gets new arguments frame after frame. It will hardly be drawn
    /// again, so its texture and this hold should go as soon as a frame does not draw it.
    [[nodiscard]] bool fleeting() const { return fleeting_; }

private:
    friend class SurfaceCache;

    SurfacePtr surface_;
    std::shared_ptr<void> release_;  // Copies share one hold.
    bool fleeting_ = false;
};

enum class ForgetScope : std::uint8_t {
    kEverything,
    kFailures,  ///< Pictures that loaded stay as they are, as in a released game.
};

/// Turns keys (see op_string.h) into pixels, and keeps the result at every level. Any thread may call it, and two that
/// ask for one key do the work once. Bad keys throw ImageError, again and at once until `forget_file`.
class SurfaceCache {
public:
    /// `files` and `workers` must outlive the cache.
    SurfaceCache(const GameFiles& files, WorkerPool& workers, std::size_t budget_bytes);
    SurfaceCache(const SurfaceCache&) = delete;
    SurfaceCache& operator=(const SurfaceCache&) = delete;
    /// Waits for the prefetches that have started.
    ~SurfaceCache();

    /// Does the work on this thread, or waits for the one that is doing it. Never null.
    SurfacePtr resolve(std::string_view key);
    /// As `resolve`, and fills `trace`.
    SurfacePtr resolve(std::string_view key, OpTrace& trace);
    /// Null unless it is ready. Never waits or throws. A hit counts as a use.
    [[nodiscard]] SurfacePtr find(std::string_view key);
    /// As `resolve`. The surface is not evicted while the hold lives, though `forget_file` still drops it.
    [[nodiscard]] SurfaceHold hold(std::string_view key);

    /// From the files' headers alone.
    PixelSize size_of(std::string_view key);
    /// Each file once. A missing one is given as the paths where it may appear. Never throws.
    [[nodiscard]] std::vector<PictureFile> files_of(std::string_view key) const;

    /// Resolves on a worker, unless the key is ready, failed or queued already. Never throws.
    void prefetch(std::string_view key, WorkPriority priority = WorkPriority::kIdle);
    /// Drops the prefetches that have not started, and stops sparing those that are ready: all, or that of one key.
    void cancel_prefetches();
    void cancel_prefetch(std::string_view key);
    /// True while a prefetch of `key` is queued or running.
    [[nodiscard]] bool prefetching(std::string_view key) const;
    /// Where the pool has no threads, prefetches wait for this. It does the most urgent, and is false if there was
    /// none.
    bool prefetch_inline();
    /// `listener(key)` runs on the worker when a prefetch has ended, well or badly, and must not call this function.
    /// Once this returns, the listener before it is not running and never will.
    void on_prefetched(std::function<void(const std::string&)> listener);

    /// Ends a frame: evicts the least recently used surfaces that are not held, down to the budget. It spares what
    /// this frame's ops read and what was prefetched, up to half the budget each. It may be called again after dropping
    /// holds.
    void trim();
    /// It counts from the next `trim`.
    void set_budget(std::size_t bytes);
    /// After `trim`, true means that what is held or spared, or its bookkeeping, exceeds the budget: drop an idle
    /// texture, and trim again.
    [[nodiscard]] bool over_budget() const;

    /// Drops the surfaces, sizes and failures built on a file that changed, came or went, and returns their keys.
    /// Keys that are only held count too: the caller drops their textures.
    std::vector<std::string> forget_file(const GameFile& file, ForgetScope scope = ForgetScope::kEverything);

    /// Keeps the bytes of a picture file for good, and returns their key.
    std::string add_data(std::string bytes);
    /// The bytes that have that key. Throws ImageError if there are none.
    [[nodiscard]] std::string_view data(std::string_view key) const;

    [[nodiscard]] SurfaceStats stats() const;

private:
    std::shared_ptr<Resolver> resolver_;      // Holds look back at it.
    std::shared_ptr<Prefetcher> prefetcher_;  // Shared with the queued jobs.
};

}  // namespace emaki
