#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "script/anchor.h"
#include "script/program.h"

namespace emaki {
namespace {

/// 100,000 lines, none of them blank: dialogue, staging, menus and Python.
std::string long_story() {
    std::string text;
    for (int scene = 0; scene < 5000; ++scene) {
        text += fmt::format(R"(label scene_{0}:
    scene bg platform with fade
    show ines tired at left
    "The platform was empty, and the clock above it had stopped at {0}."
    ines "If we miss this one, we are walking home in the rain."
    tom smiling "Then we had better not miss it, [name]."
    play music "audio/rain.ogg" fadein 1.0
    $ minutes_left = minutes_left - {0}
    if minutes_left > 3:
        ines "There is still time for a cup of something warm."
    else:
        tom "Run!"
    menu:
        "Wait under the roof.":
            "The gutter dripped on {{i}}exactly{{/i}} one of us."
        "Walk to the next stop." if has_umbrella:
            $ courage += 1
    hide ines with dissolve
    tom "I think that I can see its lights, far down the road."
    jump scene_{1}
)",
                            scene, scene + 1);
    }
    return text;
}

std::vector<ParsedFile> parsed(const std::string& text) {
    std::vector<ParsedFile> files;
    files.push_back(parse_script("story.rpy", text, {}));
    return files;
}

void parse_and_link_100000_lines(benchmark::State& state) {
    const std::string text = long_story();
    while (state.KeepRunning()) benchmark::DoNotOptimize(Program(parsed(text)).statements().size());
}
BENCHMARK(parse_and_link_100000_lines)->Unit(benchmark::kMillisecond);

void take_an_anchor(benchmark::State& state) {
    const Program program(parsed(long_story()));
    const Statement& line = *program.find_label("scene_2500")->next->next->next;
    while (state.KeepRunning()) benchmark::DoNotOptimize(anchor_of(program, line));
}
BENCHMARK(take_an_anchor)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace emaki
