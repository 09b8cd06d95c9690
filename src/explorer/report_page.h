#pragma once

#include "explorer/exploration.h"

namespace emaki::explore {

/// One HTML page that needs no other file, and runs no script. Without Graphviz it has all but the graph, and a line
/// on standard error says so.
std::string report_page(const Exploration& exploration, std::string_view title, std::string_view style_sheet);

}  // namespace emaki::explore
