#pragma once

#include <functional>
#include <memory>
#include <span>

#include "script/logical_line.h"

namespace emaki {

/// A creator-defined statement while its own parser reads it.
struct CustomSource {
    std::string_view name;
    std::shared_ptr<const SourceFile> file;
    const LogicalLine& line;
    std::size_t position = 0;   ///< In the line, after the name.
    std::string& global_label;  ///< What local labels belong to.
    /// Notes a mistake without giving the statement up.
    std::function<void(const ScriptError&)> report;
    /// Makes the lines one of the statement's blocks. Returns the name that leads into it, or "" if it is empty.
    std::function<std::string(const std::vector<LogicalLine>&)> add_block;
};

/// What its parser made of it.
struct CustomReading {
    std::shared_ptr<const void> parsed;
    std::string label;
    std::string post_label;
    bool at_init = false;
    bool has_init_phase = false;
    bool has_post_phase = false;
    bool translatable = false;
    int init_priority = 0;
};

/// Throws ScriptError.
using CustomReader = std::function<CustomReading(CustomSource&)>;

}  // namespace emaki
