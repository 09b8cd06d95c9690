#include "base/log.h"

#include <fmt/core.h>

namespace emaki {
namespace {

/// A game may word a new warning for every frame; forgetting the old ones keeps memory flat.
constexpr std::size_t kRememberedWarnings = 10'000;

}  // namespace

Log::Log()
    : sink_([](std::string_view message) { std::fputs(fmt::format("warning: {}\n", message).c_str(), stderr); }) {}

void Log::warn(std::string_view message) {
    const std::scoped_lock lock(mutex_);
    if (given_.contains(message)) return;
    if (given_.size() == kRememberedWarnings) given_.clear();
    given_.emplace(message);
    sink_(message);
}

}  // namespace emaki
