#pragma once

#include "explorer/result_table.h"
#include "platform/child_process.h"
#include "platform/scratch_folder.h"

namespace emaki::explore {

/// Other explorers of the same game, each a process of its own, which take turns on a second core: one for each other
/// language, and then one that is quick to use force.
class Assistants {
public:
    Assistants(std::filesystem::path game, std::uint32_t seed, const std::vector<std::string>& languages);

    /// Starts the next if the last has ended. They share the `seconds` that are left.
    void keep_busy(double seconds, std::size_t at_once = 1);
    /// When the first explorer has finished. Without `wants_coverage`, only the languages are still played.
    void finish(const std::function<double()>& seconds_left, bool wants_coverage);
    /// Adds what they have found.
    void merge_into(Exploration& exploration, ResultTable& table, StoryMap& map, const Program& program) const;

    /// What an assistant hands over.
    static Json share(const Exploration& exploration);

private:
    struct Job {
        std::string language;  ///< Empty for the one that goes for coverage.
        std::filesystem::path result;
        std::unique_ptr<BackgroundProgram> process;
    };

    std::filesystem::path game_;
    std::uint32_t seed_;
    ScratchFolder folder_;
    std::vector<Job> jobs_;
    std::size_t started_ = 0;
};

}  // namespace emaki::explore
