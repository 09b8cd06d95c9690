#include "analysis/text_tags.h"

#include <fmt/core.h>

#include <algorithm>

#include "embed/interpolator.h"
#include "text/styled_text.h"

namespace emaki {
namespace {

/// Those of `[f"{name}"]` are Python's, and make no tag.
std::string without_braces_in_fields(std::string_view text) {
    std::string plain(text);
    for (const std::string_view field : Interpolator::fields_of(text)) {
        const auto start = plain.begin() + (field.data() - text.data());
        std::replace_if(
            start, start + std::ssize(field), [](char byte) { return byte == '{' || byte == '}'; }, '_');
    }
    return plain;
}

}  // namespace

TagReading read_tags(std::string_view text, std::string_view earlier, const StringSet& custom,
                     const StringSet& self_closing_custom) {
    const bool continues = !earlier.empty() && !check_text_tags(earlier, custom, self_closing_custom);
    const std::string whole = fmt::format("{}{}", continues ? earlier : "", without_braces_in_fields(text));
    const std::optional<std::string> problem = check_text_tags(whole, custom, self_closing_custom, true);
    if (!problem) return {std::nullopt, tokenize(whole)};
    if (!check_text_tags(whole, custom, self_closing_custom))
        return {Diagnostic{{}, "open_text_tag", *problem, Severity::note}, tokenize(whole)};
    // A field may fill in the tag's name.
    if (whole.find("{[") != std::string::npos) return {};
    // Tags that cross are still shown.
    const bool crossed = problem->find("does not match") != std::string::npos;
    return {Diagnostic{{}, codes::kTextTag, *problem, crossed ? Severity::warning : Severity::error}};
}

void check_tag_argument(const TextToken& token) {
    const TextStyle style;
    StyledText styled;
    TextLayout layout;
    apply_tags({&token, 1}, style, {}, styled, layout);
}

}  // namespace emaki
