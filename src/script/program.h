#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <string_view>
#include <vector>

#include "base/string_map.h"
#include "script/parser.h"

namespace emaki {

/// All the scripts of a game, linked. Its statements never move.
class Program {
public:
    struct InitItem {
        int priority = 0;
        /// An InitStatement: run from the first statement of its block until `next` is null.
        const Statement* statement = nullptr;
    };

    /// What anchors search: the statements under one label in the order written, with a mark at each end of each
    /// branch. What a file has under no label is a section too.
    struct Section {
        struct Entry {
            const Statement* statement = nullptr;  ///< For a mark, where the story goes on from there. May be null.
            std::uint32_t content = 0;
            bool is_mark = false;
        };

        const Statement* label = nullptr;
        const SourceFile* file = nullptr;
        std::vector<Entry> entries;
    };

    /// An entry of a section.
    struct Occurrence {
        std::uint64_t key = 0;
        std::uint32_t section = 0;
        std::uint32_t entry = 0;
    };

    /// What one more file has brought.
    struct Addition {
        std::vector<ScriptError> errors;
        std::vector<const Statement*> early_python;
        std::vector<InitItem> init_items;
    };

    /// Puts the engine's files first, as given, and then the game's in Ren'Py's order. Never throws: see errors().
    explicit Program(std::vector<ParsedFile> files);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    /// For `renpy.load_string`. References to the lists below do not survive it.
    Addition add(ParsedFile file);
    /// Puts `fresh` in the place of the files of their names, takes out those that are `gone`, and links all anew.
    /// Returns the files that it no longer has. Every statement's `index` may change.
    std::vector<ParsedFile> exchange(std::vector<ParsedFile> fresh, const StringSet& gone);

    /// Those with blocks that are yet to be loaded. See deferred_translations.h.
    [[nodiscard]] std::set<std::string> deferred_languages() const;
    [[nodiscard]] bool has_deferred() const { return has_deferred_; }
    /// Adds them as add() does, under the names of their files.
    void load_language(const std::string& language);
    /// The same, for the languages that one file has.
    void load_languages_of(std::string_view file);

    /// Whether it is one of statements().
    [[nodiscard]] bool holds(const Statement& statement) const {
        return statement.index < std::ssize(statements_) && statements_[statement.index] == &statement;
    }
    /// Null if there is none.
    [[nodiscard]] const ParsedFile* find_file(std::string_view name) const;

    [[nodiscard]] const std::vector<ParsedFile>& files() const { return files_; }
    /// Whether it lies in one of the engine's own scripts.
    [[nodiscard]] bool is_stock(const Place& place) const;

    /// Every file's mistakes, then duplicate labels. Those of raw_statements() are not among them.
    [[nodiscard]] const std::vector<ScriptError>& errors() const { return errors_; }

    /// Every statement, nested ones too, in the order written: `statements()[s.index] == &s`.
    [[nodiscard]] const std::vector<const Statement*>& statements() const { return statements_; }

    /// A LabelStatement, or null.
    [[nodiscard]] const Statement* find_label(std::string_view name) const;
    [[nodiscard]] const StringMap<const Statement*>& labels() const { return labels_; }

    /// A label's own name; for any other statement, one that holds until its file is edited.
    [[nodiscard]] std::string name_of(const Statement& statement) const;
    /// By either kind of name. Null if there is none.
    [[nodiscard]] const Statement* find_statement(std::string_view name) const;

    /// In the order to run them.
    [[nodiscard]] const std::vector<InitItem>& init_items() const { return init_items_; }

    // The statements of one kind, in the order written.
    [[nodiscard]] const std::vector<const Statement*>& early_python() const { return early_python_; }
    [[nodiscard]] const std::vector<const Statement*>& raw_statements() const { return raw_statements_; }
    [[nodiscard]] const std::vector<const Statement*>& testcases() const { return testcases_; }
    /// TranslateStatements and TranslateSetupStatements.
    [[nodiscard]] const std::vector<const Statement*>& translations() const { return translations_; }

    [[nodiscard]] const std::vector<Section>& sections() const { return sections_; }
    [[nodiscard]] const Section& section_of(const Statement& statement) const {
        return sections_[section_numbers_[statement.index]];
    }
    /// The entries with that content, among those that are under a label or among those that are not.
    [[nodiscard]] std::span<const Occurrence> occurrences(std::uint32_t content, bool under_label) const;

private:
    class Linker;

    void link_all();

    std::vector<ParsedFile> files_;
    bool has_deferred_ = false;
    std::vector<ScriptError> errors_;
    std::vector<const Statement*> statements_;
    StringMap<const Statement*> labels_;
    std::vector<InitItem> init_items_;
    std::vector<const Statement*> early_python_;
    std::vector<const Statement*> raw_statements_;
    std::vector<const Statement*> testcases_;
    std::vector<const Statement*> translations_;
    std::vector<Section> sections_;
    std::vector<std::uint32_t> section_numbers_;  // by statement index
    mutable StringMap<const Statement*> found_by_place_;
    mutable std::vector<Occurrence> occurrences_;  // Sorted. Made at first use.
};

}  // namespace emaki
