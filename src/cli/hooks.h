#pragma once

#include <filesystem>
#include <optional>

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

/// The files of `emaki dialogue` and `emaki translate`.
struct SheetHooks {
    using Text = std::string;
    /// The fields of these three are those of their namesakes in emaki.tools.sheets.rows.
    using DialogueLine = std::tuple<Text, Text, Text, Text, Text, int, Text, Text, bool>;
    using ExportedRow = std::tuple<Text, Text, Text, Text, Text, Text, Text, Text, Text, int, Text>;
    using ImportedRow = std::tuple<int, Text, Text, Text, Text, std::optional<bool>, Text, int, Text>;
    /// A row's number, or 0 for the whole file, and a message.
    using Problem = std::tuple<int, Text>;

    /// As a player sees it. Empty for narration.
    Hook<Text(std::string_view speaker, std::string_view language)> name_of_speaker;
    /// A message if one of `characters` has no line, and else nothing.
    Hook<Text(const std::vector<DialogueLine>& lines, StringSpan characters)> unknown_character;
    /// Returns how many of the lines were wanted.
    Hook<int(const std::filesystem::path& file, const std::vector<DialogueLine>& lines, StringSpan characters,
             bool unvoiced, std::string_view language)>
        write_dialogue;
    Hook<void(const std::filesystem::path& file, const std::vector<ExportedRow>& rows, std::string_view language)>
        write_translation;
    Hook<std::tuple<std::vector<ImportedRow>, std::vector<Problem>>(const std::filesystem::path& file)>
        read_translation;
    /// The game's own tags, its self-closing ones, and its variables.
    Hook<std::tuple<std::vector<Text>, std::vector<Text>, std::vector<Text>>()> text_names;

    EMAKI_HOOKS("tools.sheets", name_of_speaker, unknown_character, write_dialogue, write_translation, read_translation,
                text_names)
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
