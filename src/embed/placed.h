#pragma once

#include "base/errors.h"
#include "script/source.h"

namespace emaki {

/// Runs `work`, and gives `place` to a GameError that has none yet.
template <class Work>
decltype(auto) placed(const Place& place, Work&& work) {
    try {
        return work();
    } catch (const ScriptError&) {
        throw;
    } catch (const GameError& error) {
        Diagnostic diagnostic = place.diagnostic(error.what(), error.diagnostic().code);
        diagnostic.subject = error.diagnostic().subject;
        throw ScriptError(std::move(diagnostic));
    }
}

}  // namespace emaki
