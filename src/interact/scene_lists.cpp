#include "interact/scene_lists.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/errors.h"
#include "base/nearest_name.h"

namespace emaki {

void SceneLists::set_layers(const std::vector<std::string>& names) {
    std::vector<Layer> layers;
    for (const std::string& name : names) {
        const auto known = std::ranges::find(layers_, name, &Layer::name);
        layers.push_back(known != layers_.end() ? *known : Layer{name});
    }
    layers_ = std::move(layers);
}

const Layer& SceneLists::layer(std::string_view name) const {
    if (const auto found = std::ranges::find(layers_, name, &Layer::name); found != layers_.end()) return *found;
    std::vector<std::string> known;
    known.reserve(layers_.size());
    for (const Layer& layer : layers_) known.push_back(layer.name);
    throw GameError(fmt::format("there is no layer '{}'.{}", name, suggestion(name, known)));
}

ShownPtr SceneLists::find(std::string_view layer_name, std::string_view tag) const {
    const auto& things = layer(layer_name).things;
    const auto found = std::ranges::find(things, tag, &Shown::tag);
    return found != things.end() ? *found : nullptr;
}

void SceneLists::show(std::string_view layer_name, Shown thing, std::optional<double> zorder,
                      const std::vector<std::string>& behind) {
    std::vector<ShownPtr>& things = edit(layer_name).things;
    const ShownPtr old = find(layer_name, thing.tag);
    thing.zorder = zorder.value_or(old ? old->zorder : 0);
    thing.entrance = old ? old->entrance : Shown::new_token();
    const bool stays_put = old && thing.at_list.empty();
    thing.placing = stays_put ? old->placing : Shown::new_token();
    if (stays_put) {
        thing.at_list = old->at_list;
        thing.inherited = old->inherited;
    }

    const auto place = std::ranges::find_if(things, [&](const ShownPtr& other) {
        if (other->zorder != thing.zorder) return other->zorder > thing.zorder;
        return other == old || std::ranges::count(behind, other->tag) > 0;
    });
    things.insert(place, std::make_shared<Shown>(std::move(thing)));
    std::erase(things, old);
}

void SceneLists::hide(std::string_view layer_name, std::string_view tag) {
    std::erase(edit(layer_name).things, find(layer_name, tag));
}

void SceneLists::clear(std::string_view layer_name) {
    Layer& layer = edit(layer_name);
    layer.things.clear();
    layer.clearing = Shown::new_token();
    layer.shown_at = {};
}

void SceneLists::transform_layer(std::string_view layer_name, std::vector<Value> at_list, Value inherited,
                                 bool camera) {
    Layer& layer = edit(layer_name);
    (camera ? layer.camera : layer.shown_at) =
        LayerTransforms{std::move(at_list), std::move(inherited), Shown::new_token()};
}

void SceneLists::change_zorder(std::string_view layer_name, std::string_view tag, double zorder) {
    const ShownPtr old = find(layer_name, tag);
    if (!old || old->zorder == zorder) return;
    Shown thing = *old;
    thing.at_list.clear();
    show(layer_name, std::move(thing), zorder, {});
}

SceneLists SceneLists::emptied() const {
    SceneLists empty;
    for (const Layer& layer : layers_) empty.layers_.push_back({.name = layer.name, .clearing = Shown::new_token()});
    return empty;
}

bool SceneLists::substitute_transforms(const std::vector<std::pair<Value, Value>>& pairs) {
    bool changed = false;
    const auto substituted = [&](std::vector<Value> at_list) {
        for (Value& transform : at_list) {
            const auto found = std::ranges::find(pairs, transform, &std::pair<Value, Value>::first);
            if (found == pairs.end() || found->second == transform) continue;
            transform = found->second;
            changed = true;
        }
        return at_list;
    };
    for (Layer& layer : layers_) {
        for (LayerTransforms* around : {&layer.shown_at, &layer.camera}) around->at_list = substituted(around->at_list);
        for (ShownPtr& thing : layer.things) {
            std::vector<Value> at_list = substituted(thing->at_list);
            if (at_list == thing->at_list) continue;
            auto copy = std::make_shared<Shown>(*thing);
            copy->at_list = std::move(at_list);
            thing = std::move(copy);
        }
    }
    return changed;
}

void SceneLists::remove_screens_not_in(ScreenLibrary& library) {
    for (Layer& layer : layers_) {
        std::erase_if(layer.things, [&](const ShownPtr& thing) {
            return thing->screen && library.find(thing->screen->name) == nullptr;
        });
    }
}

void SceneLists::remove_transient() {
    for (Layer& layer : layers_) {
        std::erase_if(layer.things,
                      [&](const ShownPtr& thing) { return thing->transient || layer.name == "transient"; });
    }
}

void SceneLists::remove_unsaved() {
    for (Layer& layer : layers_) std::erase_if(layer.things, [](const ShownPtr& thing) { return thing->unsaved; });
}

}  // namespace emaki
