#pragma once

#include "language_server/project.h"
#include "script/program.h"

namespace emaki::lsp {

/// The game's scripts parsed whole and linked, for what passages cannot tell. It is too slow for a keystroke.
inline Program whole_program(Project& project, const std::function<std::string(const Document&)>& text_of) {
    std::vector<ParsedFile> files;
    for (const auto& [name, document] : project.documents()) {
        if (!document.is_module()) files.push_back(parse_script(name, text_of(document), project.grammar().options));
    }
    return Program(std::move(files));
}

}  // namespace emaki::lsp
