// Definitions, references and highlights.
#include <algorithm>

#include "language_server/live_check.h"
#include "language_server/requests.h"
#include "language_server/targets.h"

namespace emaki::lsp {
namespace {

Json start_of_file(const Project& project, std::string_view name) {
    const Json start{{"line", 0}, {"character", 0}};
    return {{"uri", project.uri_of_file(name)}, {"range", {{"start", start}, {"end", start}}}};
}

void add_location(const Document& document, const Span& span, Json& locations) {
    if (!document.uri.empty()) locations.push_back(document.location(span));
}

/// Those that say most: the game's before the engine's, and declarations before assignments.
void add_definitions(const Project& project, Symbol symbol, Json& locations) {
    const Found* main = project.main_definition(symbol);
    for (const Found& found : project.definitions(symbol)) {
        const bool is_declared = found.definition->sort > Sort::parameter;
        if (&found == main || (is_declared && found.document->is_stock == main->document->is_stock))
            add_location(*found.document, found.span, locations);
    }
}

void add_image(const Project& project, const ImageName& name, Json& locations) {
    const std::vector<const ImageIndex::Image*> images = project.images().matches(name);
    for (const ImageIndex::Image* image : images) {
        if (image->definition != nullptr) {
            add_definitions(project, image->definition->symbol, locations);
        } else if (!image->file.empty()) {
            locations.push_back(start_of_file(project, image->file));
        }
        if (image->name == name) break;
    }
}

std::vector<Mention> mentions_for(const Request& request) {
    const Project& project = request.project;
    const std::vector<Mention> here = project.mentions_at(request.document, request.point());
    if (here.empty()) return {};
    const ImageName image = image_name_of(project, here.front());
    if (image.empty()) {
        std::vector<Target> targets{target_of(project, here.front())};
        return mentions_of(project, targets);
    }
    std::vector<Mention> found;
    project.each_mention([&](const Mention& mention) {
        const Kind kind = project.symbols.kind(mention.occurrence->symbol);
        const bool is_bare_tag = kind == Kind::tag && image.size() == 1;
        if (kind != Kind::image && kind != Kind::spoken && !is_bare_tag) return;
        const ImageName other = image_name_of(project, mention);
        const auto is_among = [&](const std::string& word) { return std::ranges::count(other, word) > 0; };
        if (other.empty() || other.front() != image.front() || !std::ranges::all_of(image, is_among)) return;
        // A whole name starts with its tag, and follows it here.
        if (!found.empty() && found.back().passage == mention.passage &&
            found.back().span().line == mention.span().line && found.back().span().column == mention.span().column)
            found.pop_back();
        found.push_back(mention);
    });
    return found;
}

}  // namespace

Json definition(const Request& request) {
    Project& project = request.project;
    Json locations = Json::array();
    for (const Mention& mention : project.mentions_at(request.document, request.point())) {
        const Symbol symbol = project.resolve(*mention.occurrence);
        const Kind kind = project.symbols.kind(symbol);
        const std::string_view name = project.symbols.name(symbol);
        const Found* main = project.main_definition(symbol);
        if (kind == Kind::picture || kind == Kind::sound || kind == Kind::file) {
            if (const std::string& file = project.file_of(symbol); !file.empty())
                locations.push_back(start_of_file(project, file));
        } else if (kind == Kind::local || kind == Kind::argument ||
                   (main != nullptr && main->definition->sort == Sort::imported)) {
            std::vector<Target> targets{target_of(project, mention)};
            const std::vector<Mention> all = mentions_of(project, targets);
            for (const Target& other : std::span(targets).subspan(1)) add_definitions(project, other.symbol, locations);
            const auto first = std::ranges::find_if(all, [](const Mention& one) { return one.occurrence->defines; });
            if (locations.empty() && first != all.end()) add_location(*first->document, first->span(), locations);
        } else if (const ImageName image = image_name_of(project, mention); !image.empty() && main == nullptr) {
            add_image(project, image, locations);
        } else if (main == nullptr && name.starts_with("audio.")) {
            const StringMap<std::string> sounds = file_sounds(project);
            if (const auto sound = sounds.find(last_part(name)); sound != sounds.end())
                locations.push_back(start_of_file(project, sound->second));
        } else if (kind == Kind::string) {
            for (const Kind other : {Kind::label, Kind::screen, Kind::image})
                add_definitions(project, project.symbols.find(other, name), locations);
        } else {
            add_definitions(project, symbol, locations);
        }
        if (!locations.empty()) break;
    }
    return locations;
}

Json references(const Request& request) {
    const bool with_declarations = request.params.value("context", Json::object()).value("includeDeclaration", true);
    Json locations = Json::array();
    for (const Mention& mention : mentions_for(request)) {
        const Found* main = request.project.main_definition(request.project.resolve(*mention.occurrence));
        const bool declares = main != nullptr && main->document == mention.document && main->span == mention.span();
        if (with_declarations || !declares) add_location(*mention.document, mention.span(), locations);
    }
    return locations;
}

Json document_highlight(const Request& request) {
    constexpr int kRead = 2;
    constexpr int kWrite = 3;
    Json highlights = Json::array();
    for (const Mention& mention : mentions_for(request)) {
        if (mention.document != &request.document) continue;
        highlights.push_back({{"range", request.document.range(mention.span())},
                              {"kind", mention.occurrence->defines ? kWrite : kRead}});
    }
    return highlights;
}

}  // namespace emaki::lsp
