#include "analysis/report.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

namespace emaki {
namespace {

/// Of each kind, unless all are asked for.
constexpr int kMostNotesShown = 100;
constexpr std::size_t kMostSpeakersShown = 20;

std::string counted(std::ptrdiff_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace

std::string as_json(const CheckReport& report) {
    Json whole{{"findings", Json::array()},
               {"notes", Json::array()},
               {"words", Json::array()},
               {"untranslated", Json::object()}};
    for (const Diagnostic& one : report.findings)
        whole[one.severity == Severity::note ? "notes" : "findings"].push_back(one);
    for (const SpeakerCount& count : report.speakers)
        whole["words"].push_back({{"character", count.speaker}, {"lines", count.lines}, {"words", count.words}});
    for (const LanguageCount& count : report.languages) whole["untranslated"][count.language] = count.untranslated;
    for (const SaveStatus& status : report.saves) {
        whole["saves"].push_back({{"save", status.save},
                                  {"match", status.match},
                                  {"file", status.resumes_at.file},
                                  {"line", status.resumes_at.line}});
    }
    return json_text(whole);
}

std::string as_text(const CheckReport& report, bool all) {
    std::string text;
    std::map<std::string, int> notes;
    for (const Diagnostic& one : report.findings) {
        if (one.severity == Severity::note && (++notes[one.code] <= kMostNotesShown || all || one.code == "save"))
            text += finding_text(one) + '\n';
    }
    for (const auto& [kind, count] : notes) {
        if (count > kMostNotesShown && !all && kind != "save")
            text += fmt::format("... and {} more notes of the kind '{}': --all shows them\n", count - kMostNotesShown,
                                kind);
    }
    if (!report.speakers.empty())
        text += fmt::format("{}{:>9} {:>8}  character\n", text.empty() ? "" : "\n", "words", "lines");
    SpeakerCount total{"in all"};
    const auto add_row = [&](const SpeakerCount& row) {
        text += fmt::format("{:9} {:8}  {}\n", row.words, row.lines, row.speaker);
    };
    for (std::size_t index = 0; index < report.speakers.size(); ++index) {
        if (all || index < kMostSpeakersShown) add_row(report.speakers[index]);
        total.words += report.speakers[index].words;
        total.lines += report.speakers[index].lines;
    }
    if (report.speakers.size() > 1) add_row(total);
    for (const LanguageCount& count : report.languages)
        text += fmt::format("{}: {}\n", count.language, counted(count.untranslated, "untranslated line"));
    // What matters most comes last, where a terminal leaves it in sight.
    if (!text.empty()) text += '\n';
    for (const Diagnostic& one : report.findings) {
        if (one.severity != Severity::note) text += finding_text(one) + '\n';
    }
    const auto of = [&](Severity severity) {
        return std::ranges::count(report.findings, severity, &Diagnostic::severity);
    };
    return text + fmt::format("{}, {}, {}\n", counted(of(Severity::error), "error"),
                              counted(of(Severity::warning), "warning"), counted(of(Severity::note), "note"));
}

}  // namespace emaki
