#pragma once

#include <optional>
#include <vector>

#include "scene/hook.h"

// What nodes ask of Python. A `source` is the Python displayable that a node was made from.
namespace emaki {

/// Actions, and the buttons that run them.
struct ActionHooks {
    /// A result other than None ends the interaction.
    Hook<OpaqueValue(const Value& action)> run_action;
    Hook<void(const Value& action)> run_unhovered;
    /// Seconds until it is to run again, or None.
    Hook<Value(const Value& action, double shown_seconds)> run_periodic;
    Hook<bool(const Value& action)> is_sensitive;
    /// 1 if it is sensitive, plus 2 if it is selected, plus 4 if its action wants `run_periodic`.
    Hook<int(const Value& action, const Value& sensitive, const Value& selected)> button_state;
    Hook<void(const Value& name)> play_interface_sound;

    EMAKI_HOOKS("actions", run_action, run_unhovered, run_periodic, is_sensitive, button_state, play_interface_sound)
};

/// The focus, and what self-voicing says of it.
struct FocusHooks {
    Hook<void()> follow_tooltip;
    /// The box that `renpy.capture_focus` kept under this name, or None.
    Hook<Value(const Value& name)> focus_rect;
    Hook<bool(const Value& mask, double x, double y, double width, double height)> test_focus_mask;
    Hook<bool()> is_self_voicing;
    Hook<Value(const Value& alt, const Value& control, std::string_view text)> alternative_text;

    EMAKI_HOOKS("focus", follow_tooltip, focus_rect, test_focus_mask, is_self_voicing, alternative_text)
};

/// The values behind bars and viewports. Those that move one return what `run_action` does.
struct AdjustmentHooks {
    Hook<OpaqueValue()> make_adjustment;
    /// `previous` is the last result for that bar, or None.
    Hook<OpaqueValue(const Value& value, const Value& range, const Value& adjustment, const Value& changed,
                     const Value& scrolls, const Value& previous)>
        bar_adjustment;
    Hook<Value(const Value& value, bool vertical)> bar_style;
    /// Its value, range and page, whether it can be changed, and the seconds until it moves by itself or None.
    Hook<Value(const Value& adjustment, double shown_seconds)> read_adjustment;
    /// Gives it a viewport's range and page, moves it by `distance`, and returns its value.
    Hook<Value(const Value& adjustment, int range, int page, const Value& initial, double distance)> fit_adjustment;
    Hook<OpaqueValue(const Value& adjustment, double value)> drag_adjustment;
    Hook<OpaqueValue(const Value& adjustment, double share)> slide_adjustment;
    Hook<OpaqueValue(const Value& adjustment, double steps)> step_adjustment;
    Hook<OpaqueValue(const Value& adjustment)> release_adjustment;

    EMAKI_HOOKS("adjustments", make_adjustment, bar_adjustment, bar_style, read_adjustment, fit_adjustment,
                drag_adjustment, slide_adjustment, step_adjustment, release_adjustment)
};

/// Text inputs. `value` is an `InputValue`, or None.
struct InputHooks {
    /// The text, and whether this input has the caret.
    Hook<std::tuple<std::string, bool>(const Value& value)> input_state;
    Hook<void(const Value& value, const Value& changed, std::string_view text)> input_changed;
    Hook<OpaqueValue(const Value& value, const Value& action, std::string_view text)> input_entered;
    Hook<Value()> usual_caret_blink;
    Hook<Value()> get_clipboard;
    Hook<void(std::string_view text)> set_clipboard;

    EMAKI_HOOKS("inputs", input_state, input_changed, input_entered, usual_caret_blink, get_clipboard, set_clipboard)
};

/// Drag and drop. A lone drag is one that a screen made, and has no Python object.
struct DragHooks {
    /// Where the drag was left, or None.
    Hook<Value(const Value& source, const Value& node)> attach_node;
    Hook<void(const Value& source, double x, double y)> drag_moved;
    Hook<Value(const Value& name, const Value& given_place)> lone_drag_place;
    Hook<void(const Value& name, const Value& given_place, double x, double y)> lone_drag_moved;
    Hook<Value(const Value& function, const Value& drag)> joined_drags;
    Hook<OpaqueValue(const Value& action, const Value& drag)> drag_clicked;
    Hook<OpaqueValue(const Value& callbacks, const Value& arguments)> run_callbacks;

    EMAKI_HOOKS("drags", attach_node, drag_moved, lone_drag_place, lone_drag_moved, joined_drags, drag_clicked,
                run_callbacks)
};

/// Text, its fonts and its links.
struct TextNodeHooks {
    Hook<Value(const Value& source)> text_contents;
    /// Applies the game's own tags, and `config.replace_text`.
    Hook<Value(const Value& tokens)> rewrite_text;
    Hook<Value(const Value& shaders)> text_shading;
    /// Defines a `FontGroup`, and returns the name that it has from then on.
    Hook<std::string(const Value& group)> font_name;
    /// The font that the player's accessibility settings put in its place.
    Hook<std::string(std::string_view name)> transformed_font;
    Hook<Value(const Value& functions, std::string_view target)> hyperlink_style;
    /// `target` is None when the focus leaves.
    Hook<OpaqueValue(const Value& functions, const Value& target)> hyperlink_focused;
    Hook<OpaqueValue(const Value& functions, const Value& target)> hyperlink_clicked;
    /// How far a line of dialogue has been typed.
    Hook<Value(const Value& line)> typing_place;

    EMAKI_HOOKS("text", text_contents, rewrite_text, text_shading, font_name, transformed_font, hyperlink_style,
                hyperlink_focused, hyperlink_clicked, typing_place)
};

/// Displayables that Python chooses or draws.
struct DisplayableHooks {
    /// What a name such as "prefix:rest" stands for, or None.
    Hook<Value(const Value& name)> prefixed_displayable;
    Hook<Value(const Value& name)> dynamic_image;
    /// The child, and the seconds until it is to be chosen again or None.
    Hook<Value(const Value& source, double shown_seconds, double animation_seconds, std::string_view state)>
        choose_child;
    /// The children that it may choose.
    Hook<Value(const Value& source)> predict_dynamic;
    Hook<Value(const Value& source, const Value& node, double width, double height, double shown_seconds,
               double animation_seconds)>
        custom_render;
    /// Returns whether the event is used up.
    Hook<bool(const Value& source, const Value& event, double x, double y, double shown_seconds)> custom_event;
    /// The key of a picture to show in its place, or None.
    Hook<Value(std::string_view key)> missing_picture;
    Hook<bool(const Value& name)> has_variant;

    EMAKI_HOOKS("displayables", prefixed_displayable, dynamic_image, choose_child, predict_dynamic, custom_render,
                custom_event, missing_picture, has_variant)
};

/// Images that take attributes of their own.
struct LayeredImageHooks {
    /// All of its attributes, or None if it cannot have the required ones.
    Hook<Value(const Value& image, const Value& required, const Value& optional)> choose_attributes;
    Hook<Value(const Value& image, const Value& attributes)> compose_image;
    /// As `ImageTable::hint`.
    Hook<std::string(const Value& image, std::string_view name, const Value& attributes)> attribute_hint;

    EMAKI_HOOKS("layered_images", choose_attributes, compose_image, attribute_hint)
};

/// Transforms and transitions.
struct TransformHooks {
    Hook<Value(const Value& transform, const Value& child)> apply_transform;
    /// Runs a transform's `function`. Returns the seconds until it is to run again, or None.
    Hook<Value(const Value& function, const Value& node, double shown_seconds, double animation_seconds)> call_function;
    /// The value `t` of the way between two that the scene cannot mix.
    Hook<Value(const Value& from, const Value& to, double t)> mix_objects;
    /// The displayable that plays it, and its length in seconds.
    Hook<Value(const Value& transition, const Value& old_child, const Value& new_child)> start_transition;
    Hook<Value(const Value& matrix)> color_matrix;
    Hook<Value(const Value& perspective)> perspective_planes;
    Hook<Value(const Value& name)> blend_function;
    /// The three parts of the shader's source, and whether it changes with time.
    Hook<Value(const Value& names)> shader_sources;

    EMAKI_HOOKS("transforms", apply_transform, call_function, mix_objects, start_transition, color_matrix,
                perspective_planes, blend_function, shader_sources)
};

/// `Movie` displayables.
struct MovieHooks {
    /// Its fields, in the order of MovieNode's options.
    Hook<Value(const Value& movie)> movie_options;
    Hook<bool(const Value& movie)> is_movie_wanted;
    /// `old` is the one whose channel it takes over, or None.
    Hook<void(const Value& movie, const Value& old)> start_movie;
    Hook<void(const Value& movie)> stop_movie;

    EMAKI_HOOKS("movies", movie_options, is_movie_wanted, start_movie, stop_movie)
};

struct SceneHooks {
    ActionHooks actions;
    FocusHooks focus;
    AdjustmentHooks adjustments;
    InputHooks inputs;
    DragHooks drags;
    TextNodeHooks text;
    DisplayableHooks displayables;
    LayeredImageHooks layered_images;
    TransformHooks transforms;
    MovieHooks movies;

    auto members() {
        return std::tie(actions, focus, adjustments, inputs, drags, text, displayables, layered_images, transforms,
                        movies);
    }
};

}  // namespace emaki
