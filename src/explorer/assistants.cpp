#include "explorer/assistants.h"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "explorer/fingerprint.h"
#include "files/game_file.h"
#include "platform/sleep.h"
#include "platform/utf8_path.h"

namespace emaki::explore {
namespace {

Caveats caveats_in(const Json& json) { return {json.value("past_error", false), json.value("forced", false)}; }

/// An assistant reads the scripts for itself, perhaps after an edit, and then its statements have other numbers.
std::uint64_t fingerprint_of(const StoryMap& map) {
    std::uint64_t hash = 0;
    for (const Statement* statement : map.statements())
        hash = mix(mix(hash, statement->index), std::hash<std::string_view>()(statement->source));
    return hash;
}

}  // namespace

Assistants::Assistants(std::filesystem::path game, std::uint32_t seed, const std::vector<std::string>& languages)
    : game_(std::move(game)), seed_(seed) {
    for (const std::string& language : languages) jobs_.push_back({language});
    jobs_.emplace_back();
}

void Assistants::keep_busy(double seconds, std::size_t at_once) {
    // What one takes to start, and to hand its result over.
    constexpr double kShareForSearch = 0.85;
    constexpr double kLeastSeconds = 0.5;
    const auto is_running = [](const Job& job) { return job.process && !job.process->has_ended(); };
    while (started_ < jobs_.size() && std::cmp_less(std::ranges::count_if(jobs_, is_running), at_once)) {
        const std::size_t turns = (jobs_.size() - started_ + at_once - 1) / at_once;
        const double share = std::max(seconds * kShareForSearch / static_cast<double>(turns), kLeastSeconds);
        Job& job = jobs_[started_++];
        job.result = folder_.path() / fmt::format("{}.json", started_);
        job.process = std::make_unique<BackgroundProgram>(std::vector<std::string>{
            to_utf8(program_file()), "explore", to_utf8(game_), "--seconds", fmt::format("{}", share), "--seed",
            std::to_string(job.language.empty() ? seed_ + 1 : seed_), "--share", to_utf8(job.result), "--language",
            job.language});
    }
}

void Assistants::finish(const std::function<double()>& seconds_left, bool wants_coverage) {
    constexpr double kPollSeconds = 0.01;
    // Every language is played a little, however short the time. One that hangs is given up.
    constexpr double kMostSecondsOver = 10;
    if (!wants_coverage || (started_ < jobs_.size() && seconds_left() <= 1)) jobs_.pop_back();
    const auto has_ended = [](const Job& job) { return job.process && job.process->has_ended(); };
    while (!std::ranges::all_of(jobs_, has_ended) &&
           seconds_left() > -kMostSecondsOver - static_cast<double>(jobs_.size())) {
        keep_busy(seconds_left(), 2);
        sleep_seconds(kPollSeconds);
    }
    for (Job& job : jobs_) job.process.reset();
}

Json Assistants::share(const Exploration& exploration) {
    Json json = {{"faults", Json::array()}, {"endings", Json::array()}, {"reached", Json::array()}};
    for (const Fault& fault : exploration.faults) {
        json["faults"].push_back(json_of(fault));
        json["faults"].back()["subject"] = fault.finding.subject;
    }
    for (const Ending& ending : exploration.endings) {
        json["endings"].push_back(json_of(ending));
        json["endings"].back()["index"] = ending.last->index;
    }
    if (exploration.map == nullptr) return json;
    json["story"] = fingerprint_of(*exploration.map);
    for (const Statement* statement : exploration.map->statements()) {
        if (exploration.map->is_reached(*statement))
            json["reached"].push_back({statement->index, exploration.map->is_forced(*statement)});
    }
    return json;
}

void Assistants::merge_into(Exploration& exploration, ResultTable& table, StoryMap& map, const Program& program) const {
    const std::uint64_t story = fingerprint_of(map);
    const auto statement_at = [&](const Json& index) { return program.statements().at(index.get<std::size_t>()); };
    for (const Job& job : jobs_) {
        const Json json =
            std::filesystem::exists(job.result) ? Json::parse(read_file(job.result), nullptr, false) : Json();
        if (!json.is_object() || json.value("story", story) != story) {
            if (job.language.empty()) continue;
            exploration.faults.push_back({{{},
                                           "engine",
                                           fmt::format("the game did not play in the language {}", job.language),
                                           Severity::warning}});
            continue;
        }
        for (const Json& each : json.at("faults")) {
            Fault fault{each.get<Diagnostic>(), each.at("route").get<Route>(), caveats_in(each)};
            fault.finding.subject = each.at("subject").get<std::string>();
            if (!job.language.empty()) fault.route.insert(fault.route.begin(), {{Move::Kind::language, job.language}});
            table.add(std::move(fault));
        }
        if (!job.language.empty()) {
            exploration.languages.push_back(job.language);
            continue;
        }
        for (const Json& each : json.at("endings")) {
            table.add(Ending{statement_at(each.at("index")), each.at("label").get<std::string>(),
                             each.at("how").get<std::string>(), each.at("route").get<Route>(), caveats_in(each)});
        }
        for (const Json& each : json.at("reached")) map.mark_reached(*statement_at(each.at(0)), each.at(1).get<bool>());
    }
}

}  // namespace emaki::explore
