#include "explorer/exploration.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace emaki::explore {
namespace {

Json place_of(const Statement& statement) {
    return {{"file", statement.place.file->name()}, {"line", statement.place.line}, {"label", label_of(statement)}};
}

std::string counted(std::size_t count, std::string_view thing) {
    return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

std::string_view reason_for(std::string_view stopped) {
    if (stopped == "exhausted") return "every state was played";
    if (stopped == "settled") return "more routes brought nothing new";
    return stopped == "time" ? "time ran out" : "the game did not start";
}

void add_caveats(Json& json, Caveats caveats) {
    if (caveats.past_error) json["past_error"] = true;
    if (caveats.forced) json["forced"] = true;
}

std::string route_line(const Route& route, Caveats caveats) {
    return fmt::format("  route{}{}: {}\n", caveats.past_error ? ", past an earlier error" : "",
                       caveats.forced ? ", by force, so a player may never meet this" : "", describe_route(route));
}

std::string gap_lines(std::vector<Gap> gaps, std::string_view heading) {
    constexpr std::size_t kMostShown = 10;
    std::ranges::stable_sort(gaps, std::greater(),
                             [](const Gap& gap) { return std::pair(gap.reachable, gap.statements); });
    std::string text;
    for (const Gap& gap : std::span(gaps).first(std::min(gaps.size(), kMostShown))) {
        text += fmt::format("{}: {} lines {}-{}, {}{}\n", heading, gap.first->place.file->name(), gap.first->place.line,
                            gap.last_line, counted(gap.statements, "statement"),
                            gap.reachable ? "" : " that nothing leads to");
    }
    if (gaps.size() > kMostShown)
        text += fmt::format("{}: {} more, which --json lists\n", heading, gaps.size() - kMostShown);
    return text;
}

}  // namespace

std::string label_of(const Statement& statement) {
    const Statement* label = statement.label;
    return label != nullptr ? label->as<LabelStatement>()->name : std::string();
}

std::vector<Gap> gaps_in(const StoryMap& map, bool forced) {
    std::vector<Gap> gaps;
    bool open = false;
    for (const Statement* statement : map.statements()) {
        const bool continues = std::exchange(open, forced ? map.is_forced(*statement) : !map.is_reached(*statement));
        if (!open) continue;
        if (!continues || gaps.back().first->place.file != statement->place.file ||
            gaps.back().reachable != map.is_reachable(*statement))
            gaps.push_back({.first = statement, .reachable = map.is_reachable(*statement)});
        gaps.back().last_line = statement->place.line;
        ++gaps.back().statements;
    }
    return gaps;
}

Json json_of(const Fault& fault) {
    Json json = fault.finding;
    add_caveats(json, fault.caveats);
    json["route"] = fault.route;
    return json;
}

Json json_of(const Ending& ending) {
    Json json = place_of(*ending.last);
    json.update({{"label", ending.label}, {"how", ending.how}});
    add_caveats(json, ending.caveats);
    json["route"] = ending.route;
    return json;
}

Json json_of(const Exploration& exploration) {
    const StoryMap* map = exploration.map;
    Json json = {{"statements", map != nullptr ? map->statements().size() : 0},
                 {"reachable", map != nullptr ? map->reachable() : 0},
                 {"reached", map != nullptr ? map->reached() : 0},
                 {"reached_by_force", map != nullptr ? map->forced() : 0},
                 {"languages", exploration.languages},
                 {"stopped", exploration.stopped},
                 {"seed", exploration.seed},
                 {"seconds", std::round(exploration.seconds * 100) / 100},
                 {"states", exploration.states},
                 {"runs", exploration.runs}};
    for (const char* list : {"endings", "errors", "warnings", "unreached", "forced"}) json[list] = Json::array();
    for (const Ending& ending : exploration.endings) json["endings"].push_back(json_of(ending));
    for (const Fault& fault : exploration.faults)
        json[fault.finding.severity == Severity::error ? "errors" : "warnings"].push_back(json_of(fault));
    for (const bool forced : {false, true}) {
        for (const Gap& gap : map != nullptr ? gaps_in(*map, forced) : std::vector<Gap>()) {
            Json entry = place_of(*gap.first);
            entry.update({{"last_line", gap.last_line}, {"statements", gap.statements}, {"reachable", gap.reachable}});
            json[forced ? "forced" : "unreached"].push_back(std::move(entry));
        }
    }
    return json;
}

std::string summary_of(const Exploration& exploration) {
    const auto count = [&](Severity severity) {
        return std::ranges::count(exploration.faults, severity, [](const Fault& one) { return one.finding.severity; });
    };
    const std::string findings =
        fmt::format("{}, {}", counted(count(Severity::error), "error"), counted(count(Severity::warning), "warning"));
    if (exploration.map == nullptr) return fmt::format("{}: {}.", findings, reason_for(exploration.stopped));
    const StoryMap& map = *exploration.map;
    // Rounded down, so that 100% means all.
    const std::size_t share = map.reachable() == 0 ? 100 : map.reached() * 100 / map.reachable();
    return fmt::format("Reached {} of {} ({}% of the {} that a path leads to){}. {}, {}.\n{} in {:.1f} s: {}.",
                       map.reached(), counted(map.statements().size(), "statement"), share, map.reachable(),
                       map.forced() > 0 ? fmt::format(", {} of them only by force", map.forced()) : "",
                       counted(exploration.endings.size(), "ending"), findings, counted(exploration.states, "state"),
                       exploration.seconds, reason_for(exploration.stopped));
}

std::string text_of(const Exploration& exploration) {
    std::string text;
    for (const Fault& fault : exploration.faults) {
        text += finding_text(fault.finding) + '\n';
        if (!fault.route.empty() && fault.finding.severity != Severity::note)
            text += route_line(fault.route, fault.caveats);
    }
    for (const Ending& ending : exploration.endings) {
        text += fmt::format("Ending '{}' ({}:{}, {})\n", ending.label, ending.last->place.file->name(),
                            ending.last->place.line, ending.how == "stuck" ? "no way on" : ending.how);
        text += route_line(ending.route, {.forced = ending.caveats.forced});
    }
    if (exploration.map != nullptr) {
        text += gap_lines(gaps_in(*exploration.map, true), "Reached only by force");
        text += gap_lines(gaps_in(*exploration.map), "Not reached");
    }
    if (!exploration.languages.empty())
        text += fmt::format("Also played in: {}\n", fmt::join(exploration.languages, ", "));
    return text + summary_of(exploration) + '\n';
}

}  // namespace emaki::explore
