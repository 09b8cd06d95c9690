#pragma once

#include <mutex>

#include "bind/module.h"
#include "report/findings.h"

// What the explorer notices besides exceptions.
namespace emaki::explore {

/// Collects the engine's log. Any thread may add to it.
class WarningQueue {
public:
    void add(std::string_view warning) {
        const std::scoped_lock lock(mutex_);
        warnings_.emplace_back(warning);
    }
    std::vector<std::string> take() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(warnings_, {});
    }

private:
    std::mutex mutex_;
    std::vector<std::string> warnings_;
};

/// A finding at the present statement if dialogue on screen runs out of its window, or off the canvas.
std::optional<Finding> find_overflow(const Engine& engine);

/// From a line of the engine's log. One that names no place gets that of the statement among `shows` whose picture it
/// is about, or else `where`.
Finding finding_from_warning(const Engine& engine, std::string_view warning, const Statement* where,
                             std::span<const Statement* const> shows);

/// The screen as it stands, as a small JPEG.
std::string make_thumbnail(const Engine& engine);

}  // namespace emaki::explore
