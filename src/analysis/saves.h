#pragma once

#include "analysis/inspection.h"
#include "report/terminal.h"

namespace emaki {

struct SaveStatus {
    std::string save;  ///< Its path inside the folder.
    /// "same", "edited", "nearest", "lost" or "unreadable".
    std::string match;
    SourceLocation resumes_at;
    Diagnostic finding;
};

/// Where each .save file under `folder` would resume in the scripts as they are now. It only reads them.
std::vector<SaveStatus> check_saves(Inspection& inspection, const std::filesystem::path& folder, Progress& progress);

}  // namespace emaki
