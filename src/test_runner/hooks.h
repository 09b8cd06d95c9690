#pragma once

#include "bind/module.h"

namespace emaki {

/// What `emaki test` asks of Python.
struct TestingHooks {
    Hook<void()> begin_testing;
    Hook<void()> quit_game;
    /// The fields of `_test`.
    Hook<double()> timeout_seconds;
    Hook<std::optional<std::string>()> screenshot_directory;
    Hook<void()> watch_labels;
    Hook<void()> forget_labels;
    Hook<bool(std::string_view label)> was_reached;
    Hook<bool(const Object& action)> is_ready;
    /// A result other than None ends the interaction.
    Hook<Value(bool fast)> skip;
    Hook<void()> stop_skipping;
    /// Translated, filled in and without tags.
    Hook<std::string(std::string_view text)> as_shown;
    /// The values of the parts of a Python expression, a line each.
    Hook<std::string(std::string_view expression)> values_in;
    /// None unless it is showing.
    Hook<Object(const Object& name, const Object& layer)> get_screen;

    EMAKI_HOOKS("testing", begin_testing, quit_game, timeout_seconds, screenshot_directory, watch_labels, forget_labels,
                was_reached, is_ready, skip, stop_skipping, as_shown, values_in, get_screen)
};

/// What the test runner's parts act on.
struct TestServices : Engine {
    TestingHooks testing;
};

}  // namespace emaki
