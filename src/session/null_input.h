#pragma once

#include "base/errors.h"
#include "interact/input_source.h"

namespace emaki {

/// Nobody is there to answer.
class NullInput final : public InputSource {
public:
    void wait(double /*deadline*/, bool /*settled*/, Inbox& /*inbox*/) override {
        throw GameError("this waits for the player before the game has started");
    }
    void hold(double /*time*/) override {}
};

}  // namespace emaki
