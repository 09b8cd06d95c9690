#pragma once

#include <condition_variable>
#include <mutex>

#include "image/op_context.h"
#include "image/picture_sources.h"
#include "image/surface_store.h"

namespace emaki {

class Op;

/// Works through a key from the outside in, doing each step once however many threads ask. Any thread may call it.
class Resolver {
public:
    Resolver(const GameFiles& files, WorkerPool& workers, std::size_t budget_bytes)
        : workers_(workers),
          context_(workers, std::min(budget_bytes / 4, kMostSpareBytes)),
          sources_(files),
          store_(budget_bytes) {}

    /// `trace` may be null.
    Resolved resolve(std::string_view key, SurfaceUse use, OpTrace* trace);
    PixelSize size_of(std::string_view key) { return measure(key).size; }
    [[nodiscard]] bool has_failed(std::string_view key);

    std::vector<std::string> forget_file(const GameFile& file, ForgetScope scope);
    std::string add_data(std::string bytes);
    [[nodiscard]] std::string_view data(std::string_view key) const { return sources_.data(key); }
    [[nodiscard]] std::vector<PictureFile> files_of(std::string_view key) const { return sources_.files_of(key); }
    [[nodiscard]] SurfaceStats stats();

    /// Calls `use(store)` under the lock.
    template <class Use>
    auto with_store(Use use) {
        const std::scoped_lock lock(mutex_);
        return use(store_);
    }

private:
    static constexpr std::size_t kMostSpareBytes = std::size_t{32} << 20;

    /// What is known of a key besides its pixels: a size, or else a problem.
    struct Finding {
        PixelSize size;
        FileList files;
        std::shared_ptr<const ImageError> problem;
    };

    /// Work in progress, for which other threads wait.
    struct Flight {
        bool landed = false;
        std::vector<GameFile> changed_files;
        Resolved resolved;
        std::shared_ptr<const ImageError> problem;
    };

    Resolved fly(std::string_view key, SurfaceUse use, OpTrace* trace, std::unique_lock<std::mutex>& lock);
    Resolved load(std::string_view key, OpTrace* trace);
    Resolved run(std::string_view key, SurfaceUse use, OpTrace* trace);
    std::vector<Resolved> resolve_operands(const Op& op, SurfaceUse use, OpTrace* trace);
    Finding measure(std::string_view key);
    Finding measure_anew(std::string_view key);
    [[nodiscard]] FileList files_behind_failure(std::string_view key) const;

    WorkerPool& workers_;
    OpContext context_;
    PictureSources sources_;

    std::mutex mutex_;  // Guards all below.
    std::condition_variable flight_landed_;
    SurfaceStore store_;
    StringMap<std::shared_ptr<Flight>> flights_;
    LruCache<Finding> headers_;
    LruCache<Finding> failures_;
    std::uint64_t file_changes_ = 0;
    SurfaceStats counts_;
};

}  // namespace emaki
