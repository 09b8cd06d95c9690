#pragma once

#include "language_server/passage.h"
#include "scene/image_table.h"

namespace emaki::lsp {

/// A game's images, from its scripts, its files and the last run of its init code.
class ImageIndex {
public:
    struct Image {
        ImageName name;
        std::string file;                        ///< If a file's name makes it.
        const Definition* definition = nullptr;  ///< If a script does.
        std::string key;                         ///< If only init code does, and it is a picture.
        bool takes_any_attribute = false;
    };

    void set_files(const std::vector<std::string>& files);
    void set_checked(StringMap<std::string> images) { checked_ = std::move(images); }
    /// Forgets the scripts' images. `stock` are the engine's.
    void begin_scripts(const std::vector<std::string>& stock);
    /// `definition` must last until the next begin_scripts().
    void add(std::string_view name, const Definition& definition);

    [[nodiscard]] std::vector<std::string> tags() const;
    [[nodiscard]] std::vector<std::string> names() const;
    /// The scripts' come first.
    [[nodiscard]] std::vector<const Image*> with_tag(std::string_view tag) const;
    /// Those of its name, and for a layered image those that it takes.
    [[nodiscard]] std::vector<std::string> attributes_of(const Image& image) const;
    /// The images that `show` may mean by a name, the one with the fewest other attributes first.
    [[nodiscard]] std::vector<const Image*> matches(const ImageName& name) const;

private:
    using ByTag = StringMap<std::vector<Image>>;

    ByTag of_scripts_;
    ByTag of_files_;
    std::vector<std::string> file_tags_;  // Sorted.
    StringMap<std::string> checked_;
};

}  // namespace emaki::lsp
