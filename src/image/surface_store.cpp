#include "image/surface_store.h"

#include <algorithm>

namespace emaki {
namespace {

constexpr std::size_t kMegabyte = 1 << 20;
/// With its key's copies, its list of files, and the texture that may be made of it.
constexpr std::size_t kEntryBytes = 1024;

}  // namespace

SurfaceStore::SurfaceStore(std::size_t budget_bytes)
    : budget_bytes_(budget_bytes), streams_(std::max(8 * kMegabyte, budget_bytes / 16)) {}

const Resolved* SurfaceStore::find(std::string_view key, SurfaceUse use) {
    Entry* entry = entries_.find(key);
    if (entry == nullptr) return nullptr;
    if (entry->value.frame != frame_) streamed_.erase(key);
    note_use(*entry, use);
    return &entry->value.resolved;
}

const Resolved* SurfaceStore::peek(std::string_view key) const {
    const Entry* entry = entries_.peek(key);
    return entry == nullptr ? nullptr : &entry->value.resolved;
}

void SurfaceStore::insert(std::string_view key, Resolved resolved, SurfaceUse use, bool is_op_result) {
    // A frame may run over the budget, but one deep tree of huge results must not exhaust the machine.
    evict_down_to(budget_bytes_ + std::min(SIZE_MAX - budget_bytes_, 256 * kMegabyte));
    if (Entry* old = entries_.peek(key)) erase(*old);
    const SurfacePtr surface = resolved.surface;
    const bool streams = is_op_result && (use == SurfaceUse::kPlain || use == SurfaceUse::kOperand) &&
                         streams_.note_result(key, resolved.family, surface->bytes());
    Entry& entry = entries_.insert(std::string(key), {std::move(resolved), frame_}, 3 * key.size() + kEntryBytes);
    if (buffer_users_[surface->buffer.get()]++ == 0) bytes_ += surface->buffer->bytes;
    if (streams) streamed_.insert(entry.key, &entry, 0);
    note_use(entry, use);
}

bool SurfaceStore::hold(std::string_view key, const SurfacePtr& surface) {
    Entry* entry = entries_.peek(key);
    if (entry == nullptr || entry->value.resolved.surface != surface) return false;
    entries_.hold(*entry);
    return true;
}

void SurfaceStore::release(std::string_view key, const SurfacePtr& surface) {
    released_since_trim_ = true;
    Entry* entry = entries_.peek(key);
    if (entry != nullptr && entry->value.resolved.surface == surface) entries_.release(*entry);
}

bool SurfaceStore::fleeting(std::string_view key) const { return streams_.flowing() && streamed_.peek(key) != nullptr; }

bool SurfaceStore::give_up(std::string_view key, const SurfacePtr& surface) {
    Entry* entry = entries_.peek(key);
    if (!fleeting(key) || entry->value.frame != frame_ || entry->value.resolved.surface != surface) return false;
    if (surface.use_count() != 2 || surface->buffer.use_count() != 1) return false;
    streams_.note_dropped(key);
    erase(*entry);
    return true;
}

void SurfaceStore::trim() {
    // A trim that follows only the dropping of holds belongs to the same frame as the last.
    if (used_since_trim_ || !released_since_trim_) {
        ++frame_;
        streams_.end_frame();
        spare_at_most(last_operands_, 0);
        while (auto* operand = operands_.oldest()) {
            if (!fleeting(operand->key)) spare(last_operands_, *operand->value);
            stop_sparing(operands_, operand->key);
        }
    }
    used_since_trim_ = released_since_trim_ = false;
    if (streams_.flowing()) drop_streamed();
    evict_down_to(budget_bytes_);
}

void SurfaceStore::forget(const GameFile& file, std::vector<std::string>& dropped) {
    std::vector<Entry*> stale;
    entries_.for_each([&](Entry& entry) {
        if (contains(entry.value.resolved.files, file)) stale.push_back(&entry);
    });
    for (Entry* entry : stale) {
        dropped.push_back(entry->key);
        erase(*entry);
    }
}

void SurfaceStore::note_use(Entry& entry, SurfaceUse use) {
    if (use == SurfaceUse::kPrediction) return spare(predictions_, entry);
    if (use == SurfaceUse::kPredictionOperand) return;
    used_since_trim_ = true;
    if (use == SurfaceUse::kOperand) spare(operands_, entry);
    stop_sparing(predictions_, entry.key);
}

void SurfaceStore::spare(Spared& spared, Entry& entry) {
    const std::size_t bytes = entry.value.resolved.surface->buffer->bytes + entry.bytes;
    if (spared.find(entry.key) != nullptr || bytes > budget_bytes_ / 2) return;
    entries_.hold(entry);
    spared.insert(entry.key, &entry, bytes);
    spare_at_most(spared, budget_bytes_ / 2);
}

void SurfaceStore::stop_sparing(Spared& spared, std::string_view key) {
    const auto* found = spared.peek(key);
    if (found == nullptr) return;
    entries_.release(*found->value);
    spared.erase(key);
}

void SurfaceStore::spare_at_most(Spared& spared, std::size_t bytes) {
    while (spared.bytes() > bytes) stop_sparing(spared, spared.oldest()->key);
}

void SurfaceStore::drop_streamed() {
    std::vector<Entry*> over;
    streamed_.for_each([&](const auto& streamed) {
        const Entry& entry = *streamed.value;
        if (entry.holds == 0 || frame_ - entry.value.frame > 8) over.push_back(streamed.value);
    });
    for (Entry* entry : over) {
        if (entry->holds > 0) {
            streamed_.erase(entry->key);  // It has stayed on screen, so it is an ordinary picture.
        } else {
            streams_.note_dropped(entry->key);
            erase(*entry);
        }
    }
}

bool SurfaceStore::exceeds(std::size_t bytes) const {
    return bytes_ > bytes || entries_.bytes() > std::max(kMegabyte, bytes / 4);
}

void SurfaceStore::evict_down_to(std::size_t bytes) {
    while (exceeds(bytes)) {
        Entry* oldest = entries_.oldest();
        if (oldest == nullptr) return;
        erase(*oldest);
        ++evictions_;
    }
}

void SurfaceStore::erase(Entry& entry) {
    for (Spared* list : {&operands_, &last_operands_, &predictions_, &streamed_}) list->erase(entry.key);
    const auto users = buffer_users_.find(entry.value.resolved.surface->buffer.get());
    if (--users->second == 0) {
        bytes_ -= users->first->bytes;
        buffer_users_.erase(users);
    }
    entries_.erase(entry.key);
}

}  // namespace emaki
