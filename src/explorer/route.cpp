#include "explorer/route.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "files/game_files.h"
#include "platform/utf8_path.h"

namespace emaki::explore {
namespace {

constexpr std::size_t kLargestRouteFile = std::size_t{64} << 20;
constexpr int kDeepestRouteFile = 16;

SourceLocation place_in(const Json& json) { return {json.value("file", ""), json.value("line", 0)}; }

Step read_step(const Json& json) {
    if (json.is_string()) return {{Move::Kind::choose, json.get<std::string>()}};
    Step step{{move_kind_named(json.value("move", "choose")), json.value("text", ""), json.value("twin", 0)},
              place_in(json)};
    if (json.contains("passes")) step.passes = json.at("passes").get<int>();
    if (json.contains("dice")) step.dice = json.at("dice").get<std::uint32_t>();
    return step;
}

RouteFile read_json(const Json& json) {
    if (json.contains("errors")) {
        if (json.at("errors").empty()) throw GameError("the report has no error to replay");
        return read_json(json.at("errors").at(0));
    }
    const Json& steps = json.is_object() ? json.at("route") : json;
    if (!steps.is_array()) throw GameError("a route is a list of steps");
    RouteFile file;
    if (json.is_object())
        file = {{}, place_in(json), json.value("kind", "") == "exception", json.value("past_error", false)};
    for (const Json& step : steps) file.route.push_back(read_step(step));
    return file;
}

}  // namespace

std::string describe_route(const Route& route) {
    constexpr std::size_t kMostShown = 200;
    std::vector<std::string> moves;
    bool has_begun = false;
    for (const Step& step : route) {
        const bool is_first_launch = step.move.begins_game() && !std::exchange(has_begun, true);
        if (!is_first_launch && step.move.kind != Move::Kind::advance) moves.push_back(step.move.describe());
    }
    if (moves.size() > kMostShown) {
        moves[kMostShown / 2] = fmt::format("({} more)", moves.size() - kMostShown);
        moves.erase(moves.begin() + kMostShown / 2 + 1, moves.end() - kMostShown / 2);
    }
    std::string text = moves.empty() ? "no choices" : "";
    for (const std::string& move : moves) text.append(text.empty() ? "" : " > ").append(move);
    return text;
}

void to_json(Json& json, const Step& step) {
    json = {{"move", name_of(step.move.kind)}};
    if (!step.move.text.empty()) json["text"] = step.move.text;
    if (step.move.twin > 0) json["twin"] = step.move.twin;
    if (!step.where.file.empty()) json.update({{"file", step.where.file}, {"line", step.where.line}});
    if (step.passes) json["passes"] = *step.passes;
    if (step.dice) json["dice"] = *step.dice;
}

void from_json(const Json& json, Step& step) { step = read_step(json); }

RouteFile read_route(const std::filesystem::path& path) {
    const auto shallow = [](int depth, Json::parse_event_t /*event*/, const Json& /*parsed*/) {
        if (depth > kDeepestRouteFile)
            throw GameError(fmt::format("it is nested more than {} deep", kDeepestRouteFile));
        return true;
    };
    try {
        return read_json(Json::parse(read_file(path, kLargestRouteFile), shallow));
    } catch (const std::exception& error) {
        std::string_view problem = error.what();
        if (problem.starts_with("[json")) problem.remove_prefix(problem.find(' ') + 1);
        throw GameError(fmt::format("{}: this is not a route: {}", to_utf8(path), problem));
    }
}

}  // namespace emaki::explore
