#pragma once

#include <optional>

#include "scene/image_table.h"
#include "screen/screen_node.h"

namespace emaki {

/// An image or a screen on a layer. Plain data: no pixels, and no nodes.
struct Shown {
    /// Stands for one event in the story, such as a tag's first `show`. Two tokens are equal only if copied.
    using Token = std::shared_ptr<const char>;
    static Token new_token() { return std::make_shared<char>(); }

    std::string tag;
    ImageName name;
    double zorder = 0;
    Value what;
    std::vector<Value> at_list;
    Value inherited;  ///< The values that `at_list` starts from: see `Wrapping::legacy`.
    std::optional<ScreenRequest> screen;
    bool transient = false;  ///< It goes when the interaction ends.
    bool unsaved = false;    ///< It is no part of the game's state, like the pause screen.
    Token entrance;          ///< Kept until the tag is hidden.
    Token placing;           ///< Kept until the tag is given another `at`.
};

using ShownPtr = std::shared_ptr<const Shown>;

/// What `show layer` or `camera` has put around a layer.
struct LayerTransforms {
    std::vector<Value> at_list;
    Value inherited;       ///< As for `Shown`.
    Shown::Token placing;  ///< New with each `at`.
};

struct Layer {
    std::string name;
    std::vector<ShownPtr> things;  ///< Back to front.
    Shown::Token clearing;         ///< New after each `scene`, which plays no hide animations.
    LayerTransforms shown_at;      ///< Until the next `scene`.
    LayerTransforms camera;        ///< Around those.
};

/// What the story has put on each layer. Cheap to copy.
class SceneLists {
public:
    /// Back to front. Layers that it had keep what is on them.
    void set_layers(const std::vector<std::string>& names);
    [[nodiscard]] const std::vector<Layer>& layers() const { return layers_; }
    /// Throws GameError if there is none.
    [[nodiscard]] const Layer& layer(std::string_view name) const;
    /// Null if the tag is not showing.
    [[nodiscard]] ShownPtr find(std::string_view layer_name, std::string_view tag) const;

    /// Replaces what has its tag. Without a `zorder` or an `at_list` it keeps those of what it replaces.
    void show(std::string_view layer_name, Shown thing, std::optional<double> zorder,
              const std::vector<std::string>& behind);
    void hide(std::string_view layer_name, std::string_view tag);
    void clear(std::string_view layer_name);
    /// `show layer` or `camera`.
    void transform_layer(std::string_view layer_name, std::vector<Value> at_list, Value inherited, bool camera);
    /// Moves a tag to the front of `zorder`. Does nothing if it is not showing.
    void change_zorder(std::string_view layer_name, std::string_view tag, double zorder);
    /// The same layers, with nothing on them or around them.
    [[nodiscard]] SceneLists emptied() const;
    /// Wherever an `at` list holds the first of a pair, puts the second. Returns whether one did.
    bool substitute_transforms(const std::vector<std::pair<Value, Value>>& pairs);
    void remove_screens_not_in(ScreenLibrary& library);
    void remove_transient();
    void remove_unsaved();

private:
    Layer& edit(std::string_view name) { return const_cast<Layer&>(layer(name)); }

    std::vector<Layer> layers_;
};

}  // namespace emaki
