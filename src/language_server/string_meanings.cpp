#include "language_server/string_meanings.h"

#include "analysis/string_roles.h"
#include "scene/image_table.h"

namespace emaki::lsp {
namespace {

/// Of the first argument, for the functions that `emaki check` passes over.
Meaning first_meaning(std::string_view function) {
    static const StringMap<Meaning> table = [] {
        StringMap<Meaning> made;
        const auto add = [&](Meaning meaning, std::string_view names) {
            for (std::string& name : split_image_name(names)) made.emplace(std::move(name), meaning);
        };
        add(Meaning::label,
            "renpy.has_label renpy.seen_label renpy.mark_label_seen renpy.mark_label_unseen "
            "renpy.warp_to_line ui.jumpsoutofcontext ui.callsinnewcontext");
        add(Meaning::screen,
            "Hide renpy.hide_screen renpy.get_screen renpy.has_screen renpy.get_widget "
            "renpy.get_displayable renpy.start_predict_screen renpy.stop_predict_screen "
            "renpy.use_screen renpy.set_focus config.overlay_screens.append "
            "config.always_shown_screens.append config.overlay_screens.remove");
        add(Meaning::displayable,
            "renpy.hide renpy.showing renpy.has_image renpy.can_show renpy.seen_image "
            "renpy.displayable renpy.start_predict renpy.stop_predict Transform At Frame Tile "
            "Flatten DynamicImage ImageReference ImageDissolve SnowBlossom LayeredImageProxy");
        add(Meaning::tag, "renpy.get_attributes renpy.get_image_bounds renpy.get_at_list renpy.check_image_attributes");
        add(Meaning::file, "renpy.loadable renpy.exists renpy.image_size");
        add(Meaning::variable,
            "SetVariable ToggleVariable CycleVariable IncrementVariable VariableValue "
            "VariableInputValue");
        add(Meaning::screen_variable,
            "SetScreenVariable ToggleScreenVariable CycleScreenVariable "
            "IncrementScreenVariable ScreenVariableValue ScreenVariableInputValue SetLocalVariable "
            "ToggleLocalVariable CycleLocalVariable IncrementLocalVariable LocalVariableValue "
            "LocalVariableInputValue renpy.get_screen_variable renpy.set_screen_variable");
        add(Meaning::code, "DynamicCharacter DynamicDisplayable eval renpy.eval");
        add(Meaning::text, "_ __ ___ _p Text Character Notify Confirm renpy.notify renpy.input renpy.substitute");
        add(Meaning::new_image, "renpy.image");
        add(Meaning::new_screen, "renpy.define_screen");
        add(Meaning::new_style, "style.create");
        add(Meaning::style, "Style");
        add(Meaning::layer, "renpy.add_layer");
        add(Meaning::channel, "renpy.music.register_channel");
        add(Meaning::plain, "Preference Play Queue Stop Language FilePage renpy.variant gui.preference print");
        return made;
    }();
    const auto found = table.find(function);
    return found != table.end() ? found->second : Meaning::unknown;
}

StringUse checked_use(StringRole role, int index) {
    if (index != (role == StringRole::channel_and_sound ? 1 : 0)) return {};
    // clang-format off
    switch (role) {
        case StringRole::label: return {Meaning::label, true};
        case StringRole::screen: return {Meaning::screen, true};
        case StringRole::menu: return {Meaning::menu, true};
        case StringRole::image: return {Meaning::shown_image, true};
        case StringRole::picture: return {Meaning::displayable, true};
        case StringRole::sound: case StringRole::channel_and_sound: case StringRole::video: return {Meaning::sound, true};
        case StringRole::file: return {Meaning::file, true};
        default: return {};
    }
    // clang-format on
}

}  // namespace

StringUse argument_use(std::string_view function, int index, std::string_view keyword) {
    if (function.starts_with("renpy.exports."))
        return argument_use("renpy" + std::string(function.substr(13)), index, keyword);
    if (keyword == "image" && function.ends_with("Character")) return {Meaning::tag};
    if (keyword == "screen" || keyword == "_screen_name") return {Meaning::screen};
    if (keyword == "label" && string_role(function) == StringRole::label) return {Meaning::label};
    if (keyword == "name" && function.find("Variable") != std::string_view::npos) return {first_meaning(function)};
    if (keyword == "channel" || keyword == "voice_tag" || keyword == "layer") return {Meaning::plain};
    if (!keyword.empty()) {
        const std::optional<PropertyKey> key = find_property(keyword, ~PropGroups{0});
        return {property_use(keyword, key ? key->info : nullptr).meaning};
    }
    if (const std::optional<StringRole> role = string_role(function)) {
        if (const StringUse use = checked_use(*role, index); use.must_exist) return use;
    }
    if (function == "ConditionSwitch") return {index % 2 == 0 ? Meaning::code : Meaning::displayable};
    if (function == "renpy.dynamic") return {Meaning::variable};
    if (function.ends_with(".condition")) return {Meaning::code};
    if (function.starts_with("im.") || function.ends_with("Composite") || function.ends_with("Crop") ||
        function.ends_with(".unlock_image") || function.ends_with(".unlock") || function == "ShowingSwitch" ||
        function == "Fixed" || function == "AlphaMask" || function == "Animation" ||
        (function.ends_with(".image") && !function.starts_with("renpy.")) || (function == "renpy.image" && index == 1))
        return {Meaning::displayable};
    return {index == 0 ? first_meaning(function) : Meaning::unknown};
}

StringUse property_use(std::string_view name, const PropertyInfo* info) {
    if (name == "style" || name.ends_with("_style")) return {Meaning::style, info != nullptr};
    if (name == "style_prefix" || name == "style_group") return {Meaning::style_prefix};
    if (name.ends_with("font")) return {Meaning::font};
    if (name.ends_with("_sound")) return {Meaning::sound, info != nullptr};
    if (name == "id" || name == "variant" || name == "layer" || name == "style_suffix") return {Meaning::plain};
    if (info != nullptr && info->type == PropType::kDisplayable) return {Meaning::displayable, true};
    return {};
}

}  // namespace emaki::lsp
