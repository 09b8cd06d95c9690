#include "image/oversampling.h"

#include <fast_float/fast_float.h>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "files/game_files.h"
#include "image/op_string.h"

namespace emaki {
namespace {

constexpr int kHighestFactor = 16;

bool is_translation(const GameFile& file) { return file.name().starts_with("tl/"); }

}  // namespace

float oversample_in(std::string_view key) {
    const std::size_t mark = key.rfind('@');
    if (mark == std::string_view::npos || is_op_string(key)) return 1;
    std::string_view rest = key.substr(mark + 1);
    rest = rest.substr(0, rest.find('?'));
    rest = rest.substr(0, std::min(rest.find_first_of("/\\"), rest.rfind('.')));
    float factor = 0;
    const char* end = rest.data() + rest.size();
    const auto parsed = fast_float::from_chars(rest.data(), end, factor, fast_float::chars_format::fixed);
    return parsed.ptr == end && std::isfinite(factor) && factor > 0 ? factor : 1;
}

bool AutomaticOversampling::set_window_scale(float scale) {
    int wanted = 1;
    while (wanted < scale && wanted < kHighestFactor) wanted *= 2;
    return std::exchange(wanted_, wanted) != wanted;
}

bool AutomaticOversampling::set_limit(int limit) {
    limit = std::clamp(limit, 1, kHighestFactor);
    return std::exchange(limit_, limit) != limit;
}

std::string AutomaticOversampling::choose(const GameFiles& files, std::string_view key) const {
    if (!files.has_at_signs() || is_op_string(key) || oversample_in(key) != 1) return std::string(key);
    const std::string_view name = key.substr(0, key.find('?'));
    const std::size_t dot = name.find_last_of("./\\");
    if (dot == std::string_view::npos || name[dot] != '.') return std::string(key);

    const std::optional<GameFile> plain = files.find(name, "images");
    const int best = std::min(wanted_, limit_);
    // Down from the best, and then, with no plain file to fall back on, up from it.
    for (int step = 0; step < (plain ? best : limit_) - 1; ++step) {
        const int factor = step < best - 1 ? best - step : step + 2;
        const std::string variant = fmt::format("{}@{}{}", name.substr(0, dot), factor, name.substr(dot));
        const std::optional<GameFile> found = files.find(variant, "images");
        // The right language matters more than sharpness.
        if (found && !(plain && is_translation(*plain) && !is_translation(*found))) {
            return variant + std::string(key.substr(name.size()));
        }
    }
    return std::string(key);
}

std::vector<std::string> AutomaticOversampling::choose_each(const GameFiles& files,
                                                            std::vector<std::string> keys) const {
    if (!files.has_at_signs()) return keys;
    for (std::string& key : keys) key = choose(files, key);
    return keys;
}

}  // namespace emaki
