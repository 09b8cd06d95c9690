#include "text/tag_table.h"

#include <fmt/core.h>

#include <utility>
#include <vector>

#include "base/nearest_name.h"

namespace emaki {
namespace {

using enum TagKind;

constexpr std::pair<std::string_view, TagKind> kTags[] = {{"b", kBold},
                                                          {"i", kItalic},
                                                          {"color", kColor},
                                                          {"size", kSize},
                                                          {"w", kWait},
                                                          {"a", kLink},
                                                          {"alpha", kAlpha},
                                                          {"alt", kAlt},
                                                          {"art", kAltRuby},
                                                          {"axis", kAxis},
                                                          {"clear", kClear},
                                                          {"cps", kCps},
                                                          {"done", kDone},
                                                          {"fast", kFast},
                                                          {"feature", kFeature},
                                                          {"font", kFont},
                                                          {"horiz", kHorizontal},
                                                          {"image", kImage},
                                                          {"instance", kInstance},
                                                          {"k", kKerning},
                                                          {"noalt", kNoAlt},
                                                          {"nw", kNoWait},
                                                          {"outlinecolor", kOutlineColor},
                                                          {"p", kParagraphWait},
                                                          {"plain", kPlain},
                                                          {"rb", kRubyBase},
                                                          {"rt", kRuby},
                                                          {"s", kStrike},
                                                          {"shader", kShader},
                                                          {"space", kSpace},
                                                          {"u", kUnderline},
                                                          {"vert", kVertical},
                                                          {"vspace", kVerticalSpace}};

}  // namespace

TagKind tag_kind(std::string_view name) {
    if (name.empty()) return kStyle;
    if (name.front() == '#') return kComment;
    for (const auto& [spelling, kind] : kTags) {
        if (spelling == name) return kind;
    }
    return kUnknown;
}

std::vector<std::string> tag_names() {
    std::vector<std::string> names;
    for (const auto& tag : kTags) names.emplace_back(tag.first);
    return names;
}

std::string unknown_tag_problem(std::string_view name) {
    return fmt::format("The text tag {{{}}} is not known.{}", name, suggestion(name, tag_names()));
}

std::string closes_nothing_problem(std::string_view tag) {
    return fmt::format("The text tag {{{}}} closes a tag that is not open.", tag);
}

}  // namespace emaki
