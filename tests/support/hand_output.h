#pragma once

#include "audio/output.h"

namespace emaki {

/// A sound card whose samples the test pulls by itself, from `kept`.
struct HandOutput final : AudioOutput {
    explicit HandOutput(Source& kept) : kept(kept) {}
    bool start(const Source& source) override {
        kept = source;
        return true;
    }
    Source& kept;
};

}  // namespace emaki
