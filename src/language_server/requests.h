#pragma once

#include "language_server/project.h"
#include "language_server/protocol.h"

// Each function answers the request of its name. The project is up to date.
namespace emaki::lsp {

/// A request about one document.
struct Request {
    Project& project;
    const Document& document;
    const Json& params;
    const ClientAbilities& client;

    [[nodiscard]] Point point() const { return document.point(params.at("position")); }
};

Json completion(const Request& request);
Json signature_help(const Request& request);
Json hover(const Request& request);

Json definition(const Request& request);
Json references(const Request& request);
Json document_highlight(const Request& request);
Json prepare_rename(const Request& request);
Json rename(const Request& request);
Json code_action(const Request& request);

Json document_symbol(const Request& request);
Json folding_range(const Request& request);
/// These two add to `found`.
void workspace_symbols(const Project& project, std::string_view query, Json& found);
void list_tests(const Project& project, Json& found);
Json story_graph(Project& project);

Json semantic_legend();
/// Of the whole document, or of the request's range.
Json semantic_tokens(const Request& request);
Json document_color(const Request& request);
Json color_presentation(const Request& request);

}  // namespace emaki::lsp
