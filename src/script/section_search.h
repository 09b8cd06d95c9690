#pragma once

#include "script/anchor.h"
#include "script/program.h"

namespace emaki {

struct SectionMatch {
    AnchorMatch match;
    int score = 0;  ///< Higher for a place with more of the anchor's text and neighbours.
};

/// The best place for an anchor under one label, whichever label the anchor names.
SectionMatch search_section(const Program& program, const Program::Section& section, const StatementAnchor& anchor);

}  // namespace emaki
