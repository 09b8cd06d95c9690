#pragma once

#include <memory>

#include "embed/bridge.h"
#include "script/anchor.h"
#include "script/program.h"
#include "story/hooks.h"

namespace emaki {

/// Files that edits have taken out of the program. Each is kept until nothing points into it.
class RetiredScripts {
public:
    explicit RetiredScripts(const FlowHooks& hooks) : hooks_(hooks) {}

    /// Links it as a program of its own, in which its statements still have their anchors.
    const Program& add(ParsedFile file);
    /// For an edit that is undone.
    ParsedFile take_back(const SourceFile& source);

    /// Where a statement of `program` or of a retired file stands in `program`.
    [[nodiscard]] AnchorMatch find_again(const Program& program, const Statement& statement) const;

    /// Frees the files that have no lease. The story and its snapshots must have left them.
    void sweep(const Program& program, Bridge& bridge);

    /// The files that the last edit has put in.
    std::vector<const SourceFile*> fresh;

private:
    const FlowHooks& hooks_;
    std::vector<std::unique_ptr<Program>> files_;
    /// Functions that they defined may still be called, and fail.
    std::vector<std::shared_ptr<const SourceFile>> deleted_;
    AtlBlock no_atl_;
};

/// The source of a program that has one file.
inline const SourceFile& source_of(const Program& retired) { return *retired.files().front().source; }

}  // namespace emaki
