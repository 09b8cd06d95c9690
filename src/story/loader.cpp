#include "story/loader.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/worker_pool.h"
#include "files/game_files.h"
#include "scene/properties.h"
#include "scene/warpers.h"

namespace emaki {
namespace fs = std::filesystem;
namespace {

struct Source {
    std::string name;
    fs::path path;
    bool from_engine = false;
};

ParseOptions stock_options() {
    ParseOptions options;
    for (const PropertyInfo& info : property_table()) {
        if ((info.groups & prop_group::kTransform) != 0) options.atl.properties.emplace(info.name);
    }
    for (std::string& name : warper_names()) options.atl.warpers.insert(std::move(name));
    return options;
}

std::vector<Source> list_sources(const GameFiles& files, const fs::path& game_folder, const fs::path& resources) {
    std::vector<Source> sources;
    for (const std::string& name : GameFiles(resources).list()) {
        if (name.ends_with(".rpy")) sources.push_back({"emaki/resources/" + name, resources / name, true});
    }
    const std::size_t engine_count = sources.size();
    const fs::path shown_root = files.root() == fs::weakly_canonical(game_folder) ? "" : "game";
    const std::vector<std::string> names = files.list();
    for (const std::string& name : names) {
        if (name.ends_with(".rpy") || name.ends_with("_ren.py"))
            sources.push_back({(shown_root / name).string(), files.root() / name});
    }
    if (sources.size() > engine_count) return sources;
    const bool compiled = std::ranges::any_of(names, [](const std::string& name) { return name.ends_with(".rpyc"); });
    throw GameError(fmt::format("there is no .rpy script in '{}'{}", files.root().string(),
                                compiled ? ": Emaki needs a game's source, and cannot read .rpyc files" : ""));
}

void refuse_mistakes(const Program& program) {
    constexpr std::size_t kMostShown = 10;
    std::vector<const ScriptError*> errors;
    for (const ScriptError& error : program.errors()) errors.push_back(&error);
    for (const Statement* statement : program.raw_statements()) {
        if (statement->as<RawStatement>()->name.empty()) errors.push_back(&statement->as<RawStatement>()->error);
    }
    if (errors.empty()) return;
    std::ranges::stable_sort(
        errors, {}, [](const ScriptError* error) { return std::tie(error->where().file, error->where().line); });
    std::string report;
    for (std::size_t index = 0; index < std::min(errors.size(), kMostShown); ++index) {
        report += fmt::format("{}{}", index == 0 ? "" : "\n", errors[index]->what());
    }
    if (errors.size() > kMostShown) report += fmt::format("\n... and {} more", errors.size() - kMostShown);
    throw ScriptError(report);
}

}  // namespace

std::shared_ptr<const Program> load_program(const GameFiles& files, const fs::path& game_folder,
                                            const fs::path& resources, WorkerPool& workers) {
    const ParseOptions options = stock_options();
    const std::vector<Source> sources = list_sources(files, game_folder, resources);
    std::vector<ParsedFile> parsed(sources.size());
    workers.parallel_for(static_cast<int>(sources.size()), 1, [&](int begin, int end) {
        for (int index = begin; index < end; ++index) {
            parsed[index] =
                parse_script(sources[index].name, read_file(sources[index].path, max_script_bytes), options);
            parsed[index].from_engine = sources[index].from_engine;
        }
    });
    auto program = std::make_shared<const Program>(std::move(parsed));
    refuse_mistakes(*program);
    return program;
}

}  // namespace emaki
