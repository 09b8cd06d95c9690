#pragma once

#include <chrono>

#include "language_server/project.h"
#include "platform/child_process.h"
#include "platform/scratch_folder.h"

namespace emaki::lsp {

/// Runs `emaki check` on what is saved, in another process, since that runs the game's init code.
class FullCheck {
public:
    using Problems = std::map<std::string, std::vector<Problem>>;

    explicit FullCheck(Project& project) : project_(project) {}

    /// In the place of one that is running. `live` is what is known already, and will not be told twice.
    void start(const Problems& live);
    /// Ends it, and forgets what it has found.
    void stop();
    [[nodiscard]] bool is_running() const { return child_ != nullptr; }
    /// Returns whether it has just ended. Throws GameError if it has failed, or has taken too long.
    bool poll();

    /// Adds its findings for a document, on the lines that have not been edited since.
    void add_findings(const Document& document, std::vector<Problem>& problems) const;

private:
    struct Run {
        StringMap<std::string> texts;  // Of the documents, as they were saved.
        Problems live;
        Problems found;
    };

    void take(const Json& report);

    Project& project_;
    std::optional<ScratchFolder> scratch_;
    std::unique_ptr<BackgroundProgram> child_;
    std::chrono::steady_clock::time_point deadline_;
    Run pending_;
    Run last_;
};

}  // namespace emaki::lsp
