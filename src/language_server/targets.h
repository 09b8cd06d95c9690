#pragma once

#include "language_server/project.h"

namespace emaki::lsp {

/// One thing that a game names.
struct Target {
    Symbol symbol = 0;
    const PlacedPassage* passage = nullptr;  ///< Only a local has these two.
    std::uint32_t scope = 0;

    bool operator==(const Target&) const = default;
};

Target target_of(const Project& project, const Mention& mention);

/// Every mention of it, in the order of the documents. Adds to `targets` the other names that it has: a parameter is
/// also a keyword, and an imported function is also the module's.
std::vector<Mention> mentions_of(const Project& project, std::vector<Target>& targets);

/// The image that a mention of Kind::image, or of an attribute, stands for. Empty for any other.
ImageName image_name_of(const Project& project, const Mention& mention);

/// The sort of what a mention stands for, if the game or the engine defines it.
std::optional<Sort> sort_of(const Project& project, Symbol symbol);

}  // namespace emaki::lsp
