#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scene/value.h"

namespace emaki {

/// Maps time from 0 to 1 onto progress. ATL, transitions and smooth changes share these.
using Warper = double (*)(double);

/// Null if no stock warper has that name.
Warper find_warper(std::string_view name);
std::vector<std::string> warper_names();

/// `warper` is None (linear), a stock warper's name or a function of the author's.
double warp(const Value& warper, double t);

}  // namespace emaki
