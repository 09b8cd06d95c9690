#pragma once

#include <mutex>

#include "bind/module.h"
#include "report/findings.h"

// What the explorer notices besides exceptions.
namespace emaki::explore {

/// Collects the engine's log. Any thread may add to it.
class WarningQueue {
public:
    void add(const Diagnostic& warning) {
        const std::scoped_lock lock(mutex_);
        warnings_.push_back(warning);
    }
    std::vector<Diagnostic> take() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(warnings_, {});
    }

private:
    std::mutex mutex_;
    std::vector<Diagnostic> warnings_;
};

/// A finding at the present statement if dialogue on screen runs out of its window, or off the canvas.
std::optional<Diagnostic> find_overflow(const Engine& engine);

/// From the engine's log. A warning with no place in a script gets that of the statement among `shows` whose picture it
/// is about, or else `where`.
Diagnostic finding_from_warning(const Engine& engine, Diagnostic warning, const Statement* where,
                                std::span<const Statement* const> shows);

/// The screen as it stands, as a small JPEG.
std::string make_thumbnail(const Engine& engine);

}  // namespace emaki::explore
