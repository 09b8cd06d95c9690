#pragma once

#include <filesystem>
#include <optional>

#include "base/diagnostic.h"
#include "embed/interpreter.h"

namespace emaki {

/// A choice or a caption: its text, whether it is a caption, whether its condition holds, and its arguments.
using MenuEntry = std::tuple<std::string_view, bool, bool, CallArguments>;

/// The statements that Python carries out. An expression that the script leaves out is None.
struct StatementHooks {
    /// The variables of the `character` store, or None.
    Hook<Object()> speakers;
    Hook<void(const Object& who, std::string_view what, bool interact, StringSpan attributes,
              StringSpan temporary_attributes, const Object& transition, const CallArguments& arguments)>
        say_statement;
    /// Returns the index of the entry that was chosen. `say_prompt` is empty if the menu has no prompt.
    Hook<std::optional<std::size_t>(std::span<const MenuEntry> entries, const std::function<void()>& say_prompt,
                                    const Object& chosen_set, const Object& transition, const CallArguments& arguments)>
        menu_statement;
    Hook<void(const Object& transition)> with_statement;
    Hook<void(const Object& seconds)> pause_statement;
    Hook<void(std::string_view verb, const Object& name, const CallArguments& arguments,
              std::optional<std::string_view> tag, std::optional<std::string_view> layer, const Object& zorder,
              const Object& transition)>
        screen_statement;
    /// `value` is Ellipsis if the script leaves it out.
    Hook<void(std::string_view verb, const Object& value)> window_statement;
    Hook<void(std::string_view verb, const Object& transition)> nvl_statement;
    /// Whether the source is a name that no file and no variable has. Warns if so.
    Hook<bool(std::string_view source)> lacks_sound;
    Hook<void(std::string_view verb, const Object& channel, const Object& files, const Object& fadein,
              const Object& fadeout, const Object& volume, std::optional<bool> loop, bool if_changed)>
        audio_statement;
    Hook<void(const Object& file)> voice;
    Hook<void()> voice_sustain;

    EMAKI_HOOKS("statements", speakers, say_statement, menu_statement, with_statement, pause_statement,
                screen_statement, window_statement, nvl_statement, lacks_sound, audio_statement, voice, voice_sustain)
};

/// `show`, `scene` and `hide`.
struct StagingHooks {
    /// The name to show, and the one to keep attributes from if the tag is new.
    Hook<Value(StringSpan name, bool is_new)> adjust_attributes;
    /// The tag's usual transforms and zorder.
    Hook<Value(std::string_view tag)> tag_defaults;
    /// The displayable of `show text "..."`.
    Hook<Value(std::string_view literal, std::string_view image_name)> shown_text;
    /// The game's own `config.show`, `config.scene` or `config.hide`, or None.
    Hook<Object(std::string_view verb)> replaced_staging;
    Hook<void(const Object& function, StringSpan name, std::span<const Value> at_list, std::string_view layer,
              const Value& what, std::optional<double> zorder, std::optional<std::string_view> tag, StringSpan behind)>
        show_through;
    Hook<void()> before_scene;
    Hook<void(std::string_view layer)> layer_cleared;
    /// After the last of a run of these statements, if no transition follows.
    Hook<void(bool before_line)> after_staging;
    /// The names of the images that a line of dialogue would show.
    Hook<std::vector<std::string>(std::string_view speaker, StringSpan attributes)> images_of_line;

    EMAKI_HOOKS("staging", adjust_attributes, tag_defaults, shown_text, replaced_staging, show_through, before_scene,
                layer_cleared, after_staging, images_of_line)
};

/// The statements of init time.
struct DefinitionHooks {
    /// `index` is None, or a tuple of one.
    Hook<void(std::string_view store, std::string_view name, const Object& index, std::string_view assignment,
              const Object& value)>
        define;
    /// Makes the store. Returns whether its defaults are set during init.
    Hook<bool(std::string_view store)> prepare_default;
    Hook<bool(std::string_view store, std::string_view name)> needs_default;
    Hook<void(std::string_view store, std::string_view name, const Object& value)> set_default;
    Hook<void()> after_defaults;
    Hook<void(StringSpan name, const Object& displayable)> define_image;
    Hook<void()> define_layered_image;
    /// Each parameter is a name, and a function that gives its default or else None.
    Hook<Object(int atl_number, std::span<const Object> parameters)> make_atl_transform;
    Hook<bool(const Object& variant)> matches_variant;
    /// The lower, the better it suits this computer. Empty if it does not suit it at all.
    Hook<std::optional<int>(const Object& variant)> variant_rank;
    /// Reads the name of the save folder from Python that has yet to run.
    Hook<void(std::string_view source)> foresee_game_name;
    /// The folders in which the game's `config` has files looked for.
    Hook<std::vector<std::filesystem::path>()> search_path;

    EMAKI_HOOKS("definitions", define, prepare_default, needs_default, set_default, after_defaults, define_image,
                define_layered_image, make_atl_transform, matches_variant, variant_rank, foresee_game_name, search_path)
};

/// Jumps, calls, errors, and the callbacks that watch the story.
struct FlowHooks {
    LazyObject JumpException;
    LazyObject CallException;
    LazyObject ReturnException;
    LazyObject StatementEdited;
    /// The dict of `config`.
    LazyObject config_variables;
    Hook<void()> reset_game;
    Hook<void(std::string_view kind)> announce_statement;
    Hook<void(std::string_view name, bool jumped)> label_reached;
    Hook<void()> python_ran;
    /// Returns whether to go on past the error.
    Hook<bool(const Diagnostic& error)> story_failed;

    EMAKI_HOOKS("flow", JumpException, CallException, ReturnException, StatementEdited, config_variables, reset_game,
                announce_statement, label_reached, python_ran, story_failed)
};

struct SnapshotHooks {
    /// The dicts of the stores that roll back.
    Hook<std::vector<Object>()> changing_stores;
    Hook<void()> before_snapshot;
    Hook<void()> after_restore;

    EMAKI_HOOKS("snapshots", changing_stores, before_snapshot, after_restore)
};

/// Statements that a game adds. `parsed` is a result of `parse_statement`.
struct LanguageHooks {
    /// The names of the added statements, the added warpers, and the shapes of the added screen statements by name.
    Hook<std::vector<Object>()> language_additions;
    Hook<Object(std::string_view name, const Object& line, std::size_t position, const Object& statement)>
        parse_statement;
    /// Each of these three returns a label to go on with, or else a false value.
    Hook<Object(const Object& parsed)> execute_statement;
    Hook<Object(const Object& parsed)> post_execute_statement;
    Hook<Object(const Object& parsed)> execute_init_statement;
    /// The displayables that it will show.
    Hook<std::vector<Object>(const Object& parsed)> predict_statement;

    EMAKI_HOOKS("language", language_additions, parse_statement, execute_statement, post_execute_statement,
                execute_init_statement, predict_statement)
};

struct TranslationHooks {
    LazyObject LanguageChanged;
    Hook<void(std::string_view language, const Object& table)> add_strings;
    Hook<bool()> defers_styles;
    /// Throws, so that the line that is showing starts again in the new language.
    Hook<void()> leave_line;

    EMAKI_HOOKS("translation", LanguageChanged, add_strings, defers_styles, leave_line)
};

/// Running init code again after an edit, in the order of the calls.
struct RedefinitionHooks {
    Hook<void()> before_edit;
    /// `reach` is a Redefinition::Reach.
    Hook<void(int reach)> before_redefining;
    Hook<void(bool changes_styles)> after_redefining;
    Hook<std::vector<Object>()> find_successors;
    Hook<void()> take_new_definitions;
    Hook<void()> after_edit;

    EMAKI_HOOKS("redefinition", before_edit, before_redefining, after_redefining, find_successors, take_new_definitions,
                after_edit)
};

struct StoryHooks {
    StatementHooks statements;
    StagingHooks staging;
    DefinitionHooks definitions;
    FlowHooks flow;
    SnapshotHooks snapshots;
    LanguageHooks language;
    TranslationHooks translation;
    RedefinitionHooks redefinition;
    TrackingHooks tracking;

    auto members() {
        return std::tie(statements, staging, definitions, flow, snapshots, language, translation, redefinition,
                        tracking);
    }
};

}  // namespace emaki
