#include "image/surface_cache.h"

#include "image/prefetcher.h"
#include "image/resolver.h"

namespace emaki {
namespace {

struct Release {
    std::weak_ptr<Resolver> resolver;
    std::string key;
    SurfacePtr surface;

    void operator()(void*) const {
        if (const auto alive = resolver.lock()) {
            alive->with_store([&](SurfaceStore& store) { store.release(key, surface); });
        }
    }
};

}  // namespace

SurfaceCache::SurfaceCache(const GameFiles& files, WorkerPool& workers, std::size_t budget_bytes)
    : resolver_(std::make_shared<Resolver>(files, workers, budget_bytes)),
      prefetcher_(std::make_shared<Prefetcher>(*resolver_, workers)) {}

SurfaceCache::~SurfaceCache() { prefetcher_->close(); }

SurfacePtr SurfaceCache::resolve(std::string_view key) {
    return resolver_->resolve(key, SurfaceUse::kPlain, nullptr).surface;
}

SurfacePtr SurfaceCache::resolve(std::string_view key, OpTrace& trace) {
    return resolver_->resolve(key, SurfaceUse::kPlain, &trace).surface;
}

SurfacePtr SurfaceCache::find(std::string_view key) {
    return resolver_->with_store([&](SurfaceStore& store) {
        const Resolved* kept = store.find(key, SurfaceUse::kPlain);
        return kept == nullptr ? nullptr : kept->surface;
    });
}

SurfaceHold SurfaceCache::hold(std::string_view key) {
    SurfaceHold hold;
    // Another thread may evict or forget the surface between the two steps.
    for (bool held = false; !held;) {
        hold.surface_ = resolve(key);
        held = resolver_->with_store([&](SurfaceStore& store) {
            hold.fleeting_ = store.fleeting(key);
            return store.hold(key, hold.surface_);
        });
    }
    hold.release_ = std::shared_ptr<void>(nullptr, Release{resolver_, std::string(key), hold.surface_});
    return hold;
}

PixelSize SurfaceCache::size_of(std::string_view key) { return resolver_->size_of(key); }

std::vector<PictureFile> SurfaceCache::files_of(std::string_view key) const { return resolver_->files_of(key); }

void SurfaceCache::prefetch(std::string_view key, WorkPriority priority) {
    const bool ready =
        resolver_->with_store([&](SurfaceStore& store) { return store.find(key, SurfaceUse::kPrediction) != nullptr; });
    if (!ready && !resolver_->has_failed(key)) prefetcher_->request(key, priority);
}

void SurfaceCache::cancel_prefetches() {
    prefetcher_->cancel_all();
    resolver_->with_store([](SurfaceStore& store) { store.stop_sparing_predictions(); });
}

void SurfaceCache::cancel_prefetch(std::string_view key) {
    prefetcher_->cancel(key);
    resolver_->with_store([&](SurfaceStore& store) { store.stop_sparing_prediction(key); });
}

bool SurfaceCache::prefetching(std::string_view key) const { return prefetcher_->pending(key); }

bool SurfaceCache::prefetch_inline() { return prefetcher_->work_inline(); }

void SurfaceCache::on_prefetched(std::function<void(const std::string&)> listener) {
    prefetcher_->set_listener(std::move(listener));
}

void SurfaceCache::trim() {
    resolver_->with_store([](SurfaceStore& store) { store.trim(); });
}

void SurfaceCache::set_budget(std::size_t bytes) {
    resolver_->with_store([&](SurfaceStore& store) { store.set_budget(bytes); });
}

bool SurfaceCache::over_budget() const {
    return resolver_->with_store([](SurfaceStore& store) { return store.over_budget(); });
}

std::vector<std::string> SurfaceCache::forget_file(const GameFile& file, ForgetScope scope) {
    return resolver_->forget_file(file, scope);
}

std::string_view SurfaceCache::data(std::string_view key) const { return resolver_->data(key); }

std::string SurfaceCache::add_data(std::string bytes) { return resolver_->add_data(std::move(bytes)); }

SurfaceStats SurfaceCache::stats() const { return resolver_->stats(); }

}  // namespace emaki
