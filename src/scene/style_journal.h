#pragma once

#include "scene/style.h"

namespace emaki {

/// Keeps what styles were before they changed, so that each language starts from those that init left.
class StyleJournal {
public:
    /// Returns `style`. It notes nothing before the first `undo`.
    Style& before_change(StyleSheet& sheet, Style& style);
    void undo();

private:
    struct Entry {
        Style* style;
        std::string parent;
        std::unique_ptr<Style> copy;
    };

    bool recording_ = false;
    StringSet noted_;
    std::vector<Entry> entries_;
};

}  // namespace emaki
