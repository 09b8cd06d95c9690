#pragma once

#include <functional>
#include <string>

namespace emaki {

class Display;

/// Shows an error in the window until the player closes it. It needs neither Python nor the game's fonts.
/// `is_mended` is asked after each event. Returns whether that ended it.
bool show_notice(Display& display, const std::string& heading, const std::string& text,
                 const std::function<bool()>& is_mended = {});

}  // namespace emaki
