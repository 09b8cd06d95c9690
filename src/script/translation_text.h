#pragma once

#include "script/translation_index.h"

// How translations are written in a script: their strings, and the comments that mean something.
namespace emaki {

inline constexpr std::string_view kReviewMark = "# TODO: review";
inline constexpr std::string_view kReviewReason = ", since the original has changed from: ";
/// Follows a translation that is rightly the same as its original.
inline constexpr std::string_view kSameMark = "# same";

/// A say statement's source, in three views of it.
struct SayParts {
    std::string_view head;
    std::string_view literal;  ///< With its quotes. Empty if there is none.
    std::string_view tail;

    explicit SayParts(std::string_view source);

    [[nodiscard]] std::string text() const;
    /// As speaker_of() gives it.
    [[nodiscard]] std::string speaker() const;
};

/// As the script writes it; "narrator" for narration.
std::string speaker_of(const SayStatement& line);

/// The statements in a `translate` block, nested ones too.
std::span<const Statement* const> statements_in(const Program& program, const Statement& translation);
/// The say statements among them.
std::vector<const Statement*> lines_in(const Program& program, const Statement& translation);

/// The comments that stand right above a line, each from its "#" on.
std::vector<std::string_view> comments_above(const Place& place);
/// Those between the head of a `translate` block and its first statement.
std::vector<std::string_view> opening_comments(const Statement& translation);

/// The mark for review among some comments, or nothing.
std::string_view find_review_mark(const std::vector<std::string_view>& comments);
/// The kSameMark after a statement, with the spaces before it, or nothing. `statement` is a view of its script.
std::string_view find_same_mark(std::string_view statement);
/// From a comment such as "# game/script.rpy:12". The file is empty if there is none.
SourceLocation find_recorded_place(const std::vector<std::string_view>& comments);

/// What the opening comments of a block say that its original was.
struct RecordedOriginal {
    std::vector<std::string_view> comments;
    std::vector<std::string> code;
};

/// Leaves a translator's notes out. Only a `translate None` block has several `lines` of dialogue.
RecordedOriginal read_recorded_original(const Statement& translation, std::size_t lines = 1);
/// Whether it is a `voice` or `nvl` statement.
bool precedes_a_line(std::string_view code);

/// What follows the words `old` and `new` of an entry, as views of its script.
std::pair<std::string_view, std::string_view> written_strings(const TranslateStringsStatement::Entry& entry);

std::string dialogue_literal(std::string_view text);
std::string python_literal(std::string_view text);

}  // namespace emaki
