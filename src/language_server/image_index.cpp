#include "language_server/image_index.h"

#include <algorithm>

#include "script/characters.h"
#include "story/file_images.h"

namespace emaki::lsp {
namespace {

/// Any other value may be an object that chooses among attributes of its own.
bool is_one_picture(std::string_view value) {
    constexpr std::string_view kMakers[] = {
        "",     "im",    "Image", "Transform", "Composite", "LiveComposite", "Solid",
        "Text", "Frame", "Movie", "Crop",      "Null",      "Fixed",         "ConditionSwitch"};
    return value != "..." && std::ranges::count(kMakers, value.substr(0, end_of_word(value, 0))) > 0;
}

}  // namespace

void ImageIndex::set_files(const std::vector<std::string>& files) {
    of_files_.clear();
    for (FileImage& image : file_images(files)) {
        std::vector<Image>& others = of_files_[image.name.front()];
        others.push_back({std::move(image.name), std::move(image.file)});
    }
    file_tags_.clear();
    for (const auto& entry : of_files_) file_tags_.push_back(entry.first);
    std::ranges::sort(file_tags_);
}

void ImageIndex::begin_scripts(const std::vector<std::string>& stock) {
    of_scripts_.clear();
    for (const std::string& name : stock)
        of_scripts_[name.substr(0, name.find(' '))].push_back({split_image_name(name)});
    for (const auto& [text, key] : checked_) {
        const ImageName name = split_image_name(text);
        if (!name.empty())
            of_scripts_[name.front()].push_back({.name = name, .key = key, .takes_any_attribute = key.empty()});
    }
}

void ImageIndex::add(std::string_view text, const Definition& definition) {
    const ImageName name = split_image_name(text);
    if (name.empty()) return;
    std::vector<Image>& others = of_scripts_[name.front()];
    std::erase_if(others, [&](const Image& other) { return other.definition == nullptr && other.name == name; });
    others.push_back(
        {.name = name, .definition = &definition, .takes_any_attribute = !is_one_picture(definition.detail)});
}

std::vector<std::string> ImageIndex::tags() const {
    std::vector<std::string> tags = file_tags_;
    for (const auto& entry : of_scripts_) {
        if (!of_files_.contains(entry.first)) tags.push_back(entry.first);
    }
    return tags;
}

std::vector<std::string> ImageIndex::names() const {
    std::vector<std::string> names;
    for (const ByTag* table : {&of_scripts_, &of_files_}) {
        for (const auto& [tag, images] : *table) {
            for (const Image& image : images) names.push_back(join_image_name(image.name));
        }
    }
    return names;
}

std::vector<const ImageIndex::Image*> ImageIndex::with_tag(std::string_view tag) const {
    std::vector<const Image*> images;
    for (const ByTag* table : {&of_scripts_, &of_files_}) {
        const auto found = table->find(tag);
        if (found == table->end()) continue;
        for (const Image& image : found->second) images.push_back(&image);
    }
    return images;
}

std::vector<std::string> ImageIndex::attributes_of(const Image& image) const {
    std::vector<std::string> attributes(image.name.begin() + 1, image.name.end());
    if (image.definition == nullptr) return attributes;
    attributes.insert(attributes.end(), image.definition->attributes.begin(), image.definition->attributes.end());
    for (const auto& [start, prefix] : image.definition->auto_groups) {
        for (auto tag = std::ranges::lower_bound(file_tags_, start); tag != file_tags_.end() && tag->starts_with(start);
             ++tag)
            attributes.push_back(prefix + tag->substr(start.size()));
        for (const auto& [tag, images] : of_scripts_) {
            if (tag.starts_with(start)) attributes.push_back(prefix + tag.substr(start.size()));
        }
    }
    return attributes;
}

std::vector<const ImageIndex::Image*> ImageIndex::matches(const ImageName& name) const {
    if (name.empty()) return {};
    std::vector<const Image*> images = with_tag(name.front());
    std::erase_if(images, [&](const Image* image) {
        const bool is_layered = image->definition != nullptr && image->definition->is_layered;
        const std::vector<std::string> own = is_layered ? attributes_of(*image) : std::vector<std::string>();
        const std::span<const std::string> taken = is_layered ? std::span(own) : std::span(image->name).subspan(1);
        const auto fits = [&](const std::string& word) {
            return word.starts_with('-') || std::ranges::count(taken, word) > 0;
        };
        if (std::all_of(name.begin() + 1, name.end(), fits)) return false;
        const auto is_wanted = [&](const std::string& word) { return std::ranges::count(name, word) > 0; };
        return !image->takes_any_attribute || !std::ranges::all_of(image->name, is_wanted);
    });
    const auto distance = [&](const Image* image) { return std::abs(std::ssize(image->name) - std::ssize(name)); };
    std::ranges::stable_sort(images, {}, distance);
    return images;
}

}  // namespace emaki::lsp
