#include "report/findings.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <nlohmann/json.hpp>
#include <tuple>

namespace emaki {
namespace {

constexpr std::array<std::string_view, 3> kSeverityNames{"error", "warning", "note"};

/// Takes ":NUMBER" off the end. 0 if it is not there.
int take_number(std::string_view& place) {
    const std::size_t colon = place.rfind(':');
    if (colon == std::string_view::npos) return 0;
    int number = 0;
    const char* const end = place.data() + place.size();
    if (std::from_chars(place.data() + colon + 1, end, number).ptr != end || number <= 0) return 0;
    place = place.substr(0, colon);
    return number;
}

auto order_of(const Finding& finding) {
    const std::string_view message = finding.message;
    return std::tuple(std::string_view(finding.where.file), finding.where.line, finding.where.column,
                      message.substr(0, message.find('\n')));
}

}  // namespace

std::string Finding::text() const {
    const std::string mark =
        severity == Severity::error ? "" : fmt::format("{}: ", kSeverityNames.at(static_cast<std::size_t>(severity)));
    if (where.file.empty()) return mark + message;
    return fmt::format("{}:{}:{}: {}{}", where.file, std::max(where.line, 1), std::max(where.column, 1), mark, message);
}

Finding finding_from(std::string_view report, std::string kind, Finding::Severity severity) {
    const std::string_view first_line = report.substr(0, report.find('\n'));
    for (std::size_t end = first_line.find(": "); end != std::string_view::npos; end = first_line.find(": ", end + 1)) {
        std::string_view place = first_line.substr(0, end);
        const int last = take_number(place);
        if (last == 0) continue;
        const int line = take_number(place);
        return {{std::string(place), line == 0 ? last : line, line == 0 ? 0 : last},
                std::move(kind),
                std::string(report.substr(end + 2)),
                severity};
    }
    return {{}, std::move(kind), std::string(report), severity};
}

void sort_findings(std::vector<Finding>& findings) {
    std::ranges::stable_sort(findings, {}, order_of);
    const auto same = [](const Finding& a, const Finding& b) { return order_of(a) == order_of(b); };
    findings.erase(std::unique(findings.begin(), findings.end(), same), findings.end());
}

bool has_faults(const std::vector<Finding>& findings) {
    return std::ranges::any_of(findings, [](const Finding& one) { return one.severity != Finding::Severity::note; });
}

void to_json(Json& json, const Finding& finding) {
    const std::size_t end = finding.message.find('\n');
    json = {{"file", finding.where.file},
            {"line", finding.where.line},
            {"column", finding.where.line > 0 ? std::max(finding.where.column, 1) : 0},
            {"severity", kSeverityNames.at(static_cast<std::size_t>(finding.severity))},
            {"kind", finding.kind},
            {"message", finding.message.substr(0, end)}};
    if (end != std::string::npos) json["detail"] = finding.message.substr(end + 1);
}

void from_json(const Json& json, Finding& finding) {
    finding.where = {json.at("file").get<std::string>(), json.at("line").get<int>(), json.at("column").get<int>()};
    finding.kind = json.at("kind").get<std::string>();
    finding.message = json.at("message").get<std::string>();
    if (json.contains("detail")) finding.message += '\n' + json.at("detail").get<std::string>();
    const auto* const named = std::ranges::find(kSeverityNames, json.at("severity").get<std::string>());
    finding.severity = static_cast<Finding::Severity>(named - kSeverityNames.begin());
}

std::string json_text(const Json& json) { return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n'; }

}  // namespace emaki
