#include "analysis/unknown_names.h"

#include <fmt/core.h>

#include "base/nearest_name.h"
#include "base/unicode.h"

namespace emaki {
namespace {

struct Wording {
    const char* code;
    const char* noun;
    Severity severity = Severity::error;
};

Wording wording_of(NameKind kind) {
    using enum NameKind;
    // clang-format off
    switch (kind) {
        case label: return {"unknown_label", "label"};
        case screen: case menu: return {"unknown_screen", "screen"};
        case hidden_screen: return {"unknown_screen", "screen", Severity::warning};
        case channel: return {"unknown_channel", "audio channel"};
        case image: return {"unknown_image", "image"};
        case tag: return {"unknown_image", "image with the tag", Severity::warning};
        case style: return {"unknown_style", "style"};
        case layer: return {"unknown_layer", "layer"};
        case character: return {"unknown_character", "character"};
        case variable: return {"unknown_name", "variable or function", Severity::warning};
        case sound: return {"unknown_name", "sound", Severity::warning};
        case file: break;
    }
    // clang-format on
    return {"missing_file", "file"};
}

/// Most of a path is its folder and its extension, which make any two look alike.
std::string hint_for_file(std::string_view name, const std::vector<std::string>& known) {
    const auto stem_of = [](std::string_view path) {
        path.remove_prefix(path.find_last_of("/\\") + 1);
        return folded_case(path.substr(0, path.rfind('.')));
    };
    const std::string stem = stem_of(name);
    const std::string* best = nullptr;
    std::pair<std::size_t, std::size_t> least{stem.size() / 4 + 2, 0};
    for (const std::string& other : known) {
        const std::size_t distance = edit_distance(stem, stem_of(other));
        if (distance > least.first || other.ends_with(".rpy") || other.ends_with(".rpyc")) continue;
        if (const std::pair distances{distance, edit_distance(name, other)}; distances < least) {
            least = distances;
            best = &other;
        }
    }
    return best != nullptr ? fmt::format(" Did you mean '{}'?", *best) : "";
}

}  // namespace

std::string hint_for(NameKind kind, std::string_view name, const std::vector<std::string>& known, std::string own) {
    constexpr std::size_t kLongestName = 200;
    if (kind == NameKind::file && name.size() <= kLongestName) return hint_for_file(name, known);
    const std::string folded = folded_case(name);
    for (const std::string& other : known) {
        if (other.size() == name.size() && other != name && folded_case(other) == folded)
            return fmt::format(" Did you mean '{}'? Only the letter case differs.", other);
    }
    return own.empty() ? suggestion(name, known) : std::move(own);
}

Diagnostic unknown_name(NameKind kind, std::string_view name, std::string_view hint) {
    const Wording wording = wording_of(kind);
    return {{}, wording.code, fmt::format("there is no {} '{}'.{}", wording.noun, name, hint), wording.severity};
}

std::vector<std::string> file_spellings(const std::vector<std::string>& paths) {
    std::vector<std::string> names;
    for (const std::string& path : paths) {
        names.push_back(path);
        if (path.starts_with("images/") || path.starts_with("audio/")) names.push_back(path.substr(path.find('/') + 1));
    }
    return names;
}

}  // namespace emaki
