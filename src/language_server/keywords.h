#pragma once

#include <string>
#include <vector>

// The words of the language, by where they may stand.
namespace emaki::lsp {

using Words = std::vector<std::string>;

/// These may start a line.
const Words& story_keywords();
const Words& screen_keywords();
const Words& atl_keywords();
const Words& style_keywords();
const Words& layered_keywords();
const Words& test_keywords();
/// These follow within a line of the story.
const Words& clause_keywords();
const Words& python_keywords();

/// Whether no label, variable or image can have it for a name.
bool is_reserved_word(std::string_view word);

}  // namespace emaki::lsp
