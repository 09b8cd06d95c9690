#pragma once

#include <atomic>
#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/string_map.h"
#include "files/game_file.h"

namespace emaki {

/// Finds a game's files by the names that its scripts use, in its folder and its archives. Any thread may call it.
class GameFiles {
public:
    /// `root` is the folder that holds the scripts.
    explicit GameFiles(const std::filesystem::path& root);

    [[nodiscard]] const std::filesystem::path& root() const { return root_; }

    /// Looks in the root, then in its `subfolder` (such as "images"). An exact name wins; after that, letter case,
    /// Unicode composition, backslashes and a leading "/" or "./" do not matter. Absolute paths work too.
    /// The language's version of a file wins, and one on disk over one in an archive.
    [[nodiscard]] std::optional<GameFile> find(std::string_view name, std::string_view subfolder = {}) const;

    /// Every file below the root or in its archives, as sorted relative names. Hidden files and folders are left out.
    [[nodiscard]] std::vector<std::string> list() const;

    /// Whether any of those names has an "@". It spares most games the search for oversampled pictures.
    [[nodiscard]] bool has_at_signs() const { return has_at_signs_; }

    /// Notices files that came or went since the folder was last listed.
    void rescan();

    /// Prefers the files under tl/LANGUAGE; empty for none. Returns the files whose place another may have taken.
    std::vector<GameFile> set_language(std::string_view language);

    /// Further folders, in which `find` looks last, for exact names. `list` leaves them out.
    void set_search_path(const std::vector<std::filesystem::path>& folders);

    /// Throws GameError if one of the archives could not be read.
    void check_archives() const;

private:
    using Source = std::shared_ptr<const FileSource>;

    /// Cheaper to make than a GameFile, and most are never asked for.
    struct Listed {
        Source source;
        std::string name;

        [[nodiscard]] GameFile file() const { return {source, name}; }
    };

    [[nodiscard]] std::optional<GameFile> find_original(const std::vector<std::string>& candidates) const;
    /// Where the system ignores case, a file must still have only one name, or its changes would be missed.
    [[nodiscard]] std::string as_listed(const std::string& name) const;
    void list_translated();

    std::filesystem::path root_;
    Source folder_;
    mutable std::mutex mutex_;
    std::vector<std::string> names_;
    std::atomic<bool> has_at_signs_ = false;
    StringMap<Listed> by_folded_name_;
    std::vector<Source> search_path_;
    std::string archive_problem_;
    std::string language_;
    StringMap<Listed> translated_;  // By the folded name that each stands in for.
};

}  // namespace emaki
