#include <SDL_hints.h>
#include <fmt/core.h>

#include "app/child_process.h"
#include "app/commands.h"
#include "app/scratch_folder.h"
#include "app/scripted_player.h"
#include "app/session.h"
#include "base/nearest_name.h"
#include "story/loader.h"

namespace emaki {
namespace {

std::vector<std::string> list_cases(const Folders& folders) {
    WorkerPool workers;
    const auto program = load_program(GameFiles(folders.scripts), folders.game, folders.resources, workers);
    std::vector<std::string> names;
    for (const Statement* statement : program->testcases())
        names.push_back(statement->as<TestCaseStatement>()->test->name);
    return names;
}

int play_case(const Folders& folders, std::size_t number, const std::filesystem::path& screenshots,
              const std::filesystem::path& saves) {
    try {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
        ManualClock clock;
        Platform platform(folders, clock);
        ScriptedPlayer player(clock, screenshots);
        Session session(platform, player, nullptr);
        const Engine& engine = session.engine();
        const TestCase& test = *engine.story.program().testcases().at(number)->as<TestCaseStatement>()->test;
        if (!test.errors.empty()) throw ScriptError(test.errors.front());
        player.begin(engine, test);
        session.guarded([&] { engine.python.hook("enter_test_mode")({Object::string(saves.string())}); });
        session.initialise();
        session.play();
        const TestStep* left = player.unfinished_step();
        if (left != nullptr && left->kind != TestStep::Kind::exit)
            throw left->place.error("the game ended before this step");
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return kFault;
    }
}

}  // namespace

int test_game(const std::filesystem::path& folder, const std::string& name, const std::filesystem::path& screenshots,
              const std::filesystem::path& saves) {
    const Folders folders(folder);
    const std::filesystem::path shots = screenshots.empty() ? screenshots : std::filesystem::absolute(screenshots);
    const std::vector<std::string> names = list_cases(folders);
    int passed = 0;
    int failed = 0;
    for (std::size_t number = 0; number < names.size(); ++number) {
        if (!name.empty() && names[number] != name) continue;
        // Python starts once in a process, and no case may see what another left.
        const ScratchFolder scratch;
        const std::filesystem::path kept = saves.empty() ? scratch.path() : std::filesystem::absolute(saves);
        const bool good = run_in_child_process([&] { return play_case(folders, number, shots, kept); }) == 0;
        fmt::print("{} {}\n", good ? "ok  " : "FAIL", names[number]);
        ++(good ? passed : failed);
    }
    if (passed + failed == 0) {
        fmt::print(stderr, "{}\n",
                   name.empty() ? "the game has no testcase"
                                : fmt::format("there is no testcase '{}'.{}", name, suggestion(name, names)));
        return kWrongCall;
    }
    fmt::print("{} passed, {} failed\n", passed, failed);
    return failed == 0 ? 0 : kFault;
}

}  // namespace emaki
