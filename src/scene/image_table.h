#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/string_map.h"
#include "scene/hooks.h"

namespace emaki {

/// A tag, then attributes: {"ann", "happy"}.
using ImageName = std::vector<std::string>;

ImageName split_image_name(std::string_view text);
std::string join_image_name(const ImageName& name);

/// What `image` statements and the files of the images folder define. A foreign object, such as a layered image,
/// takes attributes of its own after its name: see `Composed` in python/emaki/language/layered/image.py.
class ImageTable {
public:
    explicit ImageTable(const LayeredImageHooks& hooks) : hooks_(hooks) {}

    void define(const ImageName& name, Value displayable);
    void clear() {
        images_.clear();
        by_tag_.clear();
    }
    /// Null unless exactly this name is defined.
    [[nodiscard]] const Value* find(std::string_view name) const;
    /// The displayable that a name stands for, or None.
    [[nodiscard]] Value resolve(std::string_view text) const;
    [[nodiscard]] std::vector<std::string> names() const;

    /// The image that `show` means by `wanted`, whose attributes come in any order, or start with "-" to go.
    /// It keeps as many of the attributes in `shown` as it can. Throws GameError if two images fit equally well.
    [[nodiscard]] std::optional<ImageName> choose(const ImageName& wanted, const ImageName& shown) const;

private:
    const LayeredImageHooks& hooks_;
    StringMap<Value> images_;
    StringMap<std::vector<ImageName>> by_tag_;
};

}  // namespace emaki
