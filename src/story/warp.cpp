#include "story/warp.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <deque>

#include "base/nearest_name.h"
#include "embed/error_report.h"
#include "embed/placed.h"
#include "story/executor.h"
#include "story/ways_on.h"

namespace emaki {
namespace {

bool names_file(std::string_view given, std::string_view file) {
    const auto ends_in = [](std::string_view path, std::string_view tail) {
        return path == tail || (path.ends_with(tail) && path[path.size() - tail.size() - 1] == '/');
    };
    return ends_in(file, given) || ends_in(given, file);
}

const SourceFile& find_script(const Program& program, std::string_view given) {
    const SourceFile* best = nullptr;
    std::vector<std::string> known;
    const auto misfit = [&](const SourceFile& file) { return std::abs(std::ssize(file.name()) - std::ssize(given)); };
    for (const ParsedFile& file : program.files()) {
        if (file.from_engine) continue;
        known.push_back(file.source->name());
        if (names_file(given, known.back()) && (best == nullptr || misfit(*file.source) < misfit(*best)))
            best = file.source.get();
    }
    if (best == nullptr) throw GameError(fmt::format("there is no script '{}'.{}", given, suggestion(given, known)));
    return *best;
}

/// Ends with `target`. Empty if there is none.
std::vector<const Statement*> shortest_way(const Program& program, const Statement* from, const Statement& target) {
    if (from == nullptr) return {};
    std::vector<const Statement*> came_from(program.statements().size());
    came_from[from->index] = from;
    for (std::deque<const Statement*> ahead{from}; !ahead.empty(); ahead.pop_front()) {
        for (const Statement* next : ways_on(*ahead.front())) {
            if (next == nullptr || came_from[next->index] != nullptr) continue;
            came_from[next->index] = ahead.front();
            ahead.push_back(next);
        }
    }
    if (came_from[target.index] == nullptr) return {};
    std::vector<const Statement*> way{&target};
    while (way.back() != from) way.push_back(came_from[way.back()->index]);
    std::ranges::reverse(way);
    return way;
}

bool sets_the_stage(const Statement& statement) {
    if (const auto* screen = statement.as<ShowScreenStatement>())
        return screen->verb != ShowScreenStatement::Verb::call;
    if (const auto* sound = statement.as<AudioStatement>())
        return sound->channel != "sound" && sound->channel != "audio";
    return statement.is<ShowStatement>() || statement.is<LayerStatement>();
}

}  // namespace

const Statement& find_warp_target(const Program& program, std::string_view place) {
    const std::size_t colon = place.rfind(':');
    if (colon == std::string_view::npos) {
        if (const Statement* label = program.find_label(place)) return *label;
        std::vector<std::string> known;
        for (const auto& entry : program.labels()) known.push_back(entry.first);
        throw GameError(fmt::format("there is no label '{}'.{}", place, suggestion(place, known)));
    }
    const SourceFile& file = find_script(program, place.substr(0, colon));
    int line = 0;
    const char* end = place.data() + place.size();
    if (std::from_chars(place.data() + colon + 1, end, line).ptr != end || line < 1)
        throw GameError(fmt::format("'{}' is not a line's number", place.substr(colon + 1)));
    const Statement* found = nullptr;
    for (const Statement* statement : program.statements()) {
        const bool in_story = statement->label != nullptr && statement->as<InitStatement>() == nullptr &&
                              statement->as<TestCaseStatement>() == nullptr;
        if (in_story && statement->place.file == &file && statement->place.line <= line &&
            (found == nullptr || statement->place.line > found->place.line))
            found = statement;
    }
    if (found == nullptr) throw GameError(fmt::format("{} has no story at or before line {}", file.name(), line));
    return *found;
}

SnapshotPtr warp_to(Story& story, const StoryServices& services, const Statement& target) {
    const Program& program = story.program();
    std::vector<const Statement*> way = shortest_way(program, program.find_label("start"), target);
    if (way.empty()) way = shortest_way(program, target.label, target);
    CallStack calls;
    for (std::size_t index = 0; index + 1 < way.size(); ++index) {
        const Statement& statement = *way[index];
        if (statement.is<CallStatement>() && way[index + 1] != statement.next) calls.push(&statement, false);
        if (!sets_the_stage(statement)) continue;
        // It may need a variable that the Python on the way would have set.
        try {
            placed(statement.place, [&] { Executor(story).execute(statement); });
        } catch (const ScriptError& error) {
            services.stage.log.warn(error.diagnostic());
        } catch (const PythonError& error) {
            if (!error.is_failure()) throw;
            services.stage.log.warn(diagnose_error(services.python, error, statement.place));
        }
    }
    return story.snapshot_recorder().present(&target, calls);
}

}  // namespace emaki
