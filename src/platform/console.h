#pragma once

#include <optional>
#include <string_view>

namespace emaki {

/// Takes standard output for itself: while it lives, what anything else prints there goes to standard error.
class ReservedOutput {
public:
    ReservedOutput();
    ReservedOutput(const ReservedOutput&) = delete;
    ReservedOutput& operator=(const ReservedOutput&) = delete;
    ~ReservedOutput();

    [[nodiscard]] bool is_terminal() const;
    /// Gives up quietly if nothing reads it any more.
    void write(std::string_view text) const;

private:
    int descriptor_;
};

[[nodiscard]] bool standard_error_is_terminal();
/// None if it is no terminal, or does not know its width.
[[nodiscard]] std::optional<int> standard_error_columns();

}  // namespace emaki
