#include "story/loader.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/worker_pool.h"
#include "files/game_files.h"
#include "platform/utf8_path.h"
#include "scene/properties.h"
#include "scene/warpers.h"
#include "script/deferred_translations.h"
#include "script/script_names.h"

namespace emaki {
namespace fs = std::filesystem;

std::vector<ScriptSource> list_sources(const GameFiles& files, const fs::path& game_folder, const fs::path& resources) {
    std::vector<ScriptSource> sources;
    for (const std::string& name : GameFiles(resources).list()) {
        // Its folders hold no scripts of the engine's, but the template of a new game.
        if (name.ends_with(".rpy") && name.find('/') == std::string::npos)
            sources.push_back({"emaki/resources/" + name, resources / utf8_path(name), true});
    }
    files.check_archives();
    const fs::path shown_root = files.root() == fs::weakly_canonical(game_folder) ? "" : "game";
    const std::vector<std::string> names = files.list();
    const auto shelf_of = [&](std::string_view name) {
        if (name.starts_with("libs/") && files.find("libs/libs.txt", "")) return -1;
        return name.starts_with("mods/") && files.find("mods/mods.txt", "") ? 1 : 0;
    };
    bool has_story = false;
    for (const std::string& name : names) {
        if (!is_script(name)) continue;
        sources.push_back({to_utf8(shown_root / utf8_path(name)),
                           files.find(name).value_or(files.root() / utf8_path(name)), false, shelf_of(name)});
        has_story = has_story || !name.starts_with("tl/");
    }
    if (has_story) return sources;
    const bool compiled = std::ranges::any_of(names, [](const std::string& name) { return name.ends_with(".rpyc"); });
    throw GameError(fmt::format("there is no .rpy script in '{}'{}", to_utf8(files.root()),
                                compiled ? ": Emaki needs a game's source, and cannot read .rpyc files" : ""));
}

ParseOptions stock_parse_options() {
    ParseOptions options;
    for (const PropertyInfo& info : property_table()) {
        if ((info.groups & prop_group::kTransform) != 0) options.atl.properties.emplace(info.name);
    }
    for (std::string& name : warper_names()) options.atl.warpers.insert(std::move(name));
    return options;
}

std::vector<const ScriptError*> mistakes_of(const Program& program, bool with_unknown_statements) {
    std::vector<const ScriptError*> errors;
    for (const ScriptError& error : program.errors()) errors.push_back(&error);
    for (const Statement* statement : program.raw_statements()) {
        const std::optional<ScriptError>& error = statement->as<RawStatement>()->error;
        if (with_unknown_statements && error) errors.push_back(&*error);
    }
    return errors;
}

void refuse_mistakes(const Program& program, bool with_unknown_statements) {
    constexpr std::size_t kMostShown = 10;
    std::vector<const ScriptError*> errors = mistakes_of(program, with_unknown_statements);
    if (errors.empty()) return;
    std::ranges::stable_sort(
        errors, {}, [](const ScriptError* error) { return std::tie(error->where().file, error->where().line); });
    Diagnostic report = errors.front()->diagnostic();
    for (std::size_t index = 1; index < std::min(errors.size(), kMostShown); ++index)
        report.add_detail(errors[index]->what());
    if (errors.size() > kMostShown) report.add_detail(fmt::format("... and {} more", errors.size() - kMostShown));
    throw ScriptError(std::move(report));
}

std::vector<ParsedFile> parse_sources(const std::vector<ScriptSource>& sources, WorkerPool& workers,
                                      const ParseOptions& options) {
    ParseOptions engine_options = options;
    engine_options.custom_statements.clear();
    std::vector<ParsedFile> parsed(sources.size());
    std::vector<std::string> texts(sources.size());
    const auto parse = [&](std::size_t index, bool is_custom) {
        const ScriptSource& source = sources[index];
        parsed[index] =
            parse_script(source.name, std::move(texts[index]), source.from_engine ? engine_options : options);
        // A game's own statements would be read twice, or not as it means them.
        if (options.defers_translations && !is_custom && !source.from_engine)
            parsed[index] = without_deferred(std::move(parsed[index]), options);
        parsed[index].from_engine = source.from_engine;
        parsed[index].shelf = source.shelf;
    };
    workers.parallel_for(static_cast<int>(sources.size()), 1, [&](int begin, int end) {
        for (int index = begin; index < end; ++index) {
            texts[index] = sources[index].file.read(max_script_bytes);
            if (sources[index].from_engine || !may_hold_custom_statements(texts[index], options)) parse(index, false);
        }
    });
    // The author's parsers are Python, which runs on this thread.
    for (std::size_t index = 0; index < sources.size(); ++index) {
        if (!parsed[index].source) parse(index, true);
    }
    return parsed;
}

std::shared_ptr<Program> read_program(const GameFiles& files, const fs::path& game_folder, const fs::path& resources,
                                      WorkerPool& workers, const ParseOptions& options) {
    return std::make_shared<Program>(parse_sources(list_sources(files, game_folder, resources), workers, options));
}

std::shared_ptr<Program> load_program(const GameFiles& files, const fs::path& game_folder, const fs::path& resources,
                                      WorkerPool& workers, const ParseOptions& options) {
    std::shared_ptr<Program> program = read_program(files, game_folder, resources, workers, options);
    if (program->early_python().empty()) refuse_mistakes(*program);
    return program;
}

}  // namespace emaki
