#pragma once

#include <optional>
#include <set>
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
        sorted_.clear();
        images_.clear();
        by_tag_.clear();
    }
    /// Null unless exactly this name is defined.
    [[nodiscard]] const Value* find(std::string_view name) const;
    /// The displayable that a name stands for, or None.
    [[nodiscard]] Value resolve(std::string_view text) const;
    /// Those that begin with `start`, sorted.
    [[nodiscard]] std::vector<std::string> names(std::string_view start = {}) const;
    /// For a name that is no image's: a sentence, after a space, on what is wrong or may be meant. It may be empty.
    [[nodiscard]] std::string hint(std::string_view text) const;

    /// The image that `show` means by `wanted`, whose attributes come in any order, or start with "-" to go.
    /// It keeps as many of the attributes in `shown` as it can. Throws GameError if two images fit equally well.
    [[nodiscard]] std::optional<ImageName> choose(const ImageName& wanted, const ImageName& shown) const;

private:
    const LayeredImageHooks& hooks_;
    StringMap<Value> images_;
    mutable std::set<std::string_view> sorted_;  // Its keys, once they have been asked for.
    StringMap<std::vector<ImageName>> by_tag_;
};

}  // namespace emaki
