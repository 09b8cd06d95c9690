#pragma once

#include <functional>
#include <mutex>
#include <string_view>

#include "base/diagnostic.h"
#include "base/string_map.h"

namespace emaki {

/// Warnings for the game's author. Any thread may write.
class Log {
public:
    using Sink = std::function<void(const Diagnostic&)>;

    /// Writes to standard error.
    Log();
    explicit Log(Sink sink) : sink_(std::move(sink)) {}

    /// A warning that was given before is not repeated: most come from code that runs every frame.
    void warn(const Diagnostic& warning);
    /// A plain note, with no place.
    void warn(std::string_view message);

private:
    std::mutex mutex_;
    Sink sink_;
    StringSet given_;
};

}  // namespace emaki
