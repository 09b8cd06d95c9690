#include "story/retired_scripts.h"

#include <algorithm>

#include "story/snapshot_data.h"

namespace emaki {

const Program& RetiredScripts::add(ParsedFile file) {
    std::vector<ParsedFile> alone;
    alone.push_back(std::move(file));
    return *files_.emplace_back(std::make_unique<Program>(std::move(alone)));
}

ParsedFile RetiredScripts::take_back(const SourceFile& source) {
    const auto found = std::ranges::find_if(files_, [&](const auto& file) { return &source_of(*file) == &source; });
    ParsedFile file = std::move((*found)->exchange({}, {source.name()}).front());
    files_.erase(found);
    return file;
}

AnchorMatch RetiredScripts::find_again(const Program& program, const Statement& statement) const {
    if (program.holds(statement)) return {AnchorMatch::Kind::same, &statement};
    const auto home = std::ranges::find_if(files_, [&](const auto& file) { return file->holds(statement); });
    if (home == files_.end()) return {};
    // The anchor knows only what was unique in its own file, so a copy in a file that is as it was must not count.
    const auto has_changed = [&](const SourceFile& file) { return std::ranges::count(fresh, &file) > 0; };
    return find_saved(hooks_, program, anchor_of(**home, statement), {.has_changed = has_changed});
}

void RetiredScripts::sweep(const Program& program, Bridge& bridge) {
    Interpreter& python = bridge.python();
    std::erase_if(files_, [&](const auto& file) {
        const SourceFile& source = source_of(*file);
        const ParsedFile* edited = program.find_file(source.name());
        if (edited != nullptr) python.move_places(source, *edited->source);
        if (python.is_leased(&source)) return false;
        if (edited == nullptr) deleted_.push_back(file->files().front().source);
        bridge.rebind_atl([&](const AtlBlock& block) { return block.place.file == &source ? &no_atl_ : &block; });
        python.forget(source);
        return true;
    });
}

}  // namespace emaki
