#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace emaki {

/// The parts of a name such as "<from 5 to 15.5>waves.opus". Times are in seconds.
struct TrackName {
    std::string file;
    double from = 0;
    std::optional<double> to;
    std::optional<double> loop;
    std::optional<double> silence;
    double volume = 1;
    std::string sync_channel;
};

/// Throws GameError for a malformed prefix.
[[nodiscard]] TrackName parse_track_name(std::string_view name);

}  // namespace emaki
