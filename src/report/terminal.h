#pragma once

#include <chrono>
#include <string_view>

#include "platform/console.h"

namespace emaki {

/// Keeps standard output for the command's own report: while it lives, what the game prints goes to standard error.
class ReportOutput {
public:
    /// On a terminal, control characters from a game's text are shown as '?'.
    void write(std::string_view text) const;

private:
    ReservedOutput output_;
};

/// One line on standard error that rewrites itself, if that is a terminal.
class Progress {
public:
    Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { clear(); }

    /// Whether there is a terminal, and the line is old enough to be worth wording again.
    [[nodiscard]] bool due() const;
    void show(std::string_view text);
    void clear();

private:
    bool on_terminal_;
    bool shown_ = false;
    std::chrono::steady_clock::time_point shown_at_;
};

}  // namespace emaki
