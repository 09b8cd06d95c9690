#include "scene/style_journal.h"

namespace emaki {

Style& StyleJournal::before_change(StyleSheet& sheet, Style& style) {
    // A style with no name of its own belongs to whoever made it.
    if (!recording_ || style.name().starts_with("unnamed ") || !noted_.insert(style.name()).second) return style;
    entries_.push_back({&style, style.parent(), std::make_unique<Style>(sheet, style.name())});
    entries_.back().copy->take(style);
    return style;
}

void StyleJournal::undo() {
    recording_ = true;
    // With no parents in between, no order of restoring them can make a circle.
    for (const Entry& entry : entries_) entry.style->set_parent("");
    for (const Entry& entry : entries_) {
        entry.style->take(*entry.copy);
        entry.style->set_parent(entry.parent);
    }
}

}  // namespace emaki
