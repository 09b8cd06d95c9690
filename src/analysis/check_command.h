#pragma once

#include <filesystem>

#include "session/exit_status.h"

namespace emaki {

struct CheckOptions {
    std::filesystem::path saves;   ///< A folder of saves to try; empty for none.
    std::filesystem::path record;  ///< For the language server: a file for the JSON, which then lists the images too.
    bool json = false;
    bool all = false;    ///< Every note and count, however many there are.
    bool quick = false;  ///< Pictures are judged by their headers.
};

/// `emaki check`
int check_game(const std::filesystem::path& folder, const CheckOptions& options);

}  // namespace emaki
