#pragma once

#include "audio/output.h"

namespace emaki {

/// A sound card whose samples the test pulls by itself, from `kept`.
struct HandOutput final : AudioOutput {
    explicit HandOutput(Source& kept) : kept(kept) {}
    void start(const Source& source) override { kept = source; }
    [[nodiscard]] bool is_running() const override { return kept != nullptr; }
    Source& kept;
};

}  // namespace emaki
