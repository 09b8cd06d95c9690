#include "scene/image_table.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/errors.h"

namespace emaki {
namespace {

bool has_attribute(const ImageName& name, std::string_view attribute) {
    return !name.empty() && std::find(name.begin() + 1, name.end(), attribute) != name.end();
}

bool fits(const ImageName& candidate, const ImageName& wanted, const ImageName& shown) {
    const auto asked_for = [&](const std::string& word) {
        return word.starts_with('-') ? !has_attribute(candidate, word.substr(1)) : has_attribute(candidate, word);
    };
    const auto allowed = [&](const std::string& word) {
        return has_attribute(wanted, word) || has_attribute(shown, word);
    };
    return std::all_of(wanted.begin() + 1, wanted.end(), asked_for) &&
           std::all_of(candidate.begin() + 1, candidate.end(), allowed);
}

}  // namespace

ImageName split_image_name(std::string_view text) {
    ImageName name;
    for (std::size_t start = text.find_first_not_of(' '); start != std::string_view::npos;) {
        const std::size_t end = text.find(' ', start);
        name.emplace_back(text.substr(start, end - start));
        start = text.find_first_not_of(' ', end);
    }
    return name;
}

std::string join_image_name(const ImageName& name) {
    std::string text;
    for (const std::string& word : name) text += (text.empty() ? "" : " ") + word;
    return text;
}

void ImageTable::define(const ImageName& name, Value displayable) {
    if (name.empty()) throw GameError("an image needs a name");
    if (images_.insert_or_assign(join_image_name(name), std::move(displayable)).second) {
        by_tag_[name.front()].push_back(name);
    }
}

const Value* ImageTable::find(std::string_view name) const {
    const auto found = images_.find(name);
    return found != images_.end() ? &found->second : nullptr;
}

std::vector<std::string> ImageTable::names() const {
    std::vector<std::string> names;
    names.reserve(images_.size());
    for (const auto& entry : images_) names.push_back(entry.first);
    std::ranges::sort(names);
    return names;
}

std::optional<ImageName> ImageTable::choose(const ImageName& wanted, const ImageName& shown) const {
    if (find(join_image_name(wanted)) != nullptr) return wanted;
    const auto candidates = by_tag_.find(wanted.front());
    if (candidates == by_tag_.end()) return std::nullopt;
    const ImageName* best = nullptr;
    const ImageName* rival = nullptr;
    for (const ImageName& candidate : candidates->second) {
        if (!fits(candidate, wanted, shown) || (best != nullptr && candidate.size() < best->size())) continue;
        rival = best != nullptr && candidate.size() == best->size() ? best : nullptr;
        best = &candidate;
    }
    if (rival != nullptr) {
        throw GameError(fmt::format("'{}' could mean '{}' or '{}'", join_image_name(wanted), join_image_name(*rival),
                                    join_image_name(*best)));
    }
    return best != nullptr ? std::optional(*best) : std::nullopt;
}

}  // namespace emaki
