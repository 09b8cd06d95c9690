#pragma once

#include <fmt/core.h>

#include "language_server/edit_plan.h"
#include "language_server/targets.h"

// The steps of a rename. Each throws RequestError where the game would not stay the same.
namespace emaki::lsp {

template <class... Values>
[[noreturn]] void refuse(fmt::format_string<Values...> reason, Values&&... values) {
    throw RequestError(fmt::format(reason, std::forward<Values>(values)...));
}

/// What is to be renamed.
struct Renaming {
    /// Of the name at that point.
    Renaming(Project& project, const Document& document, Point point);

    [[nodiscard]] bool is_image() const { return kind == Kind::tag || kind == Kind::attribute; }
    [[nodiscard]] bool is_variable() const {
        return kind == Kind::variable || kind == Kind::local || kind == Kind::argument;
    }
    [[nodiscard]] std::string_view tag() const { return name.substr(0, name.find(' ')); }

    Project& project;
    SymbolTable& symbols;
    Span start;
    std::vector<Target> targets;
    std::vector<Mention> mentions;
    Kind kind = Kind::none;
    std::string_view name;
    std::string_view word;  ///< Its last part, as the script spells it.
};

// rename_checks.cpp
void check_old_name(const Renaming& old);
void check_new_name(const Renaming& old, const std::string& word);

// rename_scopes.cpp
/// That no variable or local would hide another, or stop hiding it.
void check_scopes(const Renaming& old, const std::string& word);

// rename_images.cpp
/// Those that have the word in their names, with the side images that go with them.
std::vector<const ImageIndex::Image*> images_of(const Renaming& old);
/// The files that make those images, each with the name that `word` gives it.
StringMap<std::string> image_files_of(const Renaming& old, const std::string& word);
void rename_image_files(const Renaming& old, const std::string& word, EditPlan& plan);

// rename_guesses.cpp
/// For the names that the game puts together.
void follow_patterns(const Renaming& old, const std::string& word, EditPlan& plan);
/// Strings and keywords that may stand for it, for the author to confirm.
void add_doubtful(const Renaming& old, const std::string& word, EditPlan& plan);

}  // namespace emaki::lsp
