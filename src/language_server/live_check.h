#pragma once

#include "language_server/project.h"

namespace emaki::lsp {

/// The part of `emaki check` that needs no init code. Where that code might define a name, the name passes.
class LiveCheck {
public:
    explicit LiveCheck(Project& project) : project_(project) {}

    /// By the documents' names. The project must be up to date.
    std::map<std::string, std::vector<Problem>> run();
    /// Hints are kept from one keystroke to the next, since each reads every name.
    void forget_hints() { hints_.clear(); }

private:
    struct Verdict {
        bool is_sound = false;
        std::string name;
    };

    void check(const Expectation& expected, int line, std::vector<Problem>& problems);
    const Verdict& verdict_on(const Expectation& expected);
    bool exists(const Expectation& expected, std::string& name);
    [[nodiscard]] bool has_image(std::string& name, bool is_spoken) const;
    [[nodiscard]] bool has_style(std::string_view name) const;
    [[nodiscard]] bool is_excused(const Expectation& expected, std::string_view name) const;
    std::vector<std::string> known_names(NameKind kind, std::string_view name);
    void find_repeated_labels(std::map<std::string, std::vector<Problem>>& problems) const;

    Project& project_;
    std::map<std::pair<NameKind, std::string>, std::string> hints_;
    // For one run.
    std::unordered_map<std::uint64_t, Verdict> verdicts_;
    std::size_t new_hints_ = 0;
    StringSet excused_;
    StringSet sounds_;
};

/// The sounds that have a name in `audio` by their files, with those files.
StringMap<std::string> file_sounds(const Project& project);

}  // namespace emaki::lsp
