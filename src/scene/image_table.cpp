#include "scene/image_table.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/errors.h"
#include "base/nearest_name.h"

namespace emaki {
namespace {

bool has_attribute(const ImageName& name, std::string_view attribute) {
    return !name.empty() && std::find(name.begin() + 1, name.end(), attribute) != name.end();
}

bool fits(const ImageName& candidate, const ImageName& wanted, const ImageName& shown) {
    const auto asked_for = [&](const std::string& word) {
        return word.starts_with('-') ? !has_attribute(candidate, word.substr(1)) : has_attribute(candidate, word);
    };
    // A word may come twice, as in "eve 2 2", which "eve 2 4" does not allow.
    const auto allowed = [&](const std::string& word) {
        const auto times_in = [&](const ImageName& name) {
            return name.empty() ? 0 : std::count(name.begin() + 1, name.end(), word);
        };
        return times_in(candidate) <= std::max(times_in(wanted), times_in(shown));
    };
    return std::all_of(wanted.begin() + 1, wanted.end(), asked_for) &&
           std::all_of(candidate.begin() + 1, candidate.end(), allowed);
}

/// The attributes of `name` that `candidate` has not, and that `wanted` does not take away.
Value other_attributes(const ImageName& name, const ImageName& candidate, const ImageName& wanted) {
    std::vector<Value> words;
    for (std::size_t at = 1; at < name.size(); ++at) {
        const std::string& word = name[at];
        if (!word.starts_with('-') && !has_attribute(candidate, word) && !has_attribute(wanted, "-" + word))
            words.emplace_back(word);
    }
    return words;
}

/// The candidate's name with the attributes that it takes; empty if it does not fit.
ImageName compose_name(const LayeredImageHooks& hooks, const Value& image, ImageName candidate, const ImageName& wanted,
                       const ImageName& shown) {
    const auto allowed = [&](const std::string& word) {
        return has_attribute(wanted, word) || (has_attribute(shown, word) && !has_attribute(wanted, "-" + word));
    };
    if (!std::all_of(candidate.begin() + 1, candidate.end(), allowed)) return {};
    const Value chosen = hooks.choose_attributes(image, other_attributes(wanted, candidate, wanted),
                                                 other_attributes(shown, candidate, wanted));
    if (chosen.is_none()) return {};
    for (const Value& word : chosen.items()) candidate.emplace_back(word.text());
    return candidate;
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
    const auto [entry, is_new] = images_.insert_or_assign(join_image_name(name), std::move(displayable));
    if (is_new) by_tag_[name.front()].push_back(name);
    if (is_new && !sorted_.empty()) sorted_.insert(entry->first);
}

const Value* ImageTable::find(std::string_view name) const {
    const auto found = images_.find(name);
    return found != images_.end() ? &found->second : nullptr;
}

Value ImageTable::resolve(std::string_view text) const {
    if (const Value* image = find(text); image != nullptr && image->foreign() == nullptr) return *image;
    if (!by_tag_.contains(text.substr(0, text.find(' '))) && !text.starts_with(' ')) return {};
    std::vector<Value> attributes;
    for (ImageName name = split_image_name(text); !name.empty(); name.pop_back()) {
        const Value* image = find(join_image_name(name));
        if (image != nullptr && image->foreign() != nullptr) return hooks_.compose_image(*image, attributes);
        if (image != nullptr && attributes.empty()) return *image;
        attributes.emplace(attributes.begin(), name.back());
    }
    return {};
}

std::vector<std::string> ImageTable::names(std::string_view start) const {
    if (sorted_.empty()) {
        for (const auto& entry : images_) sorted_.insert(entry.first);
    }
    std::vector<std::string> names;
    for (auto at = sorted_.lower_bound(start); at != sorted_.end() && at->starts_with(start); ++at)
        names.emplace_back(*at);
    return names;
}

std::string ImageTable::hint(std::string_view text) const {
    std::vector<Value> attributes;
    for (ImageName name = split_image_name(text); !name.empty(); name.pop_back()) {
        const Value* image = find(join_image_name(name));
        if (image != nullptr && image->foreign() != nullptr)
            return hooks_.attribute_hint(*image, join_image_name(name), attributes);
        attributes.emplace(attributes.begin(), name.back());
    }
    return suggestion(text, names());
}

std::optional<ImageName> ImageTable::choose(const ImageName& wanted, const ImageName& shown) const {
    if (const Value* exact = find(join_image_name(wanted)); exact != nullptr && exact->foreign() == nullptr)
        return wanted;
    const auto candidates = by_tag_.find(wanted.front());
    if (candidates == by_tag_.end()) return std::nullopt;
    ImageName best;
    ImageName rival;
    for (const ImageName& candidate : candidates->second) {
        const Value& image = images_.at(join_image_name(candidate));
        const bool composed = image.foreign() != nullptr;
        if (!composed && !fits(candidate, wanted, shown)) continue;
        ImageName name = composed ? compose_name(hooks_, image, candidate, wanted, shown) : candidate;
        if (name.empty() || name.size() < best.size()) continue;
        rival = name.size() == best.size() && name != best ? best : ImageName();
        best = std::move(name);
    }
    if (!rival.empty()) {
        throw GameError(fmt::format("'{}' could mean '{}' or '{}'", join_image_name(wanted), join_image_name(rival),
                                    join_image_name(best)));
    }
    return best.empty() ? std::nullopt : std::optional(best);
}

}  // namespace emaki
