#pragma once

#include "interact/hooks.h"
#include "interact/scene_lists.h"
#include "interact/wrapping.h"

namespace emaki {

/// Keeps a tree of nodes in step with the scene lists. A copy shares the nodes.
class Presenter {
public:
    /// The nodes of one shown thing.
    struct Figure {
        ShownPtr thing;
        Wrapping wrapping;  ///< Empty for a screen.
        NodePtr node;
        double since = 0;      ///< When its tag appeared.
        bool leaving = false;  ///< It is no longer in the lists, and stays only while it moves out.
    };

    Presenter(const ScreenServices& services, const InteractionHooks& hooks) : services_(&services), hooks_(&hooks) {}
    /// One with no nodes. A picture that this has shown comes back as it would stand by now, not at its start.
    [[nodiscard]] Presenter afresh() const;

    /// The next `sync` makes new nodes for all but screens, which come back as they would stand by now.
    void forget_pictures();

    /// Makes nodes for what is new, and tells what has gone. Old roots are left as they were, for transitions.
    /// With `fresh_screens`, a screen that is shown again gets new nodes, so that a transition has both.
    void sync(const SceneLists& lists, const Value& default_transform, bool fresh_screens);
    /// A LayerNode: the bottom layers, one with no name that holds the ordinary layers, and the top layers.
    [[nodiscard]] const NodePtr& root() const { return root_; }
    /// Back to front.
    [[nodiscard]] std::vector<std::shared_ptr<ScreenNode>> screens() const;
    /// Null if it is not showing. An empty `tag` gives the whole layer.
    [[nodiscard]] NodePtr find(std::string_view layer, std::string_view tag) const;
    /// What transforms inherit when they replace those of `thing`, which need not have been drawn yet.
    [[nodiscard]] Value legacy(const Shown& thing, const Value& default_transform) const;
    [[nodiscard]] Value legacy(const LayerTransforms& transforms) const;

private:
    struct WrappedLayer {
        Shown::Token placing;
        Wrapping wrapping;
    };

    struct LayerView {
        std::string name;
        int tier = 0;  ///< Below 0 for a bottom layer, and above 0 for a top layer.
        std::optional<Rect> box;
        Shown::Token clearing;
        std::vector<Figure> figures;
        WrappedLayer shown_at;
        WrappedLayer camera;
        bool detached = false;
        LayerTransforms constant;  ///< From `config.layer_transforms`.
        WrappedLayer whole;
    };

    /// How an `at` list was first shown.
    struct Debut {
        std::weak_ptr<const char> placing;
        double time = 0;
        const char* event = nullptr;
    };

    [[nodiscard]] LayerView make_view(const std::string& name) const;
    bool sync_layer(const Layer& layer, LayerView& view, const Value& default_transform, bool fresh_screens);
    [[nodiscard]] Figure make_figure(const ShownPtr& thing, const Figure* old, const Value& default_transform,
                                     bool fresh_screens) const;
    [[nodiscard]] Wrapping wrap_image(const Shown& thing, const Value& default_transform) const;
    void wrap_layer(const NodePtr& child, const LayerTransforms& transforms, WrappedLayer& wrapped);
    /// Sets the clock of a list that has been shown before. Returns the event that it started with, or else `event`.
    const char* recall(const Shown::Token& placing, const Wrapping& wrapping, const char* event);
    [[nodiscard]] bool is_games_own(const Figure& figure) const;
    void make_root();

    const ScreenServices* services_;
    const InteractionHooks* hooks_;
    std::vector<LayerView> views_;
    NodePtr root_;
    std::vector<Debut> debuts_;
};

}  // namespace emaki
