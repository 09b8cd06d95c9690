#include "bind/parts.h"
#include "image/surface_cache.h"

namespace py = pybind11;

namespace emaki {
namespace {

void bind_images(py::module_& module, const Engine& e) {
    module.def("define_image", [&e](const ImageName& name, const Object& displayable) {
        e.stage.images.define(name, e.bridge.to_value(displayable));
    });
    module.def("find_image", [&e](std::string_view name) {
        const Value* image = e.stage.images.find(name);
        return image != nullptr ? e.bridge.to_python(*image) : Object();
    });
    module.def(
        "image_names", [&e](std::string_view start) { return e.stage.images.names(start); },
        pybind11::arg("start") = "");
    module.def("choose_image", [&e](const ImageName& name, std::string_view tag, std::string_view layer) {
        return name.empty() ? std::nullopt : e.staging.choose(name, tag, layer);
    });
    module.def("show",
               [&e](const ImageName& name, const Object& what, const Object& at_list, const std::string& tag,
                    const std::string& layer, std::optional<double> zorder, const std::vector<std::string>& behind) {
                   const Value transforms = e.bridge.to_value(at_list);
                   e.staging.show({name,
                                   e.bridge.to_value(what),
                                   {transforms.items().begin(), transforms.items().end()},
                                   tag,
                                   layer,
                                   zorder,
                                   behind});
               });
    module.def("show_unsaved", [&e](const std::string& tag, std::string_view layer, const Object& what,
                                    const Object& transform, double zorder) {
        Shown thing{.tag = tag,
                    .name = {tag},
                    .what = e.bridge.to_value(what),
                    .at_list = {e.bridge.to_value(transform)},
                    .unsaved = true};
        e.interaction_loop.scene().show(layer, std::move(thing), zorder, {});
        e.interaction_loop.restart();
    });
    module.def("hide", [&e](std::string_view tag, std::string_view layer) { e.staging.hide(tag, layer); });
    module.def("clear_layer", [&e](std::string_view layer) { e.interaction_loop.scene().clear(layer); });
    module.def("transform_layer", [&e](std::string_view layer, const Object& at_list, bool camera, bool reset) {
        const Value transforms = e.bridge.to_value(at_list);
        e.staging.transform_layer(layer, {transforms.items().begin(), transforms.items().end()}, camera, reset);
    });
    module.def("change_zorder", [&e](std::string_view layer, std::string_view tag, double zorder) {
        e.interaction_loop.scene().change_zorder(layer, tag, zorder);
    });
    module.def("placings", [&e](std::string_view layer) {
        std::vector<std::tuple<std::string, double, Object>> things;
        for (const ShownPtr& thing : e.interaction_loop.scene().layer(layer).things)
            things.emplace_back(thing->tag, thing->zorder, e.bridge.to_python(thing->at_list));
        return things;
    });
    module.def("shown", [&e](std::string_view layer) {
        std::vector<std::tuple<std::string, ImageName, Object>> things;
        for (const ShownPtr& thing : e.interaction_loop.scene().layer(layer).things) {
            things.emplace_back(thing->tag, thing->name, thing->screen ? thing->screen->info : Object());
        }
        return things;
    });
    module.def("shown_node", [&e](std::string_view layer, std::string_view tag) {
        const NodePtr node = e.interaction_loop.presenter().find(layer, tag);
        return node ? e.bridge.to_python(node) : Object();
    });
    module.def("layer_of", [&e](std::string_view tag) { return e.staging.layer_of(tag); });
    module.def("set_layers",
               [&e](const std::vector<std::string>& layers, const std::map<std::string, std::string>& by_tag,
                    const std::vector<std::string>& sticky, const Object& usual_place) {
                   e.staging.sticky_layers = sticky;
                   e.interaction_loop.scene().set_layers(layers);
                   e.staging.tag_layers = {by_tag.begin(), by_tag.end()};
                   e.interaction_loop.default_transform = e.bridge.to_value(usual_place);
               });
}

void bind_screens(py::module_& module, const Engine& e) {
    module.def("has_screen", [&e](std::string_view name) { return e.screens.find(name) != nullptr; });
    module.def("is_stock_screen", [&e](std::string_view name) {
        return e.story.program().is_stock(e.screens.require(name).definition().place);
    });
    module.def("screen_tag", [&e](std::string_view name) { return e.screens.require(name).definition().tag; });
    module.def("screen_property", [&e](std::string_view name, std::string_view property, const Object& scope) {
        return e.screens.require(name).read_property(property, scope);
    });
    module.def("bind_screen",
               [&e](std::string_view name, const Object& positional, const Object& keywords, const Object& scope) {
                   e.screens.require(name).bind({positional, keywords}, scope);
               });
    module.def("show_screen", [&e](const Object& info, double zorder, bool transient, bool unsaved) {
        Shown thing{.tag = info.attr("tag").text(),
                    .name = {info.attr("name").text()},
                    .screen = read_screen_request(info),
                    .transient = transient,
                    .unsaved = unsaved};
        e.interaction_loop.scene().show(info.attr("layer").text(), std::move(thing), zorder, {});
        e.interaction_loop.restart();
    });
    module.def("current_screen", [&e] {
        return e.stage.screen != nullptr ? static_cast<ScreenNode*>(e.stage.screen)->request().info : Object();
    });
    module.def("local_scope", [&e] { return e.runner.local_scope(); });
    module.def("find_widget", [&e](const Object& screen, const Object& id) {
        const NodePtr node = screen.is_none() ? nullptr : e.bridge.to_value(screen).node();
        Node* owner = screen.is_none() ? e.stage.screen : node.get();
        const bool usable = owner != nullptr && owner->kind() == NodeKind::kScreen;
        const NodePtr widget = usable ? static_cast<ScreenNode*>(owner)->widget(e.bridge.to_value(id)) : nullptr;
        return widget ? e.bridge.to_python(widget) : Object();
    });
    module.def("focused_node", [&e] {
        return e.stage.focus.focused().node ? e.bridge.to_python(e.stage.focus.focused().node) : Object();
    });
    module.def("focused_box", [&e] {
        const Rect box = e.stage.focus.focused_box();
        return e.stage.focus.focused().node ? std::optional(std::tuple(box.x, box.y, box.width, box.height))
                                            : std::nullopt;
    });
}

void bind_prediction(py::module_& module, const Engine& e) {
    module.def("pictures_of", [&e](const Object& displayable) {
        std::vector<std::string> keys;
        collect_pictures(e.stage, e.bridge.to_value(displayable), keys);
        return keys;
    });
    module.def("pictures_of_screen", [&e](std::string_view name) {
        std::vector<std::string> keys;
        e.predictor.add_screen(name, keys);
        return keys;
    });
    module.def("pin", [&e](std::string_view key) {
        std::string drawn = e.stage.oversampling.choose(e.stage.files, key);
        e.display.renderer().pin(drawn);
        return drawn;  // For `unpin`.
    });
    module.def("is_loading", [&e](std::string_view key) { return e.stage.surfaces.prefetching(key); });
    module.def("unpin", [&e](std::string_view key) { e.display.renderer().unpin(key); });
}

}  // namespace

void bind_scene(py::module_& module, const Engine& engine) {
    bind_images(module, engine);
    bind_screens(module, engine);
    bind_prediction(module, engine);
}

}  // namespace emaki
