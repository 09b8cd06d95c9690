#include "bind/parts.h"
#include "embed/diagnostics.h"
#include "embed/error_report.h"
#include "image/op.h"
#include "image/surface_cache.h"
#include "render/atlas.h"
#include "scene/hit_tester.h"
#include "scene/nodes/layer_node.h"
#include "scene/slot.h"
#include "story/warp.h"

namespace py = pybind11;
using namespace pybind11::literals;

namespace emaki {
namespace {

/// Shows pixels that have no key, so that the tools leave nothing in the caches that they watch.
class PixelsNode final : public Node {
public:
    PixelsNode(Stage& stage, Surface pixels)
        : Node(stage, NodeKind::kNull), pixels_(std::make_shared<const Surface>(std::move(pixels))) {}

private:
    Vec2 measure(Vec2 room) override { return room; }
    void paint(DrawPass& pass, const Paint& paint) override {
        if (!pixels_->empty()) pass.painter.pixels(pixels_, Rect::of_size(size()), paint);
    }

    SurfacePtr pixels_;
};

Object show_pixels(const Engine& e, Surface pixels) {
    return e.bridge.to_python(NodePtr(std::make_shared<PixelsNode>(e.stage, std::move(pixels))));
}

std::vector<Object> atlas_pages(const Engine& e) {
    constexpr int kStep = 12;
    constexpr int kSide = (kAtlasPageSide + kStep - 1) / kStep;
    const Atlas& atlas = e.display.renderer().atlas();
    std::vector<Surface> pages(atlas.allocated_bytes() / Atlas::kPageBytes);
    for (Surface& page : pages) page = Surface::filled({kSide, kSide}, 0);
    for (const auto& [place, pixels] : atlas.entries()) {
        for (int y = (kStep - place.y % kStep) % kStep; y < pixels.height; y += kStep) {
            for (int x = (kStep - place.x % kStep) % kStep; x < pixels.width; x += kStep)
                pages[place.page].row((place.y + y) / kStep)[(place.x + x) / kStep] = pixels.at(x, y);
        }
    }
    std::vector<Object> shown;
    shown.reserve(pages.size());
    for (Surface& page : pages) shown.push_back(show_pixels(e, std::move(page)));
    return shown;
}

void bind_cache_view(py::module_& module, const Engine& e) {
    module.def("caches", [&e] {
        const RenderStats textures = e.display.renderer().stats();
        const SurfaceStats surfaces = e.stage.surfaces.stats();
        return std::pair(std::tuple(surfaces.surface_bytes, surfaces.budget_bytes, surfaces.hits,
                                    surfaces.decodes + surfaces.ops_run, surfaces.evictions),
                         std::tuple(textures.texture_bytes, textures.budget_bytes, textures.hits, textures.uploads,
                                    textures.evictions));
    });
    module.def("late_pictures", [&e] {
        std::vector<std::pair<Object, std::string>> late;
        for (const auto& [key, place] : e.interaction_loop.pictures.late_pictures())
            late.emplace_back(Object::string(key), place.file.empty() ? "the menu" : place.text());
        return late;
    });
    module.def("atlas_pages", [&e] { return atlas_pages(e); });
    module.def("frame_times", [&e] {
        return std::pair(e.interaction_loop.frame_times.milliseconds(), e.display.renderer().frame_milliseconds());
    });
}

py::object source_of_place(const Place& place) {
    if (place.file == nullptr) return py::none();
    return py::make_tuple(place.file->name(), place.line, Object::string(place.file->line(place.line)));
}

/// What to call a node that no statement of a screen has made.
std::string_view word_for(NodeKind kind) {
    using enum NodeKind;
    constexpr std::pair<NodeKind, std::string_view> kWords[] = {
        {kPicture, "picture"}, {kSolid, "Solid"},   {kFrame, "Frame"},   {kText, "text"},
        {kFixed, "fixed"},     {kHbox, "hbox"},     {kVbox, "vbox"},     {kTransform, "transform"},
        {kWindow, "window"},   {kButton, "button"}, {kBar, "bar"},       {kViewport, "viewport"},
        {kSide, "side"},       {kLayer, "layer"},   {kScreen, "screen"}, {kMovie, "Movie"},
        {kDynamic, "dynamic"}, {kShowIf, "showif"}, {kEffect, "effect"}, {kParticles, "particles"}};
    const auto* found = std::ranges::find(kWords, kind, &std::pair<NodeKind, std::string_view>::first);
    return found != std::end(kWords) ? found->second : "displayable";
}

py::dict describe_sighting(Bridge& bridge, const HitTester::Sighting& seen, const ScreenNode* screen) {
    Node& node = *seen.node;
    const PlanItem* origin = screen != nullptr ? screen->origin(node) : nullptr;
    py::dict properties;
    for (const Setting& setting : node.settings().entries()) {
        const PropertyInfo& info = property_info(setting.prop);
        if ((info.groups & (prop_group::kStyle | prop_group::kTransform)) != 0 && !node.get(setting.prop).is_none())
            properties[py::cast(info.name)] = bridge.to_python(node.get(setting.prop));
    }
    return py::dict("kind"_a = word_for(node.kind()),
                    "statement"_a = origin != nullptr ? std::get<PlanWidget>(origin->node).type->word : "",
                    "source"_a = source_of_place(origin != nullptr ? origin->place : Place()),
                    "box"_a = std::tuple(seen.box.x, seen.box.y, seen.box.width, seen.box.height),
                    "style"_a = node.style().name(), "properties"_a = properties);
}

py::dict survey(const Engine& e, float x, float y, std::string_view hidden_screen) {
    const NodePtr root = e.interaction_loop.presented().root();
    const HitTester::Finding found = HitTester::find(e.stage, *root, {x, y}, [&](Node& node) {
        return node.kind() == NodeKind::kScreen && static_cast<ScreenNode&>(node).request().name == hidden_screen;
    });
    py::list parts;
    py::dict result("picture"_a = Object::string(found.picture), "layer"_a = "", "tag"_a = "", "screen"_a = "");
    const LayerNode* layer = nullptr;
    const ScreenNode* screen = nullptr;
    for (const HitTester::Sighting& seen : found.path) {
        if (layer == nullptr) {
            const auto* candidate = dynamic_cast<const LayerNode*>(seen.node.get());
            if (candidate != nullptr && !candidate->name().empty()) layer = candidate;
            continue;
        }
        for (const LayerNode::Entry& entry : layer->entries()) {
            if (entry.node != seen.node) continue;
            result["layer"] = layer->name();
            result["tag"] = entry.tag;
        }
        if (seen.node->kind() == NodeKind::kScreen) {
            screen = static_cast<const ScreenNode*>(seen.node.get());
            result["screen"] = screen->request().name;
        }
        parts.append(describe_sighting(e.bridge, seen, screen));
    }
    result["parts"] = parts;
    return result;
}

/// An error's diagnostic, with the statement of the widget whose action is running; empty if there is none.
Object report_at_action(const Engine& e, const Object& exception) {
    const auto* screen = dynamic_cast<const ScreenNode*>(e.stage.screen);
    const PlanItem* origin = screen != nullptr && e.stage.acting != nullptr ? screen->origin(*e.stage.acting) : nullptr;
    if (origin == nullptr) return {};
    PyErr_SetObject(PyExceptionInstance_Class(exception.get()), exception.get());
    return diagnostic_to_python(diagnose_error(e.python, PythonError(), origin->place));
}

void bind_inspector(py::module_& module, const Engine& e) {
    module.def("report_at_action", [&e](const Object& exception) { return report_at_action(e, exception); });
    module.def("survey", [&e](float x, float y, std::string_view hidden) { return survey(e, x, y, hidden); });
    module.def("op_step", [](const std::string& key) {
        if (!is_operation(key)) return std::pair(key, std::vector<std::string>());
        const Op op(key);
        return std::pair(op.label(), op.operands());
    });
    module.def("definition", [&e](std::string_view word, const std::vector<std::string>& name) {
        Place last;
        for (const Program::InitItem& item : e.story.program().init_items()) {
            for (const Statement& statement : item.statement->as<InitStatement>()->block) {
                const auto* style = statement.as<StyleStatement>();
                const auto* image = statement.as<ImageStatement>();
                if (word == "style" ? style != nullptr && style->name == name.at(0)
                                    : image != nullptr && image->name == name)
                    last = statement.place;
            }
        }
        return source_of_place(last);
    });
}

/// Why it cannot be drawn, or "".
std::string drawing_problem(const Engine& e, const Object& displayable) {
    constexpr int kSide = 32;
    try {
        Slot slot;
        slot.update(e.stage, e.bridge.to_value(displayable));
        if (!slot) throw GameError("None is not a displayable");
        e.stage.measure(*slot, {kSide, kSide});
        std::ignore = e.display.renderer().draw_off_screen({kSide, kSide}, [&](Painter& painter) {
            DrawPass pass{painter};
            slot->draw(pass, {});
        });
        return {};
    } catch (const GameError& error) {
        return error.what();
    }
}

/// The name, the file and the first line of each that the game defines.
std::vector<std::tuple<std::string, std::string, int>> list_transforms(const Program& program) {
    std::vector<std::tuple<std::string, std::string, int>> found;
    for (const Statement* statement : program.statements()) {
        const auto* definition = statement->as<TransformStatement>();
        if (definition == nullptr || program.is_stock(statement->place)) continue;
        found.emplace_back((definition->store.empty() ? "" : definition->store + ".") + definition->name,
                           statement->place.file->name(), statement->place.line);
    }
    return found;
}

void bind_errors(py::module_& module, const Engine& e) {
    module.def("diagnose_error", [&e](const Object& exception) {
        PyErr_Restore(Py_NewRef(Py_TYPE(exception.get())), Py_NewRef(exception.get()),
                      PyException_GetTraceback(exception.get()));
        return diagnostic_to_python(diagnose_error(e.python, PythonError()));
    });
    module.def("last_frame", [&e] {
        const Surface frame = e.interaction_loop.screenshot();
        return show_pixels(e, frame.empty() ? frame : frame.view(Canvas(e.display.canvas_size(), frame.size()).box()));
    });
    module.def("empty_scene", [&e] {
        e.interaction_loop.reset_scene(e.interaction_loop.scene().emptied());
        e.interaction_loop.mark_old_scene();
    });
}

}  // namespace

void bind_tools(py::module_& module, const Engine& e) {
    py::module_ tools = module.def_submodule("tools");
    bind_cache_view(tools, e);
    bind_inspector(tools, e);
    bind_errors(tools, e);
    tools.def("drawing_problem", [&e](const Object& displayable) { return drawing_problem(e, displayable); });
    tools.def("transforms", [&e] { return list_transforms(e.story.program()); });
    tools.def("check_place", [&e](std::string_view place) { find_warp_target(e.story.program(), place); });
    tools.def("warp", [&e](std::string_view place) {
        return std::const_pointer_cast<Snapshot>(warp_to(e.story, e, find_warp_target(e.story.program(), place)));
    });
}

}  // namespace emaki
