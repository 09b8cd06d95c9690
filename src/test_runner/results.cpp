#include "test_runner/results.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

namespace emaki {
namespace {

using Outcome = TestResult::Outcome;

constexpr std::array<std::string_view, 5> kOutcomeNames{"passed", "failed", "xfailed", "xpassed", "skipped"};

std::ptrdiff_t count_of(const std::vector<TestResult>& results, Outcome outcome) {
    return std::ranges::count(results, outcome, &TestResult::outcome);
}

/// XML has no way to write most control characters.
std::string xml_text(std::string_view text) {
    std::string escaped;
    for (const char byte : text) {
        if (std::string_view("<>&\"\n").find(byte) != std::string_view::npos) {
            escaped += fmt::format("&#{};", static_cast<int>(byte));
        } else {
            escaped += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
        }
    }
    return escaped;
}

}  // namespace

void to_json(Json& json, const TestResult& result) {
    json = {{"name", result.name},
            {"description", result.description},
            {"file", result.where.file},
            {"line", result.where.line},
            {"result", kOutcomeNames.at(static_cast<std::size_t>(result.outcome))},
            {"seconds", result.seconds}};
    if (result.failure) json["failure"] = *result.failure;
}

void from_json(const Json& json, TestResult& result) {
    const auto* const named = std::ranges::find(kOutcomeNames, json.at("result").get<std::string>());
    result = {.name = json.at("name").get<std::string>(),
              .description = json.at("description").get<std::string>(),
              .where = {json.at("file").get<std::string>(), json.at("line").get<int>()},
              .outcome = static_cast<Outcome>(named - kOutcomeNames.begin()),
              .seconds = json.at("seconds").get<double>()};
    if (json.contains("failure")) result.failure = json.at("failure").get<Diagnostic>();
}

std::string result_line(const TestResult& result) {
    constexpr std::array<std::string_view, 5> kMarks{"ok", "FAIL", "xfail", "XPASS", "skip"};
    return fmt::format("{:4} {}{}{}\n", kMarks.at(static_cast<std::size_t>(result.outcome)), result.name,
                       result.description.empty() ? "" : ": ", result.description);
}

std::string summary_line(const std::vector<TestResult>& results) {
    std::string line =
        fmt::format("{} passed, {} failed", count_of(results, Outcome::passed), count_of(results, Outcome::failed));
    for (const Outcome outcome : {Outcome::xfailed, Outcome::xpassed, Outcome::skipped}) {
        if (const std::ptrdiff_t count = count_of(results, outcome); count > 0)
            line += fmt::format(", {} {}", count, kOutcomeNames.at(static_cast<std::size_t>(outcome)));
    }
    return line + '\n';
}

std::string results_as_json(const std::vector<TestResult>& results) {
    Json whole;
    for (std::size_t index = 0; index < kOutcomeNames.size(); ++index)
        whole[std::string(kOutcomeNames[index])] = count_of(results, static_cast<Outcome>(index));
    whole["tests"] = results;
    whole["findings"] = Json::array();
    for (const TestResult& result : results) {
        if (result.is_fault() && result.failure) whole["findings"].push_back(*result.failure);
    }
    return json_text(whole);
}

std::string results_as_junit(const std::vector<TestResult>& results, std::string_view game) {
    std::string cases;
    double seconds = 0;
    for (const TestResult& result : results) {
        seconds += result.seconds;
        cases += fmt::format(R"(    <testcase name="{}" classname="{}" file="{}" line="{}" time="{:.3f}">)",
                             xml_text(result.name), xml_text(game), xml_text(result.where.file), result.where.line,
                             result.seconds);
        if (result.is_fault() && result.failure) {
            const std::string report = finding_text(*result.failure);
            cases += fmt::format(R"(<failure type="{}" message="{}">{}</failure>)", result.failure->code,
                                 xml_text(report.substr(0, report.find('\n'))), xml_text(report));
        } else if (result.outcome != Outcome::passed) {
            cases += result.outcome == Outcome::xfailed ? R"(<skipped message="failed as expected"/>)" : "<skipped/>";
        }
        cases += "</testcase>\n";
    }
    const std::string counts =
        fmt::format(R"(name="{}" tests="{}" failures="{}" errors="0" skipped="{}" time="{:.3f}")", xml_text(game),
                    results.size(), std::ranges::count_if(results, &TestResult::is_fault),
                    count_of(results, Outcome::skipped) + count_of(results, Outcome::xfailed), seconds);
    return fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite {0}>\n{1}  "
        "</testsuite>\n</testsuites>\n",
        counts, cases);
}

}  // namespace emaki
