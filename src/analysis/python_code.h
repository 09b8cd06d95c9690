#pragma once

#include "analysis/assets.h"

namespace emaki {

/// Compiles a game's Python without running it, and reads from its syntax tree what it defines and counts on.
class CodeChecker {
public:
    /// Where code looks for names before the main store.
    struct Scope {
        std::string_view store;
        bool in_screen = false;  ///< Or in a transform: both are handed variables from outside.
    };

    CodeChecker(Inspection& inspection, AssetChecker& assets) : inspection_(inspection), assets_(assets) {}

    // Each passes over code that was left out.
    void expression(const Code& code, Scope scope) { check(code, "(", ")", scope); }
    void arguments(const Code& code, Scope scope) { check(code, "_pack_arguments", "", scope); }
    void block(const Code& code, Scope scope) { check(code, "", "", scope); }
    /// That of `python hide`, which is the body of a function.
    void hidden_block(const Code& code, Scope scope) { check(code, kHiddenHeader, "", scope); }
    /// The target of a screen's `for`.
    void target(const Code& code) { check(code, "[", "] = ()", {.in_screen = true}); }
    void parameters(const ParameterList& list, Scope scope);
    void bind(std::string_view name, Scope scope);
    /// A variable that text names in brackets.
    void read_variable(std::string_view name, const Place& place, Scope scope);
    /// `define config.NAME`, or an assignment.
    void sets_config(const std::string& name, const Place& place) { config_places_.try_emplace(name, place); }
    void sets_gui(const std::string& name, const Place& place) { gui_places_.try_emplace(name, place); }

    /// The value of code that names nothing but pure functions and `gui`, so that running it is harmless. Else empty.
    Object constant(const Code& code);

    /// Reports the names and attributes that nothing defines, and the settings without effect.
    void finish();

private:
    class Reader;

    static constexpr std::string_view kHiddenHeader = "def _hidden():";

    struct Chain {
        std::string store;
        std::string names;  ///< "renpy.music.play"
        Place place;
    };

    void check(const Code& code, std::string_view before, std::string_view after, Scope scope);
    void check_chain(const Chain& chain);
    void list_idle_settings();
    void list_unread_gui_variables();

    Inspection& inspection_;
    AssetChecker& assets_;
    StringSet harmless_;  // Code that would give nothing new if it stood in another place too.
    StringSet screen_variables_;
    StringSet set_attributes_;
    StringMap<Place> read_in_screens_;
    StringMap<Chain> chains_;
    std::map<std::string, Place> config_places_;
    std::map<std::string, Place> gui_places_;
};

}  // namespace emaki
