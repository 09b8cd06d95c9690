#pragma once

#include <set>

#include "interact/interaction_loop.h"
#include "story/hooks.h"

namespace emaki {

/// What `show` and `renpy.show` are given.
struct ShowRequest {
    ImageName name;
    Value what;  ///< None to look `name` up.
    std::vector<Value> at_list;
    std::string tag;    ///< Empty for the name's own.
    std::string layer;  ///< Empty for the tag's usual one.
    std::optional<double> zorder;
    std::vector<std::string> behind;
};

/// Puts images on layers by their names.
class Staging {
public:
    Staging(Stage& stage, InteractionLoop& interaction_loop, const StagingHooks& hooks)
        : stage_(stage), interaction_loop_(interaction_loop), hooks_(hooks) {}

    StringMap<std::string> tag_layers;       ///< `config.tag_layer`, with the layer of other tags under "".
    std::vector<std::string> sticky_layers;  ///< While a tag shows on one of these, that is its usual layer.

    /// The names of the images that have been shown since the last call.
    std::set<ImageName> take_shown_names() { return std::exchange(shown_names_, {}); }

    /// Defines an image for each picture in the `images` folder whose name is free. Returns whether there was one.
    bool define_file_images();
    void show(ShowRequest request);
    void hide(std::string_view tag, std::string_view layer);
    /// `show layer` or `camera`. Unless `reset`, the transforms start from the values of those that they replace.
    void transform_layer(std::string_view layer, std::vector<Value> at_list, bool camera, bool reset);
    /// Where `tag` goes unless it is told otherwise.
    [[nodiscard]] std::string layer_of(std::string_view tag) const;
    /// What `show` would pick now; empty if no image fits.
    [[nodiscard]] std::optional<ImageName> choose(const ImageName& name, std::string_view tag,
                                                  std::string_view layer) const;

private:
    Stage& stage_;
    InteractionLoop& interaction_loop_;
    const StagingHooks& hooks_;
    std::set<ImageName> shown_names_;
};

}  // namespace emaki
