#include <fmt/format.h>

#include <algorithm>

#include "image/op_string.h"
#include "language_server/live_check.h"
#include "language_server/outline.h"
#include "language_server/requests.h"
#include "language_server/targets.h"
#include "language_server/thumbnail.h"
#include "scene/properties.h"
#include "script/characters.h"

namespace emaki::lsp {
namespace {

using Paragraphs = std::vector<std::string>;

std::string comment_above(const Document& document, int line) {
    std::string text;
    for (std::string_view above; (above = without_outer_spaces(document.source().line(line--))).starts_with('#');) {
        above.remove_prefix(std::min(above.find_first_not_of("# "), above.size()));
        text.insert(0, std::string(above) + '\n');
    }
    return std::string(without_outer_spaces(text));
}

std::string counted(int count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

void describe_definition(const Project& project, const Found& found, Paragraphs& text) {
    constexpr std::size_t kLongestCode = 600;
    const Document& document = *found.document;
    const std::vector<const LogicalLine*> around = document.statements_at(found.span.line);
    if (!around.empty())
        text.push_back(
            as_code_block(around.back()->text.substr(0, kLongestCode), document.is_module() ? "python" : "renpy"));
    const std::string& docstring = found.definition->docstring;
    text.push_back(as_plain_markdown(docstring.empty() ? comment_above(document, found.span.line) : docstring));
    if (found.definition->sort == Sort::label) {
        const DialogueSize count = words_between(document, found.span.line, last_line_of_label(project, found));
        text.push_back(fmt::format("{} in {} of dialogue", counted(count.words, "word"), counted(count.lines, "line")));
    }
    text.push_back(as_plain_markdown(fmt::format("{}:{}", document.name(), found.span.line + 1)));
}

void describe_image(Project& project, const ImageName& name, Paragraphs& text) {
    if (const std::string key = picture_key(project, name); !key.empty()) text.push_back(thumbnail(project, key));
    const std::vector<const ImageIndex::Image*> images = project.images().matches(name);
    if (images.empty()) return;
    const Definition* definition = images.front()->definition;
    if (definition == nullptr) return text.push_back(as_plain_markdown(images.front()->file));
    describe_definition(project, *project.main_definition(definition->symbol), text);
}

void describe_engine_name(Project& project, std::string_view name, Paragraphs& text) {
    const EngineName* known = project.stock.find_name(name);
    if (known == nullptr) return;
    text.push_back(as_code_block(std::string(name) + known->parameters, "python"));
    text.push_back(project.stock.hooks.manual_entry(name));
}

Paragraphs describe(Project& project, const Mention& mention) {
    const Symbol symbol = project.resolve(*mention.occurrence);
    const Kind kind = project.symbols.kind(symbol);
    const std::string_view name = project.symbols.name(symbol);
    Paragraphs text;
    if (kind == Kind::property) {
        const auto info = std::ranges::find(property_table(), name, &PropertyInfo::name);
        std::vector<std::string_view> parts;
        for (const PropertyInfo::Part& part : info->parts) parts.push_back(property_info(part.prop).name);
        return {as_code_block(name, "renpy"),
                info->shorthand ? fmt::format("Sets `{}`.", fmt::join(parts, "`, `")) : std::string(info->meaning)};
    }
    if (kind == Kind::picture || kind == Kind::sound || kind == Kind::file) {
        const std::string& file = project.file_of(symbol);
        return {kind == Kind::picture && !file.empty() ? thumbnail(project, file_key(file)) : "",
                as_plain_markdown(file)};
    }
    if (const ImageName image = kind == Kind::string ? split_image_name(name) : image_name_of(project, mention);
        !image.empty()) {
        describe_image(project, image, text);
        return text;
    }
    const Found* found = project.main_definition(symbol);
    if (found != nullptr && (!found->document->is_stock || kind != Kind::variable))
        describe_definition(project, *found, text);
    if (found != nullptr && found->definition->sort == Sort::character) {
        const std::string key = picture_key(project, {project.tag_of(last_part(name))});
        if (!key.empty()) text.push_back(thumbnail(project, key));
    }
    if (kind != Kind::variable) return text;
    if (const StringMap<std::string> sounds =
            name.starts_with("audio.") ? file_sounds(project) : StringMap<std::string>();
        found == nullptr && sounds.contains(last_part(name)))
        return {as_plain_markdown(sounds.find(last_part(name))->second)};
    if (text.empty() || !owner_part(name).empty()) describe_engine_name(project, name, text);
    return text;
}

}  // namespace

Json hover(const Request& request) {
    for (const Mention& mention : request.project.mentions_at(request.document, request.point())) {
        Paragraphs text = describe(request.project, mention);
        std::erase(text, "");
        if (text.empty()) continue;
        return {{"contents", {{"kind", "markdown"}, {"value", fmt::to_string(fmt::join(text, "\n\n"))}}},
                {"range", request.document.range(mention.span())}};
    }
    return nullptr;
}

}  // namespace emaki::lsp
