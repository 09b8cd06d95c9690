#pragma once

#include "explorer/hooks.h"

namespace emaki::explore {

/// One thing that a player can do, in words that find it again in another run.
struct Move {
    enum class Kind : std::uint8_t {
        launch,   ///< Start the program, and go through its splash screen and its main menu.
        start,    ///< Start it, and go straight to the label `start`.
        advance,  ///< Click on, or sit a pause out.
        wait,     ///< Let timers run.
        choose,   ///< A menu's choice, or any other button.
        alternate,
        link,
        key,
        type,
        drag,
        click,  ///< On a displayable that takes its own events.
        // No survey offers the rest.
        language,  ///< Before the launch.
        menu,      ///< Open a screen of the game menu.
        reload,    ///< Save the game, and load that.
        // Nor could a player make these.
        give,  ///< End the interaction with a value.
        jump,
        call,
    };

    Kind kind = Kind::advance;
    std::string text;
    int twin = 0;  ///< How many moves before it, at the same wait, read the same.

    bool operator==(const Move&) const = default;
    [[nodiscard]] bool begins_game() const { return kind == Kind::launch || kind == Kind::start; }
    [[nodiscard]] bool needs_no_offer() const { return kind >= Kind::language; }
    [[nodiscard]] bool is_forced() const { return kind >= Kind::give; }
    /// For a reader: `"Go left"`, or `type "Alex"`.
    [[nodiscard]] std::string describe() const;
};

std::string_view name_of(Move::Kind kind);
/// Throws GameError for a name that is none.
Move::Kind move_kind_named(std::string_view name);

/// A move that is open now, and how to make it.
struct Offer {
    Move move;
    std::string effect;    ///< Tells apart buttons that read the same and do different things.
    bool aside = false;    ///< The game has another, usual way on: this is a button of an overlay, say.
    bool passing = false;  ///< Its screen goes when the interaction ends, as a menu or a called screen does.
    Listener focus;        ///< Gets the focus first, unless its node is null.
    int part = 0;
    std::vector<InputEvent> events;
};

/// What the game is waiting for.
struct Situation {
    std::vector<Offer> offers;
    /// The first offer is to advance, which a route takes without saying so.
    bool flows = false;
    bool needs_time = false;  ///< A click does not advance it.

    [[nodiscard]] const Offer* find(const Move& move) const;
};

/// On the canvas.
inline Rect box_of(const Listener& listener) { return listener.to_canvas.bounds(Rect::of_size(listener.node->size())); }

/// The Python in and closely after a statement, where a password or a result would be compared.
Object code_after(const Program& program, const Statement* statement);

/// What has been tried at this wait, to no effect.
struct FailedAttempts {
    bool advancing = false;
    bool waiting = false;
};

/// Reads the moves off the nodes that take input. Buttons that are no part of the story, such as those for saving or
/// for the volume, are left out. `moving` says that something on screen follows the clock.
Situation survey(const ExplorerServices& engine, FailedAttempts failed_attempts, bool moving);

}  // namespace emaki::explore
