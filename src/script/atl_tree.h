#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "script/source.h"

namespace emaki {

struct AtlStatement;

/// A run of ATL statements; as a statement itself, `block:`. `pass` leaves nothing behind, and only ends a group.
struct AtlBlock {
    Place place;
    std::vector<AtlStatement> statements;
    bool animation = false;  ///< It holds the `animation` statement.
};

/// Null where a statement has no ATL.
using AtlPointer = std::shared_ptr<const AtlBlock>;

struct AtlProperty {
    std::string name;
    Place place;
    Code value;
    std::vector<Code> knots;
};

/// Only its value tells whether it is a number (a pause), a transform or a displayable.
struct AtlExpression {
    Code value;
    Code with;
};

/// Any line made of a warper, properties and expressions: `linear 1.0 xpos 5`, `pause 2`, `alpha 0`, `0.5`,
/// `"a.png" with dissolve`, `ease 1 left`. The lines of a block under a warper are merged into it.
struct AtlInterpolation {
    enum class Revolution { none, clockwise, counterclockwise };

    std::string warper;  ///< Empty if there is none. `pause` is one.
    Code warp_function;  ///< `warp FUNCTION DURATION`
    Code duration;       ///< Present with either of the above.
    std::vector<AtlProperty> properties;
    std::vector<AtlExpression> expressions;
    Revolution revolution = Revolution::none;
    Code circles;
};

struct AtlRepeat {
    Code count;  ///< Empty for ever.
};

/// Consecutive `parallel:` blocks.
struct AtlParallel {
    std::vector<AtlBlock> blocks;
};

/// Consecutive `choice:` blocks.
struct AtlChoice {
    struct Option {
        Code weight;  ///< Empty for 1.
        AtlBlock block;
    };
    std::vector<Option> options;
};

/// Consecutive `on a, b:` blocks.
struct AtlOn {
    struct Handler {
        std::vector<std::string> events;
        AtlBlock block;
    };
    std::vector<Handler> handlers;
};

/// `contains EXPRESSION`
struct AtlContains {
    Code child;
};

/// Consecutive `contains:` blocks.
struct AtlChildren {
    std::vector<AtlBlock> blocks;
};

struct AtlTime {
    Code seconds;
};

struct AtlEvent {
    std::string name;
};

struct AtlFunction {
    Code function;
};

struct AtlStatement {
    Place place;
    std::variant<AtlInterpolation, AtlBlock, AtlRepeat, AtlParallel, AtlChoice, AtlOn, AtlContains, AtlChildren,
                 AtlTime, AtlEvent, AtlFunction>
        node;
};

}  // namespace emaki
