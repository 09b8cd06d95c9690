#pragma once

#include <map>

#include "script/program.h"

namespace emaki {

/// What one `translate` block replaces: a line of dialogue with the `voice` and `nvl clear` statements just before it,
/// or a `translate None` block.
struct TranslationUnit {
    std::string identifier;
    std::string alternate;  ///< Under a label that starts with "_", the identifier that this label would give.
    const Statement* first = nullptr;
    const Statement* last = nullptr;  ///< For a menu's prompt, the menu.

    [[nodiscard]] Place place() const;
    /// The dialogue that it ends with, or null.
    [[nodiscard]] const SayStatement* line() const;
    /// Its statements in the canonical form that the identifier is made from.
    [[nodiscard]] std::vector<std::string> code() const;
};

/// The same for the statements of any block. Those that have no canonical form come as they are written.
std::vector<std::string> canonical_code(const StoryBlock& block);

/// The 8 hex digits that such code gives an identifier.
std::string translation_digest(const std::vector<std::string>& code);

/// A program's lines under Ren'Py's identifiers, and their translations. The program must outlive it.
class TranslationIndex {
public:
    explicit TranslationIndex(const Program& program);

    /// False for another program, and once scripts have been added to this one.
    [[nodiscard]] bool covers(const Program& program) const {
        return &program == &program_ && program.statements().size() == memberships_.size();
    }
    /// In the order written. The engine's own scripts have none.
    [[nodiscard]] const std::vector<TranslationUnit>& units() const { return units_; }

    // Each gives null if there is none.
    [[nodiscard]] const TranslationUnit* find(std::string_view identifier) const;
    [[nodiscard]] const TranslationUnit* unit_of(const Statement& statement) const;
    /// The `translate LANGUAGE IDENTIFIER` statement that `statement` is inside of.
    [[nodiscard]] const Statement* translation_around(const Statement& statement) const;
    /// The `translate` statement for a unit. Of several, the last.
    [[nodiscard]] const Statement* translation_of(const TranslationUnit& unit, std::string_view language) const;

private:
    class Builder;

    struct Membership {
        int unit = -1;
        int translation = -1;  ///< A statement's index.
    };

    [[nodiscard]] Membership membership_of(const Statement& statement) const;

    const Program& program_;
    std::vector<TranslationUnit> units_;
    StringMap<int> by_identifier_;
    std::vector<Membership> memberships_;  // by statement index
    mutable std::map<std::string, std::unordered_map<std::string_view, const Statement*>, std::less<>> by_language_;
};

}  // namespace emaki
