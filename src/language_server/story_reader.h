#pragma once

#include "language_server/grammar.h"
#include "language_server/stock.h"

namespace emaki::lsp {

/// Parses some lines of one block, and notes what they define, name and get wrong.
Passage read_passage(Stock& stock, const Grammar& grammar, const std::shared_ptr<const SourceFile>& file,
                     std::span<const LogicalLine> lines, LinesScope scope);

/// The same for a whole module of Python, whose names are in the store `name`. Its mistakes are not noted.
Passage read_module(Stock& stock, const Grammar& grammar, const SourceFile& file, std::string_view name);

}  // namespace emaki::lsp
