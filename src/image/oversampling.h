#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace emaki {

class GameFiles;

/// The number after the last "@" that ends a file's stem or a folder's name, as in "ann@2.png" or "@2/ann.png"; else 1.
[[nodiscard]] float oversample_in(std::string_view key);

/// Picks "ann@2.png" in place of "ann.png" where the window has the pixels for it.
class AutomaticOversampling {
public:
    /// These two return whether `choose` may now answer otherwise. `scale` is in pixels for each canvas unit.
    bool set_window_scale(float scale);
    /// The highest factor that is looked for. Below 2, none is.
    bool set_limit(int limit);

    /// The key to draw, which for most is `key` itself. A variant also stands in, at any scale, for a missing file.
    [[nodiscard]] std::string choose(const GameFiles& files, std::string_view key) const;
    [[nodiscard]] std::vector<std::string> choose_each(const GameFiles& files, std::vector<std::string> keys) const;

private:
    int wanted_ = 1;
    int limit_ = 4;
};

}  // namespace emaki
