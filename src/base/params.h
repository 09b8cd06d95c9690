#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace emaki {

class Log;

/// The settings of params.conf, one field a key. The defaults and their meanings are in resources/params.conf:
/// read that file first, then the game's.
struct Params {
    double max_size_surfaces_cache = 0;  ///< MB
    double max_size_textures_cache = 0;  ///< MB
    int count_preload_commands = 0;
    std::optional<int> max_fps;
    bool opengl_vsync = false;
    int scale_quality = 0;
    std::optional<std::string> window_title;
    std::optional<std::string> window_icon;
    std::optional<int> window_width;
    std::optional<int> window_height;
    std::optional<int> window_x;
    std::optional<int> window_y;
    bool window_fullscreen = false;
    std::optional<std::string> mouse_usual;
    std::optional<std::string> mouse_btn;
    std::optional<double> mouse_hide_time;  ///< seconds

    bool operator==(const Params&) const = default;
};

/// `base` with the keys that `text` sets. `None` unsets an optional field, and leaves any other as it is in `base`.
/// Throws ScriptError, naming `file_name`, for a bad line or value; an unknown key is a warning.
[[nodiscard]] Params read_params(std::string_view text, const std::string& file_name, Log& log,
                                 const Params& base = {});

}  // namespace emaki
