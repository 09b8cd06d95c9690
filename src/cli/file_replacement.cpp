#include "cli/file_replacement.h"

#include <fmt/core.h>

#include <optional>

#include "base/errors.h"
#include "files/game_file.h"
#include "platform/atomic_write.h"
#include "platform/utf8_path.h"

namespace emaki {
namespace fs = std::filesystem;
namespace {

/// A file's next version, which is whole on the disk before any file is replaced.
struct Draft {
    fs::path target;
    fs::path path;
    std::optional<std::string> old_bytes;
    bool is_in_place = false;
};

void make_folders(const fs::path& folder, std::vector<fs::path>& made) {
    if (fs::exists(folder)) return;
    make_folders(folder.parent_path(), made);
    fs::create_directory(folder);
    made.push_back(folder);
}

void undo(const std::vector<Draft>& drafts, const std::vector<fs::path>& folders) {
    std::error_code ignored;
    for (const Draft& draft : drafts) {
        if (draft.is_in_place && draft.old_bytes) {
            ignored = write_atomically(draft.target, *draft.old_bytes, Durability::kOnDisk);
        } else {
            fs::remove(draft.is_in_place ? draft.target : draft.path, ignored);
        }
    }
    for (auto folder = folders.rbegin(); folder != folders.rend(); ++folder) fs::remove(*folder, ignored);
}

}  // namespace

void replace_files(const std::vector<FileReplacement>& files) {
    std::vector<Draft> drafts;
    std::vector<fs::path> folders;
    fs::path current;
    try {
        for (const FileReplacement& file : files) {
            current = file.path;
            const fs::path target = fs::weakly_canonical(file.path);
            make_folders(target.parent_path(), folders);
            // Hidden, so that a game that is running passes it over.
            Draft& draft = drafts.emplace_back(
                Draft{target, target.parent_path() / fmt::format(".emaki-draft-{}", drafts.size())});
            if (const std::error_code failure = write_atomically(draft.path, file.bytes, Durability::kOnDisk))
                throw std::system_error(failure);
            if (!fs::is_regular_file(target)) continue;
            draft.old_bytes = read_file(target);
            std::error_code ignored;  // Some file systems have no permissions.
            fs::permissions(draft.path, fs::status(target).permissions(), ignored);
        }
        for (Draft& draft : drafts) {
            current = draft.target;
            fs::rename(draft.path, draft.target);
            draft.is_in_place = true;
        }
    } catch (const std::system_error& error) {
        undo(drafts, folders);
        throw GameError(fmt::format("cannot write '{}': {}", to_utf8(current), error.code().message()));
    } catch (const GameError&) {
        undo(drafts, folders);
        throw;
    }
}

}  // namespace emaki
