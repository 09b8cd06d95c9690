#include "audio/track_name.h"

#include <fast_float/fast_float.h>
#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "base/errors.h"
#include "base/nearest_name.h"

namespace emaki {
namespace {

[[noreturn]] void fail(std::string_view name, std::string_view problem) {
    throw GameError(fmt::format("in the audio name '{}', {}", name, problem));
}

double read_number(std::string_view name, std::string_view property, std::string_view text) {
    constexpr double kLargest = 1e9;  // Keeps counts of frames far from overflow.
    double number = 0;
    const auto parsed = fast_float::from_chars(text.data(), text.data() + text.size(), number);
    if (parsed.ec != std::errc() || parsed.ptr != text.data() + text.size() || !(number <= kLargest)) {
        fail(name, fmt::format("'{}' needs a number, not '{}'", property, text));
    }
    return std::max(number, 0.0);
}

}  // namespace

TrackName parse_track_name(std::string_view name) {
    if (!name.starts_with('<')) return {.file = std::string(name)};
    const std::size_t end = name.find('>');
    if (end == std::string_view::npos) fail(name, "the '<' has no '>'");
    TrackName track{.file = std::string(name.substr(end + 1))};
    track.file.erase(0, track.file.find_first_not_of(' '));
    std::istringstream words{std::string(name.substr(1, end - 1))};
    for (std::string property, value; words >> property;) {
        if (!(words >> value)) fail(name, fmt::format("'{}' needs a value", property));
        if (property == "from") {
            track.from = read_number(name, property, value);
        } else if (property == "to") {
            track.to = read_number(name, property, value);
        } else if (property == "loop") {
            track.loop = read_number(name, property, value);
        } else if (property == "silence") {
            track.silence = read_number(name, property, value);
        } else if (property == "volume") {
            track.volume = read_number(name, property, value);
        } else if (property == "sync") {
            track.sync_channel = value;
        } else {
            fail(name, fmt::format("'{}' is not a property.{}", property,
                                   suggestion(property, {"from", "to", "loop", "silence", "volume", "sync"})));
        }
    }
    return track;
}

}  // namespace emaki
