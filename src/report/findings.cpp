#include "report/findings.h"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <tuple>

namespace emaki {
namespace {

auto order_of(const Diagnostic& finding) {
    const std::string_view message = finding.message;
    return std::tuple(std::string_view(finding.where().file), finding.where().line, finding.where().column,
                      message.substr(0, message.find('\n')));
}

}  // namespace

Diagnostic as_finding(Diagnostic error, std::string code) {
    error.code = std::move(code);
    if (error.where().line <= 0) error.range = {};
    return error;
}

std::string finding_text(const Diagnostic& finding) {
    const SourceLocation& place = finding.where();
    const std::string mark =
        finding.severity == Severity::error ? "" : fmt::format("{}: ", severity_name(finding.severity));
    if (place.file.empty()) return mark + finding.body();
    return fmt::format("{}:{}:{}: {}{}", place.file, std::max(place.line, 1), std::max(place.column, 1), mark,
                       finding.body());
}

void sort_findings(std::vector<Diagnostic>& findings) {
    std::ranges::stable_sort(findings, {}, order_of);
    const auto same = [](const Diagnostic& a, const Diagnostic& b) { return order_of(a) == order_of(b); };
    findings.erase(std::unique(findings.begin(), findings.end(), same), findings.end());
}

bool has_faults(const std::vector<Diagnostic>& findings) {
    return std::ranges::any_of(findings, [](const Diagnostic& one) { return one.severity != Severity::note; });
}

void to_json(Json& json, const Diagnostic& finding) {
    const std::string body = finding.body();
    const std::size_t end = body.find('\n');
    json = {{"file", finding.where().file},
            {"line", finding.where().line},
            {"column", finding.where().line > 0 ? std::max(finding.where().column, 1) : 0},
            {"severity", severity_name(finding.severity)},
            {"kind", finding.code},
            {"message", body.substr(0, end)}};
    if (end != std::string::npos) json["detail"] = body.substr(end + 1);
}

void from_json(const Json& json, Diagnostic& finding) {
    finding.range =
        SourceLocation{json.at("file").get<std::string>(), json.at("line").get<int>(), json.at("column").get<int>()};
    finding.code = json.at("kind").get<std::string>();
    finding.message = json.at("message").get<std::string>();
    finding.detail = json.value("detail", "");
    finding.severity = severity_named(json.at("severity").get<std::string>());
}

std::string json_text(const Json& json) { return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n'; }

}  // namespace emaki
