#include "analysis/report.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

namespace emaki {
namespace {

/// Of each kind, unless all are asked for.
constexpr int kMostNotesShown = 100;
constexpr std::size_t kMostCountsShown = 20;

std::string counted(std::ptrdiff_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

Json counts_as_json(const std::vector<WordCount>& counts, const char* subject) {
    Json list = Json::array();
    for (const WordCount& count : counts)
        list.push_back({{subject, count.name}, {"lines", count.lines}, {"words", count.words}});
    return list;
}

std::string counts_as_text(const std::vector<WordCount>& counts, std::string_view subject, bool all) {
    std::string text = fmt::format("{:>9} {:>8}  {}\n", "words", "lines", subject);
    WordCount total{"in all"};
    const auto add_row = [&](const WordCount& row) {
        text += fmt::format("{:9} {:8}  {}\n", row.words, row.lines, row.name.empty() ? "(none)" : row.name);
    };
    for (std::size_t index = 0; index < counts.size(); ++index) {
        if (all || index < kMostCountsShown) add_row(counts[index]);
        total.words += counts[index].words;
        total.lines += counts[index].lines;
    }
    if (counts.size() > 1) add_row(total);
    return text;
}

}  // namespace

std::string as_json(const CheckReport& report) {
    Json whole{{"findings", Json::array()},
               {"notes", Json::array()},
               {"words", counts_as_json(report.words.speakers, "character")},
               {"words_by_file", counts_as_json(report.words.files, "file")},
               {"words_by_label", counts_as_json(report.words.labels, "label")},
               {"untranslated", Json::object()},
               {"to_review", Json::object()}};
    for (const Diagnostic& one : report.findings)
        whole[one.severity == Severity::note ? "notes" : "findings"].push_back(one);
    for (const LanguageCount& count : report.languages) {
        whole["untranslated"][count.language] = count.untranslated;
        whole["to_review"][count.language] = count.to_review;
    }
    for (const SaveStatus& status : report.saves) {
        whole["saves"].push_back({{"save", status.save},
                                  {"match", status.match},
                                  {"file", status.resumes_at.file},
                                  {"line", status.resumes_at.line}});
    }
    if (report.images) whole["images"] = *report.images;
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
    const auto add_counts = [&](const std::vector<WordCount>& counts, std::string_view subject) {
        text += (text.empty() ? "" : "\n") + counts_as_text(counts, subject, all);
    };
    // A single file or label has the words of all the characters.
    if (report.words.files.size() > 1) add_counts(report.words.files, "file");
    if (report.words.labels.size() > 1) add_counts(report.words.labels, "label");
    if (!report.words.speakers.empty()) add_counts(report.words.speakers, "character");
    for (const LanguageCount& count : report.languages) {
        text += fmt::format("{}: {}{}\n", count.language, counted(count.untranslated, "untranslated line"),
                            count.to_review > 0 ? fmt::format(", {} to review", count.to_review) : "");
    }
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
