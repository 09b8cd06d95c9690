#include "base/log.h"

#include <fmt/core.h>

namespace emaki {
namespace {

/// A game may word a new warning for every frame; forgetting the old ones keeps memory flat.
constexpr std::size_t kRememberedWarnings = 10'000;

}  // namespace

Log::Log()
    : sink_([](const Diagnostic& warning) {
          std::fputs(fmt::format("warning: {}\n", warning.text()).c_str(), stderr);
      }) {}

void Log::warn(const Diagnostic& warning) {
    std::string text = warning.text();
    const std::scoped_lock lock(mutex_);
    if (given_.contains(text)) return;
    if (given_.size() == kRememberedWarnings) given_.clear();
    given_.insert(std::move(text));
    sink_(warning);
}

void Log::warn(std::string_view message) { warn(Diagnostic{{}, codes::kEngine, std::string(message), Severity::note}); }

}  // namespace emaki
