#include "explorer/explore_command.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <nlohmann/json.hpp>
#include <regex>

#include "explorer/explorer.h"
#include "explorer/report_page.h"
#include "platform/native_window.h"
#include "platform/scratch_folder.h"
#include "platform/utf8_path.h"
#include "report/terminal.h"
#include "session/session.h"
#include "story/loader.h"

namespace emaki {
namespace {

namespace fs = std::filesystem;
using explore::Ending;
using explore::Exploration;
using explore::Fault;

bool write_file(const fs::path& path, std::string_view text, std::ios::openmode mode = std::ios::trunc) {
    std::ofstream file(path, std::ios::binary | mode);
    if (file << text << std::flush) return true;
    fmt::print(stderr, "cannot write {}: {}\n", to_utf8(path), std::generic_category().message(errno));
    return false;
}

/// An earlier run's would look like this one's.
bool remove_routes(const fs::path& folder) {
    const std::regex route("(error|warning|ending)-[0-9]+\\.json");
    try {
        for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
            if (std::regex_match(to_utf8(entry.path().filename()), route)) fs::remove(entry.path());
        }
    } catch (const fs::filesystem_error& error) {
        fmt::print(stderr, "cannot replace {}: {}\n", to_utf8(error.path1()), error.code().message());
        return false;
    }
    return true;
}

bool write_routes(const fs::path& folder, const Exploration& exploration) {
    if (!remove_routes(folder)) return false;
    StringMap<int> counts;
    const auto write = [&](const std::string& sort, const Json& json) {
        return write_file(folder / fmt::format("{}-{}.json", sort, ++counts[sort]), json_text(json));
    };
    return std::ranges::all_of(exploration.endings, [&](const Ending& one) { return write("ending", json_of(one)); }) &&
           std::ranges::all_of(exploration.faults, [&](const Fault& one) {
               const Severity severity = one.finding.severity;
               return severity == Severity::note ||
                      write(severity == Severity::error ? "error" : "warning", json_of(one));
           });
}

int deliver(const Exploration& exploration, const ExploreOptions& options, const ReportOutput& output,
            const Folders& folders) {
    if (!options.share.empty())
        return write_file(options.share, json_text(explore::Assistants::share(exploration))) ? 0 : kFault;
    output.write(options.json ? json_text(json_of(exploration)) : text_of(exploration));
    if (!options.routes.empty() && !write_routes(options.routes, exploration)) return kWrongCall;
    if (!options.report.empty()) {
        const std::string style_sheet = read_file(folders.resources / "report.css");
        if (!write_file(options.report, report_page(exploration, to_utf8(folders.game.filename()), style_sheet)))
            return kWrongCall;
    }
    const auto is_note = [](const Fault& fault) { return fault.finding.severity == Severity::note; };
    return std::ranges::all_of(exploration.faults, is_note) ? 0 : kFault;
}

}  // namespace

int explore_game(const fs::path& folder, ExploreOptions options) {
    if (std::isnan(options.seconds)) {
        fmt::print(stderr, "--seconds needs a number\n");
        return kWrongCall;
    }
    // A place that cannot be written to is refused before the work. The game's folder becomes the working one.
    if (!options.routes.empty()) {
        options.routes = fs::absolute(options.routes);
        std::error_code error;
        if (fs::create_directories(options.routes, error); error) {
            fmt::print(stderr, "cannot make {}: {}\n", to_utf8(options.routes), error.message());
            return kWrongCall;
        }
    }
    if (!options.report.empty()) {
        options.report = fs::absolute(options.report);
        if (!write_file(options.report, "", std::ios::app)) return kWrongCall;
    }

    stay_off_screen();
    const Folders folders(folder);
    const ReportOutput output;
    // An assistant may be ended at any time, so it keeps nothing outside the folder that it is given.
    std::optional<ScratchFolder> scratch;
    if (options.share.empty()) scratch.emplace();
    const fs::path saves = scratch ? scratch->path() : fs::path(options.share).replace_extension();
    ManualClock clock;
    explore::WarningQueue warnings;
    std::optional<Platform> platform;
    std::optional<Session> session;
    std::optional<explore::ExplorerServices> services;
    // It holds snapshots, which must go before the session does.
    explore::Explorer explorer(clock, warnings,
                               {options.seconds, options.seed, !options.report.empty(),
                                scratch ? folders.game : fs::path(), options.language});
    try {
        platform.emplace(folders, clock, true, [&](const Diagnostic& warning) { warnings.add(warning); });
        session.emplace(*platform, explorer, nullptr);
        const explore::ExplorerServices& engine = services.emplace(explore::make_explorer_services(session->engine()));
        engine.story.on_init_mistake = [&](const ScriptError& error) { explorer.note_init_mistake(error); };
        session->limit_loops(std::clamp(options.seconds, 2.0, 10.0));
        session->keep_saves_in(saves);
        session->guarded(engine.explorer.auto_play.before_auto_play_init);
        session->initialise();
        // With `python early` they have been put off until now.
        refuse_mistakes(engine.story.program());
    } catch (const GameError& error) {
        explorer.note_init_mistake(error);
        return deliver(explorer.give_up(), options, output, folders);
    }
    Exploration exploration;
    session->guarded([&] {
        explorer.attach(*services);
        exploration = explorer.explore();
    });
    return deliver(exploration, options, output, folders);
}

}  // namespace emaki
