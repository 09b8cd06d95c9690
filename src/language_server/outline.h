#pragma once

#include "language_server/project.h"

namespace emaki::lsp {

/// A label runs on to the next that is not one of its own local labels. Counted from 0.
int last_line_of_label(const Project& project, const Found& label);

struct DialogueSize {
    int words = 0;
    int lines = 0;
};

/// Of the dialogue on those two lines and between them.
DialogueSize words_between(const Document& document, int first, int last);

}  // namespace emaki::lsp
