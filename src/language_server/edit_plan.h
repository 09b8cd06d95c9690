#pragma once

#include <map>

#include "language_server/project.h"
#include "language_server/protocol.h"

namespace emaki::lsp {

/// Changes to a game, gathered for one WorkspaceEdit.
class EditPlan {
public:
    explicit EditPlan(const Project& project) : project_(project) {}

    /// One that is `doubtful` is for the author to confirm. Throws RequestError for a file that cannot be edited.
    void replace(const Document& document, const Span& span, std::string text, bool is_doubtful = false);
    /// Names are as in Project::file_names(). Throws RequestError if `to` is taken, or `from` is in an archive.
    void rename_file(const std::string& from, const std::string& to);

    /// As it will be, but for the doubtful changes.
    [[nodiscard]] std::string text_after(const Document& document) const;
    [[nodiscard]] bool touches(const Document& document) const { return edits_.contains(document.name()); }
    /// Throws RequestError if the editor cannot carry it out.
    [[nodiscard]] Json as_json(const ClientAbilities& client) const;

private:
    struct Edit {
        std::string text;
        bool is_doubtful = false;
    };
    struct DocumentEdits {
        const Document* document = nullptr;
        std::map<Span, Edit> edits;
    };

    const Project& project_;
    std::map<std::string, DocumentEdits> edits_;
    std::map<std::string, std::string> renamed_files_;
};

/// "game/script.rpy:12"
std::string place_text(const Document& document, const Span& span);

/// The identifiers of lines come from their labels and their text. For those that `plan` changes, this adds the edits
/// that keep their translations, voice files and speech bubbles. `others` gets the documents that are no scripts.
void carry_identifiers(Project& project, EditPlan& plan, std::deque<Document>& others);

}  // namespace emaki::lsp
