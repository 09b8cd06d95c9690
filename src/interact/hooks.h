#pragma once

#include <optional>

#include "scene/hook.h"

namespace emaki {

/// What the event loop asks of Python.
struct InteractionHooks {
    /// Takes an event that no node has used. A result other than None ends the interaction.
    Hook<OpaqueValue(const Value& event, bool blocked)> unused_event;
    Hook<void()> quit_requested;
    /// The system is ending the program.
    Hook<void()> terminate;
    /// The system may now end the program with no warning.
    Hook<void()> prepare_for_closing;
    Hook<void(std::string_view path)> file_dropped;
    /// Skips and auto-forwards. Returns the time at which it is next due, if any.
    Hook<std::optional<double>(bool held)> keep_pace;
    /// Returns the seconds until it is next due.
    Hook<std::optional<double>(double allowed_seconds)> do_idle_work;
    Hook<void()> remember_window;
    /// The layer's tier (None if it is detached), its clipping and its transforms.
    Hook<Value(std::string_view layer)> layer_options;

    EMAKI_HOOKS("interaction", unused_event, quit_requested, terminate, prepare_for_closing, file_dropped, keep_pace,
                do_idle_work, remember_window, layer_options)
};

}  // namespace emaki
