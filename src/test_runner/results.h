#pragma once

#include <optional>

#include "report/findings.h"

namespace emaki {

/// How one run of a test case went, or of a hook that failed.
struct TestResult {
    enum class Outcome : std::uint8_t { passed, failed, xfailed, xpassed, skipped };

    std::string name;  ///< With its suites and its parameters: "shop.buy[item='tea']".
    std::string description;
    SourceLocation where;
    Outcome outcome = Outcome::skipped;
    std::optional<Diagnostic> failure;
    double seconds = 0;  ///< Of real time.

    [[nodiscard]] bool is_fault() const { return outcome == Outcome::failed || outcome == Outcome::xpassed; }
};

void to_json(Json& json, const TestResult& result);
void from_json(const Json& json, TestResult& result);

/// "ok   NAME"
std::string result_line(const TestResult& result);
/// "3 passed, 1 failed"
std::string summary_line(const std::vector<TestResult>& results);
std::string results_as_json(const std::vector<TestResult>& results);
std::string results_as_junit(const std::vector<TestResult>& results, std::string_view game);

}  // namespace emaki
