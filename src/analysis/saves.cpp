#include "analysis/saves.h"

#include <fmt/core.h>

#include "embed/paths.h"
#include "files/game_files.h"
#include "platform/utf8_path.h"
#include "story/snapshot_data.h"

namespace emaki {
namespace {

SaveStatus status_of(Inspection& inspection, const std::filesystem::path& path, const std::string& name) {
    const auto failure = [&](const char* match, std::string_view reason) {
        return SaveStatus{
            name, match, {}, {{}, "lost_save", fmt::format("the save '{}' would not load. {}", name, reason)}};
    };
    const std::vector<Object> read = inspection.hooks.read_save(path);
    const Object& problem = read[0];
    const std::vector<Object> anchors = read[1].items();
    if (anchors.empty()) return failure("unreadable", problem.text());
    if (!problem.is_none()) return failure("lost", problem.text());

    const Program& program = inspection.engine.story.program();
    const AnchorMatch match = find_saved(inspection.engine.hooks.flow, program, read_anchor(anchors.front()));
    const bool moved = match.kind == AnchorMatch::Kind::nearest;
    const bool same = match.kind == AnchorMatch::Kind::same;
    const SourceLocation where = match.statement->place.location();
    Diagnostic finding{where, "save",
                       fmt::format("the save '{}' resumes here{}", name,
                                   same    ? ""
                                   : moved ? ", since its own line is gone"
                                           : ", at a line that has been edited"),
                       moved ? Severity::warning : Severity::note};
    for (const Object& anchor : std::span(anchors).subspan(1)) {
        const AnchorMatch caller = find_saved(inspection.engine.hooks.flow, program, read_anchor(anchor));
        if (caller.kind != AnchorMatch::Kind::nearest) continue;
        finding.message += fmt::format("; a call that it is inside is gone, so it returns to {}",
                                       caller.statement->place.location().text());
        finding.severity = Severity::warning;
    }
    for (const Object& image : read[2].items()) {
        finding.message += fmt::format("; it shows '{}', which is no longer an image", image.text());
        finding.severity = Severity::warning;
    }
    return {name, same ? "same" : (moved ? "nearest" : "edited"), where, std::move(finding)};
}

}  // namespace

std::vector<SaveStatus> check_saves(Inspection& inspection, const std::filesystem::path& folder, Progress& progress) {
    std::vector<SaveStatus> statuses;
    for (const std::string& name : GameFiles(folder).list()) {
        if (!name.ends_with(".save")) continue;
        if (progress.due()) progress.show(fmt::format("reading {}", name));
        inspection.attempt({}, "lost_save",
                           [&] { statuses.push_back(status_of(inspection, folder / utf8_path(name), name)); });
    }
    if (statuses.empty())
        inspection.report({}, "save", fmt::format("there is no .save file in '{}'", to_utf8(folder)),
                          Severity::warning);
    return statuses;
}

}  // namespace emaki
