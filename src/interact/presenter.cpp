#include "interact/presenter.h"

#include <algorithm>

#include "scene/nodes/layer_node.h"
#include "scene/stage.h"

namespace emaki {
namespace {

using Figure = Presenter::Figure;

Value legacy_at_start(const Wrapping& unseen) {
    if (const NodePtr node = unseen.node(); node && node->kind() == NodeKind::kTransform) node->notify("show");
    return unseen.legacy();
}

}  // namespace

Presenter Presenter::afresh() const {
    Presenter fresh(*services_, *hooks_);
    fresh.debuts_ = debuts_;
    return fresh;
}

void Presenter::forget_pictures() {
    for (LayerView& view : views_) {
        std::erase_if(view.figures, [](const Figure& figure) { return figure.leaving || !figure.thing->screen; });
        view.shown_at = view.camera = {};
    }
}

const char* Presenter::recall(const Shown::Token& placing, const Wrapping& wrapping, const char* event) {
    std::erase_if(debuts_, [](const Debut& debut) { return debut.placing.expired(); });
    const auto known = std::ranges::find(debuts_, placing, [](const Debut& debut) { return debut.placing.lock(); });
    if (known == debuts_.end()) return debuts_.emplace_back(Debut{placing, services_->stage.clock.now(), event}).event;
    wrapping.begin_at(known->time);
    return known->event;
}

Wrapping Presenter::wrap_image(const Shown& thing, const Value& default_transform) const {
    Stage& stage = services_->stage;
    if (!thing.at_list.empty()) return {stage, thing.what, thing.at_list, thing.inherited};
    const Value bare = Description{NodeKind::kTransform};
    const Value usual =
        default_transform.is_none() ? Value() : Wrapping(stage, bare, {&default_transform, 1}, {}).legacy();
    return {stage, thing.what, {&bare, 1}, usual};
}

Value Presenter::legacy(const Shown& thing, const Value& default_transform) const {
    if (thing.screen) return {};
    for (const LayerView& view : views_) {
        for (const Figure& figure : view.figures) {
            if (!figure.leaving && figure.thing->placing == thing.placing) return figure.wrapping.legacy();
        }
    }
    return legacy_at_start(wrap_image(thing, default_transform));
}

Value Presenter::legacy(const LayerTransforms& transforms) const {
    if (transforms.at_list.empty()) return {};
    for (const LayerView& view : views_) {
        for (const WrappedLayer* wrapped : {&view.shown_at, &view.camera}) {
            if (wrapped->placing == transforms.placing) return wrapped->wrapping.legacy();
        }
    }
    return legacy_at_start({services_->stage, Description{NodeKind::kNull}, transforms.at_list, transforms.inherited});
}

Figure Presenter::make_figure(const ShownPtr& thing, const Figure* old, const Value& default_transform,
                              bool fresh_screens) const {
    Figure figure{.thing = thing, .since = old != nullptr ? old->since : services_->stage.clock.now()};
    if (!thing->screen) {
        figure.wrapping = wrap_image(*thing, default_transform);
        figure.node = figure.wrapping.node();
        if (old != nullptr && old->thing->placing == thing->placing) figure.wrapping.take_over(old->wrapping);
    } else if (old != nullptr && !fresh_screens && old->thing->screen &&
               old->thing->screen->name == thing->screen->name) {
        figure.node = old->node;
        static_cast<ScreenNode&>(*figure.node).show_again(*thing->screen);
    } else {
        figure.node = std::make_shared<ScreenNode>(*services_, *thing->screen);
        if (old != nullptr && !fresh_screens && old->thing->screen)
            static_cast<ScreenNode&>(*figure.node).inherit(static_cast<ScreenNode&>(*old->node));
    }
    return figure;
}

bool Presenter::sync_layer(const Layer& layer, LayerView& view, const Value& default_transform, bool fresh_screens) {
    const bool cleared = std::exchange(view.clearing, layer.clearing) != layer.clearing;
    bool changed = std::erase_if(view.figures, [&](const Figure& figure) {
                       return cleared || (figure.leaving && !figure.node->busy());
                   }) > 0;
    std::vector<ShownPtr> present;
    for (const Figure& figure : view.figures) {
        if (!figure.leaving) present.push_back(figure.thing);
    }
    if (present == layer.things) return changed;

    // Handlers run the author's code, so they wait until the view is whole again.
    std::vector<std::pair<NodePtr, const char*>> goodbyes;
    std::vector<std::pair<NodePtr, const char*>> greetings;
    std::vector<Figure> figures;
    for (const ShownPtr& thing : layer.things) {
        const auto found = std::ranges::find_if(view.figures, [&](const Figure& figure) {
            return !figure.leaving && figure.thing->entrance == thing->entrance;
        });
        const Figure* old = found != view.figures.end() ? &*found : nullptr;
        if (old != nullptr && old->thing == thing) {
            figures.push_back(*old);
            continue;
        }
        figures.push_back(make_figure(thing, old, default_transform, fresh_screens));
        const char* event = old != nullptr ? "replace" : "show";
        if (!thing->screen && (old == nullptr || old->thing->placing != thing->placing))
            event = recall(thing->placing, figures.back().wrapping, event);
        greetings.emplace_back(figures.back().node, event);
    }
    std::size_t place = 0;
    for (Figure& figure : view.figures) {
        const auto same = std::ranges::find(figures, figure.node, &Figure::node);
        const auto heir = std::ranges::find_if(
            figures, [&](const Figure& other) { return !other.leaving && other.thing->tag == figure.thing->tag; });
        const bool replaced = heir != figures.end() && heir->thing->entrance == figure.thing->entrance;
        if (same != figures.end()) {
            if (same->thing != figure.thing && figure.thing->screen) goodbyes.emplace_back(figure.node, "replaced");
            place = same - figures.begin() + 1;
            continue;
        }
        if (!figure.leaving) goodbyes.emplace_back(figure.node, replaced ? "replaced" : "hide");
        // Showing a tag again cuts its hide animation short.
        if (heir != figures.end() && !replaced && figure.wrapping.show_cancels_hide()) continue;
        figure.leaving = true;
        figures.insert(figures.begin() + static_cast<std::ptrdiff_t>(place++), figure);
    }
    view.figures = std::move(figures);
    for (const auto& events : {goodbyes, greetings}) {
        for (const auto& [node, event] : events) node->notify(event);
    }
    return true;
}

Presenter::LayerView Presenter::make_view(const std::string& name) const {
    const Value options = hooks_->layer_options(name);
    LayerView view{.name = name, .tier = static_cast<int>(options[0].number())};
    view.detached = options[0].is_none();
    view.constant = {{options[2].items().begin(), options[2].items().end()}, {}, Shown::new_token()};
    const auto side = [&](int index) { return static_cast<float>(options[1][index].number()); };
    if (!options[1].is_none()) view.box = Rect{side(0), side(1), side(2), side(3)};
    return view;
}

void Presenter::wrap_layer(const NodePtr& child, const LayerTransforms& transforms, WrappedLayer& wrapped) {
    const WrappedLayer old = std::exchange(
        wrapped, {transforms.placing, {services_->stage, child, transforms.at_list, transforms.inherited}});
    if (transforms.at_list.empty()) return;
    if (old.placing == transforms.placing) return wrapped.wrapping.take_over(old.wrapping);
    wrapped.wrapping.node()->notify(
        recall(transforms.placing, wrapped.wrapping, transforms.inherited.truthy() ? "replace" : "show"));
}

void Presenter::sync(const SceneLists& lists, const Value& default_transform, bool fresh_screens) {
    bool changed = !root_ || views_.size() != lists.layers().size();
    views_.resize(lists.layers().size());
    for (std::size_t index = 0; index < views_.size() && index < lists.layers().size(); ++index) {
        const Layer layer = lists.layers()[index];
        LayerView& view = views_[index];
        if (view.name != layer.name) view = make_view(layer.name);
        if (!sync_layer(layer, view, default_transform, fresh_screens) && view.camera.wrapping.node() &&
            view.shown_at.placing == layer.shown_at.placing && view.camera.placing == layer.camera.placing) {
            continue;
        }
        std::erase_if(view.figures, [](const Figure& figure) { return figure.leaving && !figure.node->busy(); });
        std::vector<LayerNode::Entry> entries;
        entries.reserve(view.figures.size());
        for (const Figure& figure : view.figures)
            entries.push_back({figure.thing->tag, figure.node, figure.since, figure.leaving, {}, is_games_own(figure)});
        wrap_layer(std::make_shared<LayerNode>(services_->stage, view.name, std::move(entries)), layer.shown_at,
                   view.shown_at);
        NodePtr through_camera = view.shown_at.wrapping.node();
        // The layer takes its place before the camera sees it, so its position must not pass up to the camera.
        if (!layer.shown_at.at_list.empty())
            through_camera = std::make_shared<LayerNode>(services_->stage, "",
                                                         std::vector<LayerNode::Entry>{{.node = through_camera}});
        wrap_layer(through_camera, layer.camera, view.camera);
        wrap_layer(view.camera.wrapping.node(), view.constant, view.whole);
        changed = true;
    }
    if (changed) make_root();
}

bool Presenter::is_games_own(const Figure& figure) const {
    Screen* screen = figure.thing->screen ? services_->library.find(figure.thing->screen->name) : nullptr;
    return screen == nullptr || !screen->definition().place.file->name().starts_with("emaki/");
}

void Presenter::make_root() {
    std::vector<LayerNode::Entry> bottom;
    std::vector<LayerNode::Entry> ordinary;
    std::vector<LayerNode::Entry> top;
    const auto own = [this](const Figure& figure) { return is_games_own(figure); };
    for (const LayerView& view : views_) {
        if (view.detached) continue;
        auto& tier = view.tier < 0 ? bottom : view.tier > 0 ? top : ordinary;
        tier.push_back({.tag = view.name,
                        .node = view.whole.wrapping.node(),
                        .box = view.box,
                        .is_games_own = std::ranges::all_of(view.figures, own)});
    }
    bottom.push_back({.node = std::make_shared<LayerNode>(services_->stage, "", std::move(ordinary))});
    bottom.insert(bottom.end(), top.begin(), top.end());
    root_ = std::make_shared<LayerNode>(services_->stage, "", std::move(bottom));
}

std::vector<std::shared_ptr<ScreenNode>> Presenter::screens() const {
    std::vector<std::shared_ptr<ScreenNode>> screens;
    for (const LayerView& view : views_) {
        for (const Figure& figure : view.figures) {
            if (!figure.leaving && figure.thing->screen)
                screens.push_back(std::static_pointer_cast<ScreenNode>(figure.node));
        }
    }
    return screens;
}

NodePtr Presenter::find(std::string_view layer, std::string_view tag) const {
    for (const LayerView& view : views_) {
        if (view.name == layer && tag.empty()) return view.whole.wrapping.node();
        for (const Figure& figure : view.figures) {
            if (view.name == layer && !figure.leaving && figure.thing->tag == tag) return figure.node;
        }
    }
    return nullptr;
}

}  // namespace emaki
