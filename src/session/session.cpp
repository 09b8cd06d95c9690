#include "session/session.h"

#include <fmt/core.h>

#include "bind/language.h"
#include "bind/reload.h"
#include "embed/error_report.h"
#include "embed/python_hooks.h"
#include "files/paths.h"
#include "platform/memory.h"
#include "story/loader.h"

namespace emaki {
namespace {

constexpr std::size_t kLargestParamsFile = std::size_t{1} << 20;

std::shared_ptr<Program> load(Platform& platform, ParseOptions options, bool keeps_mistakes) {
    options.defers_translations = platform.defers_translations;
    const auto read = keeps_mistakes ? read_program : load_program;
    return read(platform.files, platform.folders.game, platform.folders.resources, platform.workers, options);
}

}  // namespace

Params load_params(const Folders& folders, Log& log, bool with_game_params) {
    Params params = read_params(read_file(folders.resources / "params.conf"), "emaki/resources/params.conf", log);
    const std::filesystem::path own = in_any_case(folders.game, "params.conf");
    if (!with_game_params || !std::filesystem::exists(own)) return params;
    return read_params(read_file(own, kLargestParamsFile), "params.conf", log, params);
}

Platform::Platform(const Folders& folders, const Clock& clock, bool with_game_params, const Log::Sink& warn)
    : folders(folders),
      clock(clock),
      log(warn ? Log(warn) : Log()),
      params(load_params(folders, log, with_game_params)),
      files(folders.scripts),
      surfaces(files, workers, budget_of(params.max_size_surfaces_cache)),
      fonts(files, log),
      display(params, surfaces, fonts, log) {}

Session::Session(Platform& platform, InputSource& input_source, std::unique_ptr<AudioOutput> output,
                 const MistakeSink& on_init_mistake)
    : platform_(platform),
      program_(load(platform, stock_parse_options(), on_init_mistake != nullptr)),
      python_(platform.folders.python, platform.folders.scripts, python_hooks<InterpreterHooks>()),
      hooks_(python_hooks<LifecycleHooks>()),
      loop_guard_(input_source, python_, hooks_, platform.log),
      bridge_(python_, platform.log, python_hooks<ValueHooks>()),
      scene_hooks_(python_hooks<SceneHooks>(&bridge_)),
      screen_hooks_(python_hooks<ScreenHooks>()),
      story_hooks_(python_hooks<StoryHooks>(&bridge_)),
      reload_hooks_(python_hooks<ReloadHooks>()),
      interpolator_(python_, python_hooks<InterpolationHooks>()),
      typesetter_(platform.fonts),
      audio_(platform.files, platform.clock, platform.log, std::move(output)),
      stage_({platform.clock, platform.log, scene_hooks_, platform.files, platform.surfaces, platform.fonts,
              typesetter_, [&platform]() -> Renderer& { return platform.display.renderer(); },
              [this](const Value& atl) { return bridge_.compile_atl(atl); }}),
      smooth_changes_(platform.clock),
      screens_(bridge_, screen_hooks_),
      runner_(bridge_, screens_, interpolator_, screen_hooks_),
      interaction_loop_({stage_, bridge_, screens_, runner_, smooth_changes_}, python_hooks<InteractionHooks>(&bridge_),
                        platform.display, loop_guard_, audio_, platform.files, platform.params),
      staging_(stage_, interaction_loop_, story_hooks_.staging),
      services_{
          python_,  bridge_,           stage_,
          screens_, interaction_loop_, staging_,
          audio_,   story_hooks_,      [this](std::string_view file) { language_.program().load_languages_of(file); }},
      story_(services_, program_),
      language_(
          services_, story_, program_,
          [this](const ParseOptions& options) { return load(platform_, options, story_.on_init_mistake != nullptr); }),
      predictor_(services_, story_),
      engine_{services_, story_, predictor_, platform.display, interpolator_, runner_, smooth_changes_} {
    std::filesystem::current_path(platform.folders.scripts);
    install_module(engine_);
    install_language(engine_, language_, [this](double seconds) { loop_guard_.allow(seconds); });
    install_reload([this](bool everything) { reloader_.catch_up(everything); });
    loop_guard_.story = &story_;
    story_.translator.load_language = [this](const std::string& name) { language_.program().load_language(name); };
    story_.on_init_mistake = on_init_mistake;
    interaction_loop_.where = [this] {
        return story_.current() != nullptr ? story_.current()->place.location() : SourceLocation();
    };
    interaction_loop_.check_line = [this] {
        if (story_.must_start_again(interaction_loop_.scene()))
            reload_hooks_.leave_edited_statement(story_.current()->is<PythonStatement>());
        if (story_.translator.line_is_stale(interaction_loop_.scene())) story_hooks_.translation.leave_line();
    };
    interaction_loop_.predict = [this] {
        if (const int count = platform_.params.count_preload_commands; count > 0)
            platform_.display.renderer().predict(
                stage_.oversampling.choose_each(stage_.files, predictor_.look_ahead(count)));
    };
}

void Session::guarded(const std::function<void()>& work) {
    try {
        work();
    } catch (const PythonError& error) {
        throw ScriptError(diagnose_error(python_, error));
    }
}

void Session::keep_saves_in(const std::filesystem::path& folder) {
    guarded([&] { hooks_.enter_test_mode(folder); });
}

void Session::initialise() {
    guarded([&] {
        hooks_.before_init(platform_.folders.game, platform_.folders.scripts);
        story_.define_early();
        language_.run_early();
        hooks_.after_early();
        story_.run_init();
        follow_search_path(story_hooks_.definitions, platform_.files);
        hooks_.after_init();
    });
}

int Session::play() {
    int status = 0;
    release_freed_memory();
    reloader_.start();
    guarded([&] { status = hooks_.play(); });
    return status;
}

}  // namespace emaki
