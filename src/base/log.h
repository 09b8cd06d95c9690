#pragma once

#include <functional>
#include <mutex>
#include <string_view>

#include "base/string_map.h"

namespace emaki {

/// Warnings for the game's author. Any thread may write.
class Log {
public:
    using Sink = std::function<void(std::string_view)>;

    /// Writes to standard error.
    Log();
    explicit Log(Sink sink) : sink_(std::move(sink)) {}

    /// A warning that was given before is not repeated: most come from code that runs every frame.
    void warn(std::string_view message);

private:
    std::mutex mutex_;
    Sink sink_;
    StringSet given_;
};

}  // namespace emaki
