#pragma once

#include <functional>
#include <memory>

#include "scene/style_journal.h"
#include "script/translation_index.h"

namespace emaki {

class SceneLists;

/// The language that the story is told in. It is the player's choice, so no part of a snapshot.
struct Translator {
    /// A line or a menu that is under way.
    struct Line {
        const SceneLists* context = nullptr;
        std::string language;
    };

    /// Made when first needed, so that a game with no translations never pays for it.
    const TranslationIndex& index(const Program& program) {
        if (!built_index || !built_index->covers(program)) built_index = std::make_shared<TranslationIndex>(program);
        return *built_index;
    }

    /// Whether the innermost line was begun in `context`, in another language than the present one.
    [[nodiscard]] bool line_is_stale(const SceneLists& context) const {
        return line != nullptr && line->context == &context && line->language != language;
    }

    std::string language;  ///< Empty for None.
    /// Call it before a language's blocks are looked for.
    std::function<void(const std::string&)> load_language;
    bool has_strings = false;
    const Line* line = nullptr;
    /// A translation is one step of the story, however many lines it has.
    bool holds_checkpoints = false;
    /// They run after init, and again whenever the language changes.
    std::vector<const Statement*> deferred_styles;
    StyleJournal style_changes;
    std::shared_ptr<const TranslationIndex> built_index;
};

}  // namespace emaki
