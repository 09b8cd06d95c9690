#include "test_runner/test_command.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <nlohmann/json.hpp>

#include "base/nearest_name.h"
#include "embed/python_hooks.h"
#include "platform/child_process.h"
#include "platform/native_window.h"
#include "platform/scratch_folder.h"
#include "platform/utf8_path.h"
#include "report/terminal.h"
#include "session/session.h"
#include "story/loader.h"
#include "test_runner/scripted_input.h"

namespace emaki {
namespace {

void play_job(const Folders& folders, const TestOptions& options, const std::function<void(const Json&)>& record) {
    stay_off_screen();
    ManualClock clock;
    Platform platform(folders, clock);
    platform.defers_translations = true;
    ScriptedInput input_source(record);
    Session session(platform, input_source, nullptr);
    const TestServices engine{session.engine(), python_hooks<TestingHooks>(&session.engine().bridge)};
    session.keep_saves_in(options.saves);
    session.guarded(engine.testing.begin_testing);
    session.initialise();

    StepRunner runner(engine, clock, {.output = options.screenshots, .overwrite = options.overwrite_screenshots},
                      folders.game);
    session.guarded([&] {
        TestPlan plan =
            plan_tests(engine.python, test_units(engine.story.program()), options.unit, options.variant, options.name);
        record(plan.variants);
        input_source.begin(engine, runner, std::move(plan));
    });
    while (input_source.has_work()) {
        std::optional<Diagnostic> failure;
        try {
            session.play();
        } catch (const GameError& error) {
            failure = as_finding(error.diagnostic(), "error");
        }
        input_source.note_end(failure);
    }
}

TestResult failure_of(const TestCase& root, Diagnostic failure) {
    return {root.name, "", root.place.location(), TestResult::Outcome::failed, std::move(failure)};
}

int record_job(const Folders& folders, const TestOptions& options) {
    std::ofstream stream(options.record, std::ios::binary);
    const auto record = [&](const Json& line) {
        stream << line.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n' << std::flush;
    };
    try {
        play_job(folders, options, record);
    } catch (const GameError& error) {
        record({{"error", as_finding(error.diagnostic(), "error")}});
    } catch (const std::exception& error) {
        record({{"error", Diagnostic{{}, "error", error.what()}}});
    }
    record(nullptr);
    return 0;
}

/// Adds the job's results, and returns how many variants its unit has.
std::size_t run_job(const Folders& folders, const TestOptions& job, const TestCase& root,
                    std::vector<TestResult>& results) {
    // Python starts once in a process, and no unit may see what another left.
    std::vector<std::string> arguments{to_utf8(program_file()),
                                       "test",
                                       "--record",
                                       to_utf8(job.record),
                                       "--unit",
                                       std::to_string(job.unit),
                                       "--variant",
                                       std::to_string(job.variant),
                                       "--saves",
                                       to_utf8(job.saves)};
    if (!job.screenshots.empty()) arguments.insert(arguments.end(), {"--screenshots", to_utf8(job.screenshots)});
    if (job.overwrite_screenshots) arguments.emplace_back("--overwrite-screenshots");
    arguments.insert(arguments.end(), {"--", to_utf8(folders.game)});
    if (!job.name.empty()) arguments.push_back(job.name);
    const int status = run_program(std::move(arguments));
    std::size_t variants = 1;
    bool finished = false;
    std::ifstream stream(job.record);
    for (std::string line; std::getline(stream, line);) {
        const Json entry = Json::parse(line, nullptr, false);
        if (entry.is_number()) variants = entry.get<std::size_t>();
        if (entry.is_object())
            results.push_back(entry.contains("error") ? failure_of(root, entry.at("error").get<Diagnostic>())
                                                      : entry.get<TestResult>());
        finished = entry.is_null();
    }
    if (status != 0 || !finished)
        results.push_back(
            failure_of(root, {root.place.location(), "crash", "the game's process ended in the middle of this test"}));
    return variants;
}

bool write_junit(const std::filesystem::path& path, std::string_view xml) {
    std::error_code ignored;
    std::filesystem::create_directories(std::filesystem::absolute(path).parent_path(), ignored);
    if ((std::ofstream(path, std::ios::binary) << xml << std::flush).good()) return true;
    fmt::print(stderr, "cannot write '{}'\n", to_utf8(path));
    return false;
}

std::shared_ptr<const Program> read_tests(const Folders& folders) {
    WorkerPool workers;
    return load_program(GameFiles(folders.scripts), folders.game, folders.resources, workers);
}

/// Returns why there was nothing to play, or "". `tell` is given each result as it comes.
std::string play_tests(const Folders& folders, const TestOptions& options, std::vector<TestResult>& results,
                       const std::function<void(const TestResult&)>& tell) {
    const std::shared_ptr<const Program> program = read_tests(folders);
    const std::vector<TestUnit> units = test_units(*program);
    std::vector<std::string> known;
    for (std::size_t unit = 0; unit < units.size(); ++unit) {
        const std::vector<std::string> names = test_names(units[unit]);
        known.insert(known.end(), names.begin(), names.end());
        if (!options.name.empty() && std::ranges::count(names, options.name) == 0) continue;
        for (std::size_t variant = 0, variants = 1; variant < variants; ++variant) {
            const ScratchFolder scratch;
            TestOptions job = options;
            job.record = scratch.path() / "results";
            job.unit = unit;
            job.variant = variant;
            if (job.saves.empty()) job.saves = scratch.path() / "saves";
            const auto told = std::ssize(results);
            variants = run_job(folders, job, *units[unit].root, results);
            std::for_each(results.begin() + told, results.end(), tell);
        }
    }
    if (!results.empty()) return {};
    if (options.name.empty() || units.empty()) return "the game has no testcase";
    return fmt::format("there is no testcase '{}'.{}", options.name, suggestion(options.name, known));
}

}  // namespace

int test_game(const std::filesystem::path& folder, TestOptions options) {
    for (std::filesystem::path* path : {&options.screenshots, &options.saves}) {
        if (!path->empty()) *path = std::filesystem::absolute(*path);
    }
    const Folders folders(folder);
    if (!options.record.empty()) return record_job(folders, options);
    std::optional<ReportOutput> json_output;
    if (options.json) json_output.emplace();
    const auto tell = [&](const TestResult& result) {
        if (options.json) return;
        if (result.is_fault() && result.failure) fmt::print(stderr, "{}\n", finding_text(*result.failure));
        fmt::print("{}", result_line(result));
        std::fflush(stdout);
    };
    std::vector<TestResult> results;
    try {
        if (const std::string problem = play_tests(folders, options, results, tell); !problem.empty()) {
            fmt::print(stderr, "{}\n", problem);
            return kWrongCall;
        }
    } catch (const GameError& error) {
        const Diagnostic failure = as_finding(error.diagnostic(), "error");
        tell(results.emplace_back(
            TestResult{"(reading the scripts)", "", failure.where(), TestResult::Outcome::failed, failure}));
    }
    json_output ? json_output->write(results_as_json(results)) : fmt::print("{}", summary_line(results));
    if (!options.junit.empty() &&
        !write_junit(options.junit, results_as_junit(results, to_utf8(folders.game.filename()))))
        return kWrongCall;
    return std::ranges::any_of(results, &TestResult::is_fault) ? kFault : 0;
}

}  // namespace emaki
