#pragma once

#include <string>

namespace emaki {

class Display;

/// Shows an error in the window until the player closes it. It needs neither Python nor the game's fonts.
void show_notice(Display& display, const std::string& heading, const std::string& text);

}  // namespace emaki
