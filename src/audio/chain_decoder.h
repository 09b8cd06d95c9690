#pragma once

#include <functional>
#include <vector>

#include "audio/decoder.h"

namespace emaki {

/// Throws GameError. It may be called again, on any thread.
using DecoderOpener = std::function<std::unique_ptr<AudioDecoder>()>;

/// Plays sounds end to end as one, with one of them open at a time. If their rates differ, it has the mixing rate.
/// It ends before a link that cannot be opened, and throws GameError if that is the first.
[[nodiscard]] std::unique_ptr<AudioDecoder> open_chain(std::vector<DecoderOpener> links);

}  // namespace emaki
