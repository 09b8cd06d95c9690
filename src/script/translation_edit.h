#pragma once

#include <map>

#include "script/source.h"

namespace emaki {

/// What to do to one file of a language.
class TranslationEdit {
public:
    /// `piece` is a view of the text of `file`, and overlaps no other. A line that is left blank goes.
    void replace(const SourceFile& file, std::string_view piece, std::string text);
    /// Puts a line above the one that `byte` is in, with the same indentation.
    void insert_above(const SourceFile& file, const char* byte, std::string_view line);
    void append(std::string_view text) { appended_ += text; }

    /// The file's new bytes. Its BOM and its kind of line ending stay.
    [[nodiscard]] std::string applied_to(std::string_view bytes) const;
    /// Some of the file's lines, with the replacements made.
    [[nodiscard]] std::string excerpt(const SourceFile& file, int first_line, int last_line) const;

private:
    struct Replacement {
        std::string_view piece;
        std::string text;
    };

    /// By line number. One may become several, or none.
    [[nodiscard]] std::map<int, std::string> replaced_lines() const;

    const SourceFile* file_ = nullptr;
    std::vector<Replacement> replacements_;
    std::string appended_;
};

/// The indentation of the line that `byte` is in.
std::string_view indentation_at(const SourceFile& file, const char* byte);

}  // namespace emaki
