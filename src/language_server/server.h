#pragma once

#include <filesystem>

#include "bind/module.h"

namespace emaki::lsp {

/// `emaki lsp`. `engine` has run the init code of a game that has none of its own. Returns the exit status.
int serve(const Engine& engine, const std::filesystem::path& resources);

}  // namespace emaki::lsp
