#include "analysis/string_roles.h"

#include <algorithm>

#include "base/string_map.h"

namespace emaki {

std::optional<StringRole> string_role(std::string_view function) {
    static const StringMap<StringRole> table = [] {
        StringMap<StringRole> made;
        const auto add = [&](StringRole role, std::initializer_list<const char*> names) {
            for (const char* name : names) made.emplace(name, role);
        };
        add(StringRole::label, {"Jump", "Call", "Start", "Replay", "renpy.jump", "renpy.call", "renpy.call_replay",
                                "renpy.call_in_new_context", "renpy.jump_out_of_context", "ui.jumps"});
        add(StringRole::screen, {"Show", "ShowTransient", "ToggleScreen", "renpy.show_screen", "renpy.call_screen"});
        add(StringRole::menu, {"ShowMenu"});
        add(StringRole::image, {"renpy.show"});
        add(StringRole::picture, {"Image"});
        add(StringRole::sound,
            {"renpy.play", "renpy.music.play", "renpy.music.queue", "renpy.sound.play", "renpy.sound.queue"});
        add(StringRole::channel_and_sound, {"Play", "Queue"});
        add(StringRole::video, {"renpy.movie_cutscene"});
        add(StringRole::file, {"renpy.file", "renpy.open_file"});
        add(StringRole::preference, {"Preference"});
        add(StringRole::probe, {"renpy.has_label", "renpy.has_screen", "renpy.has_image", "renpy.loadable",
                                "renpy.exists", "renpy.can_show"});
        return made;
    }();
    const auto found = table.find(function);
    return found != table.end() ? std::optional(found->second) : std::nullopt;
}

bool binds_by_name(std::string_view name) {
    constexpr std::string_view kNames[] = {"setattr",  "hasattr", "globals",  "locals",     "vars",
                                           "__dict__", "dynamic", "SetField", "ToggleField"};
    return name.find("Variable") != std::string_view::npos || std::ranges::count(kNames, name) > 0;
}

}  // namespace emaki
