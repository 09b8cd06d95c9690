#pragma once

#include <string>
#include <variant>
#include <vector>

#include "script/atl_tree.h"
#include "script/parameters.h"

namespace emaki {

struct ScreenItem;

/// Properties, children and control statements, in the order written. `pass` leaves nothing behind.
using ScreenBlock = std::vector<ScreenItem>;

/// `NAME VALUE`, which belongs to the nearest enclosing widget, or else to the screen. The name is not checked.
/// The item's place is the name's.
struct ScreenProperty {
    std::string name;
    Code value;
};

/// `at transform:`, which belongs to its widget as a property does.
struct ScreenTransform {
    AtlPointer atl;
};

/// `text`, `vbox`, `add`, `key`, `timer`, `on` and every other statement that makes a displayable.
struct ScreenWidget {
    std::string word;              ///< As written, so `image` stays "image".
    std::vector<Code> positional;  ///< Exactly as many as the statement takes.
    std::string as;                ///< The screen variable that receives the displayable, or empty.
    /// The properties of the statement's own line come first. `has vbox` has become a last child that holds the rest.
    ScreenBlock items;
};

/// `if` or `showif`, with its `elif` and `else` clauses.
struct ScreenIf {
    struct Branch {
        Code condition;  ///< Empty for `else`.
        ScreenBlock items;
    };
    std::vector<Branch> branches;
    bool showif = false;
};

struct ScreenFor {
    Code target;  ///< "i" or "a, (b, c)"
    Code index;
    Code iterable;
    ScreenBlock items;
};

struct ScreenBreak {};
struct ScreenContinue {};
struct ScreenTransclude {};

/// A `$` line or a `python:` block.
struct ScreenPython {
    Code code;
};

struct ScreenDefault {
    std::string name;
    Code value;
};

struct ScreenUse {
    std::string name;  ///< Empty with `use expression`.
    Code expression;
    Arguments arguments;
    Code id;
    Code style_prefix;
    std::string as;
    bool has_block = false;
    ScreenBlock items;  ///< What `transclude` stands for.
};

struct ScreenItem {
    Place place;
    std::variant<ScreenProperty, ScreenWidget, ScreenTransform, ScreenIf, ScreenFor, ScreenBreak, ScreenContinue,
                 ScreenPython, ScreenDefault, ScreenUse, ScreenTransclude>
        node;
};

/// The `screen` statement. `modal`, `zorder`, `variant`, `xpos` and the like are properties among its items.
struct ScreenDefinition {
    std::string name;
    Place place;
    ParameterList parameters;
    std::string tag;  ///< Empty if none was given.
    ScreenBlock items;
};

}  // namespace emaki
