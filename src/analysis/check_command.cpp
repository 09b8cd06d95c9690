#include "analysis/check_command.h"

#include <fmt/core.h>

#include <algorithm>
#include <thread>

#include "analysis/reachability.h"
#include "analysis/report.h"
#include "analysis/saves.h"
#include "analysis/spoken_lines.h"
#include "analysis/statements.h"
#include "analysis/statistics.h"
#include "embed/python_hooks.h"
#include "platform/atomic_write.h"
#include "platform/native_window.h"
#include "platform/scratch_folder.h"
#include "report/terminal.h"
#include "session/null_input.h"
#include "session/session.h"
#include "story/loader.h"

namespace emaki {
namespace {

/// Makes findings of the engine's warnings, at the line that was running.
class WarningCollector {
public:
    explicit WarningCollector(std::vector<Diagnostic>& findings) : findings_(findings) {}

    void take(Diagnostic finding) {
        if (std::this_thread::get_id() != main_thread_) return;
        if (finding.code != codes::kNoEffect) {
            finding = as_finding(std::move(finding), "unsupported");
            finding.severity = Severity::warning;
        }
        if (const Place place = running_line(); finding.where().file.empty() && place.file != nullptr)
            finding.range = place.range();
        findings_.push_back(std::move(finding));
    }

    const Session* session = nullptr;
    const Inspection* inspection = nullptr;

private:
    [[nodiscard]] Place running_line() const {
        if (inspection != nullptr && inspection->here.file != nullptr) return inspection->here;
        return session != nullptr ? session->running_line() : Place();
    }

    std::vector<Diagnostic>& findings_;
    std::thread::id main_thread_ = std::this_thread::get_id();
};

/// Returns whether there were any.
bool report_syntax(Inspection& inspection, std::vector<Diagnostic>& findings) {
    const Program& program = inspection.engine.story.program();
    const std::vector<const ScriptError*> mistakes = mistakes_of(program);
    for (const ScriptError* mistake : mistakes) {
        findings.push_back(as_finding(mistake->diagnostic(), "syntax"));
        for (const ParsedFile& file : program.files()) {
            if (file.source->name() != mistake->where().file) continue;
            // A line of dialogue defines nothing.
            const std::string_view line = file.source->line(mistake->where().line);
            each_word(line.substr(0, line.find('"')), [&](std::string_view word) { inspection.spoiled.emplace(word); });
        }
    }
    return !mistakes.empty();
}

/// The game's own modules may name labels too.
void read_modules(Inspection& inspection) {
    const GameFiles& files = inspection.engine.stage.files;
    for (const std::string& name : files.list()) {
        const auto file = name.ends_with(".py") && !name.ends_with("_ren.py") ? files.find(name) : std::nullopt;
        if (!file) continue;
        inspection.attempt({}, "undecodable_file", [&] {
            each_word(file->read(max_script_bytes), [&](std::string_view word) { inspection.mentioned.emplace(word); });
        });
    }
}

void list_images(const ImageTable& table, std::map<std::string, std::string>& keys) {
    for (const std::string& name : table.names()) {
        const Value& image = *table.find(name);
        const Description* made = image.description();
        keys[name] =
            made != nullptr && made->kind == NodeKind::kPicture ? made->settings[Prop::picture].text() : image.text();
    }
}

void inspect(const Folders& folders, const CheckOptions& options, CheckReport& report) {
    std::vector<Diagnostic>& findings = report.findings;
    Progress progress;
    progress.show("reading the scripts");
    WarningCollector warnings(findings);
    const Log::Sink sink = [&](const Diagnostic& warning) { warnings.take(warning); };
    const ManualClock clock;
    std::optional<Platform> platform;
    try {
        platform.emplace(folders, clock, true, sink);
    } catch (const ScriptError& error) {
        findings.push_back(as_finding(error.diagnostic(), "syntax"));
        platform.emplace(folders, clock, false, sink);
    }
    const ScratchFolder scratch;
    const std::filesystem::path saves = options.saves.empty() ? "" : std::filesystem::absolute(options.saves);
    NullInput input_source;
    Session session(*platform, input_source, nullptr,
                    [&](const ScriptError& error) { findings.push_back(as_finding(error.diagnostic(), "init")); });
    warnings.session = &session;
    const Engine& engine = session.engine();
    session.keep_saves_in(scratch.path());
    Inspection inspection(engine, python_hooks<CheckHooks>(&engine.bridge), findings);
    warnings.inspection = &inspection;

    progress.show("running the init code");
    inspection.hooks.begin();
    inspection.attempt({}, "init", [&] { session.initialise(); });
    inspection.attempt({}, "init", [&] { engine.story.reset_game(); });
    inspection.hooks.end_init();
    const Program& program = engine.story.program();
    const bool has_gaps = report_syntax(inspection, findings);

    AssetChecker assets(inspection);
    check_statements(inspection, assets, progress);
    if (program.find_label("start") == nullptr) inspection.doubt(NameKind::label, "start", {});
    assets.finish(platform->workers, options.quick, progress);
    read_modules(inspection);
    inspection.settle();
    // A statement that could not be read may have been the way in.
    if (!has_gaps)
        std::ranges::move(find_unreachable(program, inspection.mentioned, inspection.computes_labels),
                          std::back_inserter(findings));
    if (!saves.empty()) report.saves = check_saves(inspection, saves, progress);
    for (const SaveStatus& status : report.saves) findings.push_back(status.finding);
    // A statement that could not be read may have been a voice.
    if (!has_gaps)
        inspection.attempt({}, "python", [&] { check_recordings(program, python_hooks<RecordingHooks>(), findings); });
    report.words = count_words(program);
    StringSet ignored_speakers;
    inspection.attempt({}, "python", [&] {
        for (const std::string& speaker : inspection.hooks.ignored_speakers()) ignored_speakers.insert(speaker);
    });
    report.languages = find_untranslated(program, ignored_speakers, findings);
    if (report.images) list_images(engine.stage.images, *report.images);
    warnings.session = nullptr;
    warnings.inspection = nullptr;
}

/// Init code fails on much that the scripts also show by being read, and reading says it better.
void drop_echoes(std::vector<Diagnostic>& findings) {
    StringSet told;
    const auto line_of = [](const Diagnostic& one) { return fmt::format("{}:{}", one.where().file, one.where().line); };
    const auto is_echo = [](const Diagnostic& one) { return one.code == "init" || one.code == "unknown_name"; };
    for (const Diagnostic& one : findings) {
        if (!is_echo(one) && one.severity == Severity::error) told.insert(line_of(one));
    }
    std::erase_if(findings, [&](const Diagnostic& one) {
        return one.code == "init" && one.where().line > 0 && told.contains(line_of(one));
    });
    told.clear();
    for (const Diagnostic& one : findings) {
        if (one.code == "init") told.insert(line_of(one));
    }
    std::erase_if(findings,
                  [&](const Diagnostic& one) { return one.code == "unknown_name" && told.contains(line_of(one)); });
}

/// What Emaki lacks is told once, at its first use.
void drop_repeated_gaps(std::vector<Diagnostic>& findings) {
    StringSet told;
    std::erase_if(findings,
                  [&](const Diagnostic& one) { return one.code == "unsupported" && !told.insert(one.body()).second; });
}

}  // namespace

int check_game(const std::filesystem::path& folder, const CheckOptions& options) {
    stay_off_screen();
    const ReportOutput output;
    const Folders folders(folder);
    CheckReport report;
    if (!options.record.empty()) report.images.emplace();
    try {
        inspect(folders, options, report);
    } catch (const GameError& error) {
        report.findings.push_back(as_finding(error.diagnostic(), "unreadable_game"));
    }
    drop_echoes(report.findings);
    sort_findings(report.findings);
    drop_repeated_gaps(report.findings);
    if (report.images) return write_atomically(options.record, as_json(report), Durability::kCached) ? kFault : 0;
    output.write(options.json ? as_json(report) : as_text(report, options.all));
    return has_faults(report.findings) ? kFault : 0;
}

}  // namespace emaki
