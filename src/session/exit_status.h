#pragma once

// Each command returns the program's exit status: 0 for success, or one of these.
namespace emaki {

inline constexpr int kFault = 1;  ///< In the game.
inline constexpr int kWrongCall = 2;

}  // namespace emaki
