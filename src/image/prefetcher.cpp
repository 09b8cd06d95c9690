#include "image/prefetcher.h"

#include <algorithm>

#include "image/resolver.h"
#include "platform/page.h"

namespace emaki {
namespace {

void try_resolving(Resolver& resolver, std::string_view key) {
    try {
        resolver.resolve(key, SurfaceUse::kPrediction, nullptr);
    } catch (const ImageError&) {
        return;  // The failure is cached, and is reported if the picture is ever drawn.
    }
}

bool request_files(const Resolver& resolver, std::string_view key) {
    bool has_all = true;
    for (const PictureFile& read : resolver.files_of(key)) has_all &= read.file.request();
    return has_all;
}

}  // namespace

void Prefetcher::request(std::string_view key, WorkPriority priority) {
    const std::scoped_lock lock(mutex_);
    const auto queued = queued_.find(key);
    if (closed_ || running_.contains(key) || (queued != queued_.end() && queued->second.priority <= priority)) return;
    queued_.insert_or_assign(std::string(key), Request{priority, ++tickets_});
    if (workers_.thread_count() == 0) return;
    workers_.submit(
        priority, [self = shared_from_this(), key = std::string(key), ticket = tickets_] { self->work(key, ticket); });
}

void Prefetcher::cancel(std::string_view key) {
    const std::scoped_lock lock(mutex_);
    if (const auto queued = queued_.find(key); queued != queued_.end()) queued_.erase(queued);
}

void Prefetcher::cancel_all() {
    const std::scoped_lock lock(mutex_);
    queued_.clear();
}

bool Prefetcher::pending(std::string_view key) const {
    const std::scoped_lock lock(mutex_);
    return queued_.contains(key) || running_.contains(key);
}

bool Prefetcher::work_inline() {
    if (workers_.thread_count() > 0) return false;
    std::unique_lock lock(mutex_);
    std::vector<std::pair<std::string, Request>> waiting(queued_.begin(), queued_.end());
    lock.unlock();
    std::ranges::sort(waiting, {},
                      [](const auto& entry) { return std::pair(entry.second.priority, entry.second.ticket); });
    // All the downloads start, and the game does not wait for any.
    if (is_in_page()) std::erase_if(waiting, [&](const auto& entry) { return !request_files(resolver_, entry.first); });
    if (waiting.empty()) return false;
    const auto& [key, request] = waiting.front();
    work(key, request.ticket);
    return true;
}

void Prefetcher::set_listener(Listener listener) {
    const std::scoped_lock lock(listener_mutex_);
    listener_ = std::move(listener);
}

void Prefetcher::close() {
    std::unique_lock lock(mutex_);
    closed_ = true;
    queued_.clear();
    job_ended_.wait(lock, [this] { return jobs_in_progress_ == 0; });
}

void Prefetcher::work(const std::string& key, std::uint64_t ticket) {
    std::unique_lock lock(mutex_);
    const auto queued = queued_.find(key);
    if (queued == queued_.end() || queued->second.ticket != ticket) return;
    queued_.erase(queued);
    running_.insert(key);
    ++jobs_in_progress_;
    lock.unlock();

    try_resolving(resolver_, key);

    lock.lock();
    running_.erase(key);
    lock.unlock();
    {
        const std::scoped_lock listening(listener_mutex_);
        if (listener_) listener_(key);
    }
    lock.lock();
    --jobs_in_progress_;
    job_ended_.notify_all();
}

}  // namespace emaki
