#pragma once

#include <span>

#include "script/program.h"

namespace emaki {

/// What must run again for an edit to take effect.
struct Redefinition {
    /// python/emaki/tools/reloading knows these by number.
    enum class Reach : std::uint8_t {
        kLooks,      ///< `statements`, none of which sets a variable.
        kVariables,  ///< `statements`.
        kInit,       ///< All init code.
        kLanguage,   ///< The same, on scripts that are all parsed anew.
    };

    Reach reach = Reach::kLooks;
    std::vector<const Statement*> statements;  ///< In init order.
    /// Screens whose own text differs, as against those that have only moved.
    std::vector<std::string> edited_screens;
    /// Images or transforms are among them.
    bool changes_pictures = false;
    std::vector<std::string> styles;  ///< Those to be made anew.
};

/// Compares the init code of the files in `old`, each a program of its own, with that of `fresh`, which are in
/// `program`. A definition runs again with those that name it. Init code that may depend on one makes all of it run.
Redefinition plan_redefinition(std::span<const Program* const> old, std::span<const SourceFile* const> fresh,
                               const Program& program, bool defers_styles);

}  // namespace emaki
