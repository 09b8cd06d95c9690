#pragma once

#include "interact/scene_lists.h"

namespace emaki {

/// Keeps a tree of nodes in step with the scene lists. A copy shares the nodes.
class Presenter {
public:
    /// The nodes of one shown thing.
    struct Figure {
        ShownPtr thing;
        std::vector<Slot> slots;  ///< The image, then each transform around it.
        NodePtr node;
        double since = 0;      ///< When its tag appeared.
        bool leaving = false;  ///< It is no longer in the lists, and stays only while it moves out.
    };

    explicit Presenter(const ScreenServices& services) : services_(&services) {}

    /// Makes nodes for what is new, and tells what has gone. Old roots are left as they were, for transitions.
    /// With `fresh_screens`, a screen that is shown again gets new nodes, so that a transition has both.
    void sync(const SceneLists& lists, const Value& default_transform, bool fresh_screens);
    [[nodiscard]] const NodePtr& root() const { return root_; }
    /// Back to front.
    [[nodiscard]] std::vector<std::shared_ptr<ScreenNode>> screens() const;
    /// Null if it is not showing.
    [[nodiscard]] NodePtr find(std::string_view layer, std::string_view tag) const;

private:
    struct LayerView {
        std::string name;
        Shown::Token clearing;
        std::vector<Figure> figures;
    };

    bool sync_layer(const Layer& layer, LayerView& view, const Value& default_transform, bool fresh_screens);
    [[nodiscard]] Figure make_figure(const ShownPtr& thing, const Figure* old, const Value& default_transform,
                                     bool fresh_screens) const;
    void make_image(Figure& figure, const Figure* old, const Value& default_transform) const;

    const ScreenServices* services_;
    std::vector<LayerView> views_;
    NodePtr root_;
};

}  // namespace emaki
