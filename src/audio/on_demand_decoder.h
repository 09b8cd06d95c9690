#pragma once

#include "audio/chain_decoder.h"

namespace emaki {

/// Opens the sound once to learn its format, and then holds it open only from its first read to its end.
/// Throws GameError if it cannot be opened now.
[[nodiscard]] std::unique_ptr<AudioDecoder> open_on_demand(DecoderOpener open);

}  // namespace emaki
