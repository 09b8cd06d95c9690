#pragma once

#include "embed/bridge.h"
#include "screen/hooks.h"
#include "screen/plan.h"

namespace emaki {

/// What a screen's own properties belong to.
const WidgetType& screen_widget_type();

/// Whether a screen's property is evaluated apart from its body, as `zorder` is.
bool is_read_when_shown(std::string_view property);

/// Throws ScriptError for an unknown property, or a constant that does not suit its property.
ScreenPlan plan_screen(Bridge& bridge, const ScreenHooks& hooks, const ScreenDefinition& screen);

/// The hook that `_e_hook` is to call with the rest of its arguments.
enum class ScreenCall : std::uint8_t { kInlineTransform, kWidgetNamed, kStyle, kMaker, kTakeUi };

/// The names that a screen's function takes before its variables.
inline constexpr std::string_view kScreenHelpers[] = {"_e_out", "_e_transclude", "_e_text",   "_e_fill", "_e_image",
                                                      "_e_use", "_e_default",    "_e_locals", "_e_hook"};

/// The source of a screen's function. It takes the helpers and then `variables`, with `_e_out` for one that has no
/// value, and returns its locals. With no `variables` the source is only good for finding them.
GeneratedCode write_screen_function(const ScreenPlan& plan, Place place, const std::vector<std::string>* variables);

}  // namespace emaki
