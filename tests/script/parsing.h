#pragma once

#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

#include "script/program.h"

namespace emaki {

inline ParsedFile parse_text(std::string text, std::string name = "story.rpy") {
    const ParseOptions options{{{"xpos", "ypos", "alpha", "pos"}, {"linear", "ease"}}};
    return parse_script(std::move(name), std::move(text), options);
}

inline ParsedFile parse_clean(std::string text, std::string name = "story.rpy") {
    ParsedFile file = parse_text(std::move(text), std::move(name));
    for (const ScriptError& error : file.errors) ADD_FAILURE() << error.what();
    return file;
}

/// From pairs of name and text.
inline Program link_files(const std::vector<std::pair<std::string, std::string>>& scripts) {
    std::vector<ParsedFile> files;
    files.reserve(scripts.size());
    for (const auto& [name, text] : scripts) files.push_back(parse_clean(text, name));
    return Program(std::move(files));
}

inline Program link_text(const std::string& text) { return link_files({{"story.rpy", text}}); }

/// Each as "line:column problem".
inline std::vector<std::string> summaries(const std::vector<ScriptError>& errors) {
    std::vector<std::string> lines;
    lines.reserve(errors.size());
    for (const ScriptError& error : errors) {
        const SourceLocation& where = error.where();
        lines.push_back(std::to_string(where.line) + ":" + std::to_string(where.column) + " " + error.problem());
    }
    return lines;
}

inline std::vector<std::string> errors_of(std::string text) { return summaries(parse_text(std::move(text)).errors); }

template <class Node, class Item>
const Node& node_at(const std::vector<Item>& block, std::size_t at) {
    if constexpr (std::is_same_v<Item, Statement>) {
        const Node* node = block.at(at).template as<Node>();
        return node != nullptr ? *node : throw std::bad_variant_access();
    } else {
        return std::get<Node>(block.at(at).node);
    }
}

/// Looks inside the InitStatement that wraps a definition.
template <class Node>
const Node& definition_at(const ParsedFile& file, std::size_t at) {
    return node_at<Node>(node_at<InitStatement>(file.statements, at).block, 0);
}

}  // namespace emaki
