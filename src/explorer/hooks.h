#pragma once

#include "bind/module.h"

namespace emaki::explore {

/// Playing a game with no player.
struct AutoPlayHooks {
    LazyObject Halt;
    Hook<void()> before_auto_play_init;
    Hook<void()> prepare_auto_play;
    Hook<void()> prepare_explorer;
    Hook<std::string(bool through_menu)> launch_game;
    Hook<std::string(const std::function<void()>& play_on)> resume_game;
    Hook<void(bool allowed)> allow_transitions;
    Hook<bool(std::string_view who, bool has_spoken)> is_plain_speaker;
    Hook<void(std::uint32_t seed)> seed_dice;
    Hook<bool()> take_dice_used;
    Hook<void()> restore_generators;
    Hook<std::vector<Object>()> try_saving;
    /// "None" is the game's own.
    Hook<void(std::string_view name)> choose_language;
    Hook<std::vector<std::string>()> other_languages;
    /// For a move that needs no offer.
    Hook<OpaqueValue(std::string_view kind, std::string_view text)> action_of_move;

    EMAKI_HOOKS("tools.auto_play", Halt, before_auto_play_init, prepare_auto_play, prepare_explorer, launch_game,
                resume_game, allow_transitions, is_plain_speaker, seed_dice, take_dice_used, restore_generators,
                try_saving, choose_language, other_languages, action_of_move)
};

/// What tells one state of a game from another.
struct FingerprintHooks {
    /// A frozenset of the variables that do not count.
    Hook<Object()> bookkeeping_names;
    Hook<Object()> persistent_fields;
    Hook<bool(const Object& type)> holds_game_state;
    /// Dicts, by name: the game's variables with what its classes and modules hold; and those that no save would have.
    Hook<Object()> game_values;
    Hook<Object()> unsaved_values;

    EMAKI_HOOKS("tools.fingerprints", bookkeeping_names, persistent_fields, holds_game_state, game_values,
                unsaved_values)
};

/// What a player could do on a screen.
struct OfferHooks {
    Hook<bool()> is_dismissable;
    Hook<std::string(const Value& action)> effect_of;
    Hook<std::string(const Value& value)> variable_of_bar;
    Hook<bool(std::string_view target)> link_stays_in_game;
    Hook<bool(const Value& displayable)> takes_own_events;
    Hook<std::vector<std::string>(const Object& code)> sample_texts;
    /// As Python literals: what a screen's source returns, and what the code after its call compares with.
    Hook<std::vector<std::string>(const Object& code, std::string_view screen)> sample_results;
    /// The screens of the game menu, each with whether it is the game's own.
    Hook<std::vector<Object>(bool with_usual)> menus;

    EMAKI_HOOKS("tools.offers", is_dismissable, effect_of, variable_of_bar, link_stays_in_game, takes_own_events,
                sample_texts, sample_results, menus)
};

/// How far the conditions of branches are from holding.
struct GateHooks {
    Hook<Object()> make_gate_watch;
    /// Each condition is its source, and whether it should hold. Returns the distance.
    Hook<double(const Object& watch, std::ptrdiff_t gate, std::span<const Object> conditions)> add_gate;
    Hook<void(const Object& watch, std::ptrdiff_t gate)> drop_gate;
    Hook<double(const Object& watch, std::ptrdiff_t gate)> measure_gate;
    /// A dict of the distances that have changed, by gate.
    Hook<Object(const Object& watch)> changed_gates;

    EMAKI_HOOKS("tools.gates", make_gate_watch, add_gate, drop_gate, measure_gate, changed_gates)
};

struct ExplorerHooks {
    AutoPlayHooks auto_play;
    FingerprintHooks fingerprints;
    OfferHooks offers;
    GateHooks gates;

    auto members() { return std::tie(auto_play, fingerprints, offers, gates); }
};

/// What the explorer's parts act on.
struct ExplorerServices : Engine {
    ExplorerHooks explorer;
};

/// With the hooks that are in Python.
ExplorerServices make_explorer_services(const Engine& engine);

}  // namespace emaki::explore
