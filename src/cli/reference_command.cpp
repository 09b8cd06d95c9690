#include <fmt/format.h>

#include "cli/commands.h"
#include "scene/widgets.h"
#include "screen/compiler.h"

namespace emaki {
namespace {

using namespace prop_group;

struct Section {
    PropGroups group;
    std::string_view title;
};

constexpr Section kSections[] = {
    {kCommon, "Common"},
    {kPlacement, "Position"},
    {kText, "Text"},
    {kWindow, "Window"},
    {kFocus, "Focus"},
    {kBar, "Bar"},
    {kBox, "Box"},
    {kGrid, "Grid"},
    {kSide, "Side"},
    {kTransform, "Transform"},
    {kTransformKeys, "Function"},
    {kScreen, "Screen"},
    {kButton, "Button"},
    {kPictures, "Pictures"},
    {kImagemap, "Imagemap"},
    {kTextKeys, "Typing"},
    {kNull, "Null"},
    {kKey, "Key"},
    {kTimer, "Timer"},
    {kOn, "On"},
    {kDismiss, "Dismiss"},
    {kMouseArea, "Mousearea"},
    {kBarKeys, "Value"},
    {kInput, "Input"},
    {kGridKeys, "Cells"},
    {kViewport, "Viewport"},
    {kNearRect, "Nearrect"},
    {kDrag, "Drag"},
    {kDragGroup, "Draggroup"},
};

constexpr std::string_view kTypeNames[] = {"position", "number", "flag", "colour", "string", "displayable", "", ""};

std::string links(PropGroups groups) {
    std::vector<std::string> found;
    for (const auto& [group, title] : kSections) {
        if ((groups & group) != 0)
            found.push_back(
                fmt::format("[{}](#{}{})", title, static_cast<char>(std::tolower(title[0])), title.substr(1)));
    }
    return fmt::format("{}", fmt::join(found, ", "));
}

std::string meaning(const PropertyInfo& info) {
    if (!info.shorthand) return std::string(info.meaning);
    std::vector<std::string_view> parts;
    for (const PropertyInfo::Part& part : info.parts) parts.push_back(property_info(part.prop).name);
    return fmt::format("Sets `{}`.", fmt::join(parts, "`, `"));
}

void print_section(const Section& section) {
    fmt::print("\n## {}\n\n| Property | Type | Meaning |\n|---|---|---|\n", section.title);
    std::vector<std::string_view> idle;
    for (const PropertyInfo& info : property_table()) {
        if ((info.groups & section.group) == 0) continue;
        if ((info.groups & kWithoutEffect) != 0) {
            idle.push_back(info.name);
        } else {
            const bool tuple = info.parts.front().index >= 0;
            fmt::print("| `{}` | {} | {} |\n", info.name, tuple ? "tuple" : kTypeNames[static_cast<int>(info.type)],
                       meaning(info));
        }
    }
    if (!idle.empty()) fmt::print("\nAccepted, with no effect: `{}`.\n", fmt::join(idle, "`, `"));
}

}  // namespace

int print_reference() {
    fmt::print(
        "# Properties\n\n"
        "`emaki reference` writes this page from `src/scene/property_table.inc`.\n\n"
        "A *position* is an `int` of pixels, a `float` share of the room, `absolute(pixels)` or "
        "`position(pixels, share)`.\n\n"
        "A style takes {}. These take a state's prefix too: `idle_`, `hover_`, `insensitive_`, `selected_`, or "
        "`selected_` with one of the first three.\n\n"
        "| Statement | Style | Properties |\n|---|---|---|\n",
        links(kStyle));
    fmt::print("| `screen` | | {} |\n", links(screen_widget_type().groups));
    for (const WidgetType& type : widget_types()) {
        if (!type.is_statement) continue;
        fmt::print("| `{}` | {} | {}{} |\n", type.word, type.style.empty() ? "" : fmt::format("`{}`", type.style),
                   links(type.groups), type.has_caption ? "; those of `text` after `text_`" : "");
    }
    for (const Section& section : kSections) print_section(section);
    return 0;
}

}  // namespace emaki
