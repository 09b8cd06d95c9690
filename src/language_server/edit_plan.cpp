#include "language_server/edit_plan.h"

#include <fmt/core.h>

namespace emaki::lsp {

std::string place_text(const Document& document, const Span& span) {
    return fmt::format("{}:{}", document.name(), span.line + 1);
}

void EditPlan::replace(const Document& document, const Span& span, std::string text, bool is_doubtful) {
    if (document.is_stock || document.uri.empty())
        throw RequestError(fmt::format("{} would have to change, and it is {}", place_text(document, span),
                                       document.is_stock ? "the engine's" : "in an archive"));
    DocumentEdits& own = edits_[document.name()];
    own.document = &document;
    own.edits.try_emplace(span, Edit{std::move(text), is_doubtful});
}

void EditPlan::rename_file(const std::string& from, const std::string& to) {
    const std::optional<GameFile> file = project_.files().find(from);
    if (!file || !file->disk_path())
        throw RequestError(fmt::format("{} would need a new name, and it is in an archive", from));
    if (project_.files().find(to))
        throw RequestError(fmt::format("{} would have to become {}, which exists", from, to));
    renamed_files_.emplace(from, to);
}

std::string EditPlan::text_after(const Document& document) const {
    if (!touches(document)) return document.text();
    std::string text;
    std::size_t copied = 0;
    for (const auto& [span, edit] : edits_.at(document.name()).edits) {
        const std::size_t start = document.offset({span.line, span.column});
        if (edit.is_doubtful || start < copied) continue;
        text.append(document.text(), copied, start - copied).append(edit.text);
        copied = start + span.length;
    }
    return text.append(document.text(), copied);
}

Json EditPlan::as_json(const ClientAbilities& client) const {
    if (!renamed_files_.empty() && !client.renames_files)
        throw RequestError(fmt::format("{} would need a new name, and this editor cannot rename files",
                                       renamed_files_.begin()->first));
    Json whole{{client.document_changes ? "documentChanges" : "changes",
                client.document_changes ? Json::array() : Json::object()}};
    for (const auto& [name, own] : edits_) {
        const Document& document = *own.document;
        Json edits = Json::array();
        for (const auto& [span, edit] : own.edits) {
            edits.push_back({{"range", document.range(span)}, {"newText", edit.text}});
            if (!edit.is_doubtful) continue;
            if (!client.confirms_edits) {
                throw RequestError(
                    fmt::format("only you can tell whether '{}' at {} stands for it, and this editor cannot ask you",
                                document.text_of(span), place_text(document, span)));
            }
            edits.back()["annotationId"] = "doubtful";
            whole["changeAnnotations"]["doubtful"] = {{"label", "These may stand for it too"},
                                                      {"needsConfirmation", true}};
        }
        if (client.document_changes) {
            const Json identifier{{"uri", document.uri},
                                  {"version", document.version ? Json(*document.version) : Json()}};
            whole["documentChanges"].push_back({{"textDocument", identifier}, {"edits", std::move(edits)}});
        } else {
            whole["changes"][document.uri] = std::move(edits);
        }
    }
    for (const auto& [from, to] : renamed_files_) {
        whole["documentChanges"].push_back(
            {{"kind", "rename"}, {"oldUri", project_.uri_of_file(from)}, {"newUri", project_.uri_of_file(to)}});
    }
    return whole;
}

}  // namespace emaki::lsp
