#include "interact/presenter.h"

#include <algorithm>

#include "base/scoped_value.h"
#include "scene/nodes/transform_node.h"
#include "scene/stage.h"

namespace emaki {
namespace {

using Figure = Presenter::Figure;

/// The figures of all layers, back to front, as they were at one moment.
class RootNode final : public Node {
public:
    RootNode(Stage& stage, const std::vector<const Figure*>& figures) : Node(stage, NodeKind::kFixed) {
        std::vector<NodePtr> nodes;
        for (const Figure* figure : figures) {
            nodes.push_back(figure->node);
            entries_.push_back({figure->since, figure->leaving});
        }
        set_children(nodes);
        invalidate();
    }

private:
    struct Entry {
        double since;
        bool leaving;
    };

    [[nodiscard]] bool gone(std::size_t index) const { return entries_[index].leaving && !children()[index]->busy(); }

    Vec2 measure(Vec2 room) override {
        // Screens change under it, and it has no other way to learn of that.
        poll();
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            if (gone(index)) continue;
            const ScopedValue since(stage().pass().shown_since, entries_[index].since);
            lay_out(*children()[index], room);
            place(index, Rect::of_size(room));
        }
        return room;
    }

    void paint(DrawPass& pass, const Paint& paint) override {
        DrawPass deaf{pass.painter};
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            if (!gone(index))
                draw_at(*children()[index], corner_of(index), entries_[index].leaving ? deaf : pass, paint);
        }
    }

    std::vector<Entry> entries_;
};

TransformNode* as_transform(const Slot& slot) {
    return slot && slot->kind() == NodeKind::kTransform ? static_cast<TransformNode*>(&*slot) : nullptr;
}

}  // namespace

void Presenter::make_image(Figure& figure, const Figure* old, const Value& default_transform) const {
    Stage& stage = services_->stage;
    const Shown& thing = *figure.thing;
    const std::vector<Value> bare{Description{NodeKind::kTransform}};
    figure.slots.emplace_back().update(stage, thing.what);
    for (const Value& transform : thing.at_list.empty() ? bare : thing.at_list) {
        const Value wrapped =
            apply_transform(stage, transform, figure.slots.back() ? Value(figure.slots.back().node()) : Value());
        figure.slots.emplace_back().update(stage, wrapped.is_none() ? bare.front() : wrapped);
    }
    figure.node = figure.slots.back().node();

    TransformNode* outer = as_transform(figure.slots.back());
    if (old != nullptr && old->thing->placing == thing.placing && old->slots.size() == figure.slots.size()) {
        for (std::size_t index = 1; index < figure.slots.size(); ++index) {
            const TransformNode* before = as_transform(old->slots[index]);
            TransformNode* now = as_transform(figure.slots[index]);
            if (before != nullptr && now != nullptr) now->take_over(*before);
        }
    } else if (outer != nullptr && old != nullptr && !old->slots.empty() &&
               as_transform(old->slots.back()) != nullptr) {
        outer->take_state(*as_transform(old->slots.back()));
    } else if (outer != nullptr && thing.at_list.empty()) {
        Slot usual;
        usual.update(stage, default_transform);
        if (const TransformNode* place = as_transform(usual)) outer->take_state(*place);
    }
}

Figure Presenter::make_figure(const ShownPtr& thing, const Figure* old, const Value& default_transform,
                              bool fresh_screens) const {
    Figure figure{.thing = thing, .since = old != nullptr ? old->since : services_->stage.clock.now()};
    if (!thing->screen) {
        make_image(figure, old, default_transform);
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
        greetings.emplace_back(figures.back().node, old != nullptr ? "replace" : "show");
    }
    std::size_t place = 0;
    for (Figure& figure : view.figures) {
        const auto same = std::ranges::find(figures, figure.node, &Figure::node);
        const auto heir = std::ranges::find_if(
            figures, [&](const Figure& other) { return !other.leaving && other.thing->tag == figure.thing->tag; });
        const bool replaced = heir != figures.end() && heir->thing->entrance == figure.thing->entrance;
        if (same != figures.end()) {
            place = same - figures.begin() + 1;
            continue;
        }
        if (!figure.leaving) goodbyes.emplace_back(figure.node, replaced ? "replaced" : "hide");
        // Showing a tag again cuts its hide animation short.
        if (heir != figures.end() && !replaced) continue;
        figure.leaving = true;
        figures.insert(figures.begin() + static_cast<std::ptrdiff_t>(place++), figure);
    }
    view.figures = std::move(figures);
    for (const auto& events : {goodbyes, greetings}) {
        for (const auto& [node, event] : events) node->notify(event);
    }
    return true;
}

void Presenter::sync(const SceneLists& lists, const Value& default_transform, bool fresh_screens) {
    bool changed = !root_ || views_.size() != lists.layers().size();
    views_.resize(lists.layers().size());
    for (std::size_t index = 0; index < views_.size() && index < lists.layers().size(); ++index) {
        const Layer layer = lists.layers()[index];
        if (views_[index].name != layer.name) views_[index] = {layer.name};
        changed |= sync_layer(layer, views_[index], default_transform, fresh_screens);
    }
    if (!changed) return;
    std::vector<const Figure*> figures;
    for (LayerView& view : views_) {
        std::erase_if(view.figures, [](const Figure& figure) { return figure.leaving && !figure.node->busy(); });
        for (const Figure& figure : view.figures) figures.push_back(&figure);
    }
    root_ = std::make_shared<RootNode>(services_->stage, figures);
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
        for (const Figure& figure : view.figures) {
            if (view.name == layer && !figure.leaving && figure.thing->tag == tag) return figure.node;
        }
    }
    return nullptr;
}

}  // namespace emaki
