#pragma once

#include <filesystem>
#include <optional>

#include "embed/object.h"
#include "scene/hook.h"

namespace emaki {

/// What `emaki check` asks of Python.
struct CheckHooks {
    Hook<void()> begin;
    Hook<void()> end_init;
    Hook<bool()> minds_conflicts;
    Hook<void(const Object& parsed)> lint_statement;
    Hook<std::vector<Object>(const std::filesystem::path& file)> read_save;

    // Names.
    Hook<bool(std::string_view name)> is_translated_file;
    Hook<bool(std::string_view name)> finds_label;
    Hook<std::vector<std::string>()> variable_names;
    Hook<std::vector<std::string>()> character_names;
    Hook<std::vector<std::string>()> sound_names;
    Hook<std::vector<std::string>()> ignored_speakers;
    /// None if the engine reads that variable of `gui`, or may. Else a suggestion, which may be empty.
    Hook<std::optional<std::string>(std::string_view name)> gui_hint;
    Hook<std::vector<std::string>()> names_given_to_screens;
    Hook<std::optional<std::string>(std::string_view character)> image_tag_of;
    Hook<std::vector<Object>(std::string_view store, std::string_view name)> character_properties;

    // The game's Python.
    Hook<Object(std::string_view source, const Object& code_flags)> read_code;
    Hook<bool(const Object& code)> is_constant;
    Hook<Object(std::string_view store, const Object& dotted_name)> missing_part;
    Hook<Object(const Object& dotted_name)> absent_feature;
    Hook<std::vector<std::string>()> idle_settings_set;
    Hook<bool(std::string_view name)> is_idle_setting;
    Hook<bool(std::string_view name)> is_idle_preference;

    // Text and assets.
    Hook<std::vector<Object>()> text_settings;
    Hook<std::vector<std::string>(std::string_view shaders)> text_shader_problems;
    Hook<std::string(std::string_view literal)> string_value;
    Hook<bool(std::string_view protocol)> handles_links;
    Hook<bool(std::string_view name)> is_font_name;
    /// Those that `emaki pack` would look for.
    Hook<std::vector<std::string>()> named_fonts;
    Hook<Object()> absent_search_folder;
    Hook<Value(const Object& name)> voice_file;
    /// The displayables and the videos that one is made of.
    Hook<Value(const Value& displayable)> parts_of;
    /// What init code has put in galleries and music rooms: each is a value, its channel or None, and a place.
    Hook<std::vector<Object>()> listed_assets;
    /// Of the game's shaders: each is a message and a place.
    Hook<std::vector<Object>()> shader_problems;
    /// Throws if a part is unknown.
    Hook<void(const Value& parts)> check_shader_names;

    EMAKI_HOOKS("tools.checking", begin, end_init, minds_conflicts, lint_statement, read_save, is_translated_file,
                finds_label, variable_names, character_names, names_given_to_screens, image_tag_of,
                character_properties, read_code, is_constant, missing_part, absent_feature, idle_settings_set,
                is_idle_setting, is_idle_preference, text_settings, text_shader_problems, string_value, handles_links,
                is_font_name, absent_search_folder, voice_file, parts_of, sound_names, ignored_speakers, gui_hint,
                listed_assets, shader_problems, check_shader_names, named_fonts)
};

/// A statement that gives a line its voice: "voice", "sustain", "play" or "call", and its Python. Both are empty for
/// none.
using VoiceCue = std::tuple<std::string, std::string>;

/// Which files are the voices of a game's lines.
struct RecordingHooks {
    Hook<bool(const std::vector<VoiceCue>& cues)> is_voiced;
    /// A line's file, and whether it is recorded. With `is_own`, the cue is the language's and not the original's.
    Hook<std::tuple<std::string, bool>(std::string_view identifier, const VoiceCue& cue, std::string_view language,
                                       bool is_own)>
        recording_of;
    Hook<std::vector<std::string>(const std::vector<VoiceCue>& cues, StringSpan identifiers)> unused_recordings;

    EMAKI_HOOKS("tools.recordings", is_voiced, recording_of, unused_recordings)
};

}  // namespace emaki
