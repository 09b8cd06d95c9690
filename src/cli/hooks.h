#pragma once

#include <filesystem>

#include "embed/object.h"
#include "scene/hook.h"

namespace emaki {

/// `emaki image`, `translate` and `screens`.
struct CommandHooks {
    Hook<Value(std::string_view expression)> evaluate;
    Hook<std::vector<Object>()> translation_settings;
    /// Returns whether every name was a screen's.
    Hook<bool(std::span<const std::string> names)> write_screens;

    EMAKI_HOOKS("commands", evaluate, translation_settings, write_screens)
};

struct PackHooks {
    Hook<std::vector<std::string>()> wanted_fonts;
    /// `fonts` is a dict of where the system has the wanted ones.
    Hook<Object(const std::filesystem::path& program, std::string_view version, std::string_view ffmpeg_libraries,
                std::string_view avif_library, const Object& fonts, const std::filesystem::path& fallback_font)>
        describe_engine;
    /// The characters of the game's scripts, and the fonts that they name.
    Hook<std::vector<int>()> characters;
    Hook<std::vector<std::string>()> named_font_names;
    Hook<void(const Object& engine, const std::filesystem::path& output, std::string_view format,
              std::string_view package, std::string_view target)>
        pack;
    Hook<void(const Object& engine, const std::filesystem::path& folder)> save_player;
    /// With an empty `site`, it first packs the game in hand.
    Hook<void(const Object& engine, const std::filesystem::path& site, int port)> serve;

    EMAKI_HOOKS("tools.packing", wanted_fonts, describe_engine, characters, named_font_names, pack, save_player, serve)
};

}  // namespace emaki
