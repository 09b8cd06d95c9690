#include "image/resolver.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "image/op.h"

namespace emaki {
namespace {

/// Runs one step that calls for no other key, and names `key` in its error.
template <class Step>
auto naming(std::string_view key, const Step& step) {
    const auto failure = [&](const GameError& cause) {
        constexpr std::size_t kLongestShown = 200;
        return ImageError(
            cause.reworded(fmt::format("cannot {} the picture '{:.{}}{}': {}", is_operation(key) ? "make" : "load", key,
                                       kLongestShown, key.size() > kLongestShown ? "..." : "", cause.what()),
                           codes::kBadFile, key.substr(0, kLongestShown)));
    };
    try {
        return step();
    } catch (const GameError& error) {
        throw failure(error);
    } catch (const std::bad_alloc&) {
        throw failure(GameError("there is not enough memory"));
    }
}

template <class Step>
SurfacePtr timed(std::string_view key, OpTrace* trace, const Step& step) {
    const auto start = std::chrono::steady_clock::now();
    SurfacePtr surface = std::make_shared<const Surface>(naming(key, step));
    if (trace != nullptr) {
        trace->milliseconds =
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
        trace->cached = false;
    }
    return surface;
}

template <class Finding>
void remember(LruCache<Finding>& findings, std::string_view key, const Finding& finding) {
    constexpr std::size_t kLimitBytes = 2 << 20;
    constexpr std::size_t kEntryBytes = 256;
    constexpr std::size_t kProblemBytes = 1024;
    findings.insert(std::string(key), finding, key.size() + (finding.problem ? kProblemBytes : 0) + kEntryBytes);
    while (findings.bytes() > kLimitBytes && findings.size() > 1) findings.erase(findings.oldest()->key);
}

template <class Finding, class Stale>
void forget_findings(LruCache<Finding>& findings, const Stale& stale, std::vector<std::string>& dropped) {
    const std::size_t first = dropped.size();
    findings.for_each([&](const auto& entry) {
        if (stale(entry.key, entry.value)) dropped.push_back(entry.key);
    });
    for (std::size_t i = first; i < dropped.size(); ++i) findings.erase(dropped[i]);
}

}  // namespace

Resolved Resolver::resolve(std::string_view key, SurfaceUse use, OpTrace* trace) {
    std::unique_lock lock(mutex_);
    Resolved resolved;
    if (trace != nullptr) *trace = {.cached = true};
    if (const Resolved* kept = store_.find(key, use)) {
        resolved = *kept;
        ++counts_.hits;
    } else if (const auto* failure = failures_.find(key)) {
        throw ImageError(*failure->value.problem);
    } else if (const auto found = flights_.find(key); found != flights_.end()) {
        const std::shared_ptr<Flight> flight = found->second;
        flight_landed_.wait(lock, [&] { return flight->landed; });
        if (!flight->resolved.surface) throw ImageError(*flight->problem);
        store_.find(key, use);
        resolved = flight->resolved;
    } else {
        resolved = fly(key, use, trace, lock);
    }
    if (trace != nullptr) {
        trace->label = is_operation(key) ? Op(key).label() : std::string(key);
        trace->size = resolved.surface->size();
    }
    return resolved;
}

Resolved Resolver::fly(std::string_view key, SurfaceUse use, OpTrace* trace, std::unique_lock<std::mutex>& lock) {
    const auto flight = std::make_shared<Flight>();
    flights_.emplace(key, flight);
    const bool operation = is_operation(key);
    Resolved& resolved = flight->resolved;
    // A file that changed meanwhile may have been read before the change, or halfway through it.
    do {
        flight->changed_files.clear();
        lock.unlock();
        try {
            resolved = operation ? run(key, use, trace) : load(key, trace);
        } catch (const ImageError& error) {
            flight->problem = std::make_shared<const ImageError>(error);
            resolved = {.files = files_behind_failure(key)};
        } catch (const std::exception& error) {
            flight->problem = std::make_shared<const ImageError>(error.what());
            resolved = {.files = files_behind_failure(key)};
        }
        lock.lock();
    } while (std::ranges::any_of(flight->changed_files, [&](auto& file) { return contains(resolved.files, file); }));

    flight->landed = true;
    flights_.erase(flights_.find(key));
    flight_landed_.notify_all();
    if (!resolved.surface) {
        remember(failures_, key, {{}, resolved.files, flight->problem});
        throw ImageError(*flight->problem);
    }
    ++(operation ? counts_.ops_run : counts_.decodes);
    if (!operation) remember(headers_, key, {resolved.surface->size(), resolved.files, {}});
    store_.insert(key, resolved, use, operation);
    return resolved;
}

Resolved Resolver::load(std::string_view key, OpTrace* trace) {
    Resolved resolved{.family = StringHash{}(key)};
    resolved.surface = timed(key, trace, [&] { return sources_.decode(key, context_.pool(), resolved.files); });
    return resolved;
}

Resolved Resolver::run(std::string_view key, SurfaceUse use, OpTrace* trace) {
    measure(key);  // Refuses a tree that is too large anywhere, before any of it is decoded.
    const Op op(key);
    Resolved resolved{.family = StringHash{}(op.name())};
    std::vector<Surface> operands;
    const bool predicted = use == SurfaceUse::kPrediction || use == SurfaceUse::kPredictionOperand;
    const std::vector<Resolved> inputs =
        resolve_operands(op, predicted ? SurfaceUse::kPredictionOperand : SurfaceUse::kOperand, trace);
    // A stream's chain of ops works in one buffer, which stays in the CPU's cache.
    const bool in_place = !inputs.empty() && with_store([&](SurfaceStore& store) {
        return store.give_up(op.operands().front(), inputs.front().surface);
    });
    for (const Resolved& operand : inputs) {
        operands.push_back(*operand.surface);
        resolved.files = joined(resolved.files, operand.files);
        resolved.family = resolved.family * 31 + operand.family;
    }
    const OpContext context = in_place ? context_.giving_up(operands.front()) : context_;
    resolved.surface = timed(key, trace, [&] { return op.run(context, operands); });
    return resolved;
}

std::vector<Resolved> Resolver::resolve_operands(const Op& op, SurfaceUse use, OpTrace* trace) {
    const std::vector<std::string>& keys = op.operands();
    std::vector<Resolved> operands(keys.size());
    if (trace != nullptr) trace->operands.resize(keys.size());
    const auto missing = with_store([&](SurfaceStore& store) {
        return std::ranges::count_if(keys, [&](const std::string& key) { return store.peek(key) == nullptr; });
    });
    // The layers of a sprite are decoded side by side. A trace keeps to one at a time, so that its times add up.
    const auto count = static_cast<int>(keys.size());
    workers_.parallel_for(count, missing > 1 && trace == nullptr ? 1 : count + 1, [&](int begin, int end) {
        for (int i = begin; i < end; ++i) {
            operands[i] = resolve(keys[i], use, trace == nullptr ? nullptr : &trace->operands[i]);
        }
    });
    return operands;
}

Resolver::Finding Resolver::measure(std::string_view key) {
    std::unique_lock lock(mutex_);
    if (const Resolved* kept = store_.peek(key)) return {kept->surface->size(), kept->files, {}};
    Finding finding;
    if (const auto* known = headers_.find(key)) {
        finding = known->value;
    } else {
        const std::uint64_t file_changes = file_changes_;
        lock.unlock();
        finding = measure_anew(key);
        lock.lock();
        if (file_changes == file_changes_) remember(headers_, key, finding);
    }
    if (finding.problem) throw ImageError(*finding.problem);
    return finding;
}

Resolver::Finding Resolver::measure_anew(std::string_view key) {
    Finding finding;
    try {
        if (is_operation(key)) {
            const Op op = naming(key, [&] { return Op(key); });
            std::vector<PixelSize> sizes;
            for (const std::string& operand : op.operands()) {
                const Finding measured = measure(operand);
                sizes.push_back(measured.size);
                finding.files = joined(finding.files, measured.files);
            }
            finding.size = naming(key, [&] { return op.measure(sizes); });
        } else {
            finding.size = naming(key, [&] { return sources_.measure(key, finding.files); });
        }
    } catch (const ImageError& error) {
        finding = {{}, files_behind_failure(key), std::make_shared<const ImageError>(error)};
    }
    return finding;
}

FileList Resolver::files_behind_failure(std::string_view key) const {
    std::vector<GameFile> files;
    for (PictureFile& read : sources_.files_of(key)) files.push_back(std::move(read.file));
    return std::make_shared<const std::vector<GameFile>>(std::move(files));
}

bool Resolver::has_failed(std::string_view key) {
    const std::scoped_lock lock(mutex_);
    return failures_.peek(key) != nullptr;
}

std::vector<std::string> Resolver::forget_file(const GameFile& file, ForgetScope scope) {
    const auto stale = [&](const std::string& key, const Finding& finding) {
        if (!finding.problem) return scope == ForgetScope::kEverything && contains(finding.files, file);
        // A missing file may have come under another spelling than was expected.
        return contains(finding.files, file) || contains(files_behind_failure(key), file);
    };
    std::vector<std::string> dropped;
    const std::scoped_lock lock(mutex_);
    ++file_changes_;
    for (const auto& [key, flight] : flights_) flight->changed_files.push_back(file);
    if (scope == ForgetScope::kEverything) store_.forget(file, dropped);
    forget_findings(headers_, stale, dropped);
    forget_findings(failures_, stale, dropped);
    std::ranges::sort(dropped);
    dropped.erase(std::unique(dropped.begin(), dropped.end()), dropped.end());
    return dropped;
}

std::string Resolver::add_data(std::string bytes) {
    std::string key = sources_.add_data(std::move(bytes));
    // A loaded save may have asked for the key before the script gave its bytes.
    const auto stale = [&](const std::string& known, const Finding& finding) {
        return finding.problem && known.find(key) != std::string::npos;
    };
    std::vector<std::string> dropped;
    const std::scoped_lock lock(mutex_);
    forget_findings(failures_, stale, dropped);
    forget_findings(headers_, stale, dropped);
    return key;
}

SurfaceStats Resolver::stats() {
    const std::scoped_lock lock(mutex_);
    return {counts_.decodes, counts_.ops_run, store_.bytes(), store_.budget_bytes(), counts_.hits, store_.evictions()};
}

}  // namespace emaki
