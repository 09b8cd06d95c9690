#include "files/game_files.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/errors.h"
#include "base/unicode.h"
#include "files/archive_source.h"
#include "files/folder_source.h"
#include "platform/utf8_path.h"

namespace emaki {
namespace fs = std::filesystem;
namespace {

/// One spelling for all the names that Windows or macOS would take for the same file.
std::string fold(std::string name) {
    std::ranges::replace(name, '\\', '/');
    return composed(folded_case(to_utf8(utf8_path(name).relative_path().lexically_normal())));
}

}  // namespace

GameFiles::GameFiles(const fs::path& root)
    : root_(fs::weakly_canonical(fs::absolute(root))), folder_(std::make_shared<FolderSource>(root_)) {
    rescan();
}

std::optional<GameFile> GameFiles::find(std::string_view name, std::string_view subfolder) const {
    if (name.find('\0') != std::string_view::npos) return std::nullopt;
    std::vector<std::string> candidates{std::string(name)};
    if (!subfolder.empty()) candidates.push_back(fmt::format("{}/{}", subfolder, name));
    if (const std::scoped_lock lock(mutex_); !translated_.empty()) {
        for (const std::string& candidate : candidates) {
            if (const auto found = translated_.find(fold(candidate)); found != translated_.end())
                return found->second.file();
        }
    }
    return find_original(candidates);
}

std::string GameFiles::as_listed(const std::string& name) const {
    const std::scoped_lock lock(mutex_);
    if (std::ranges::binary_search(names_, name)) return name;
    const auto found = by_folded_name_.find(fold(name));
    std::error_code ignored;
    const bool is_same = found != by_folded_name_.end() &&
                         fs::equivalent(root_ / utf8_path(name), root_ / utf8_path(found->second.name), ignored);
    return is_same ? found->second.name : name;
}

std::optional<GameFile> GameFiles::find_original(const std::vector<std::string>& candidates) const {
    for (const std::string& candidate : candidates) {
        if (folder_->contains(candidate)) return GameFile(folder_, as_listed(candidate));
    }
    const std::scoped_lock lock(mutex_);
    for (const std::string& candidate : candidates) {
        const auto found = by_folded_name_.find(fold(candidate));
        if (found != by_folded_name_.end() && found->second.source->contains(found->second.name))
            return found->second.file();
    }
    for (const Source& folder : search_path_) {
        for (const std::string& candidate : candidates) {
            if (folder->contains(candidate)) return GameFile(folder, candidate);
        }
    }
    return std::nullopt;
}

void GameFiles::set_search_path(const std::vector<fs::path>& folders) {
    const std::scoped_lock lock(mutex_);
    search_path_.clear();
    for (const fs::path& folder : folders) search_path_.push_back(std::make_shared<FolderSource>(folder));
}

std::vector<std::string> GameFiles::list() const {
    const std::scoped_lock lock(mutex_);
    return names_;
}

void GameFiles::list_translated() {
    translated_.clear();
    if (language_.empty()) return;
    const std::string folder = fold("tl/" + language_ + "/");
    for (const auto& [name, listed] : by_folded_name_) {
        if (name.starts_with(folder) && name.find(".rpy") == std::string::npos && !name.ends_with(".py"))
            translated_.emplace(name.substr(folder.size()), listed);
    }
}

std::vector<GameFile> GameFiles::set_language(std::string_view language) {
    std::vector<std::pair<std::string, Listed>> stand_ins;
    if (const std::scoped_lock lock(mutex_); language_ != language) {
        language_ = language;
        stand_ins.assign(translated_.begin(), translated_.end());
        list_translated();
        stand_ins.insert(stand_ins.end(), translated_.begin(), translated_.end());
    }
    std::vector<GameFile> files;
    for (const auto& [name, listed] : stand_ins) {
        files.push_back(listed.file());
        // A picture may be named with or without its folder.
        for (const std::string& other : {name, "images/" + name, name.substr(name.find('/') + 1)}) {
            if (std::optional<GameFile> original = find_original({other})) files.push_back(std::move(*original));
        }
    }
    return files;
}

void GameFiles::check_archives() const {
    const std::scoped_lock lock(mutex_);
    if (!archive_problem_.empty()) throw GameError(archive_problem_);
}

void GameFiles::rescan() {
    std::vector<std::string> names = folder_->list();
    StringMap<Listed> by_folded_name;
    for (const std::string& name : names) by_folded_name.try_emplace(fold(name), Listed{folder_, name});

    // Of two archives that hold a name, the later in the alphabet wins.
    std::string archive_problem;
    const auto on_disk = std::ssize(names);
    for (auto at = on_disk - 1; at >= 0; --at) {
        if (!names[at].ends_with(".rpa")) continue;
        try {
            const Source archive = std::make_shared<ArchiveSource>(root_ / utf8_path(names[at]));
            for (std::string& name : archive->list()) {
                if (by_folded_name.try_emplace(fold(name), Listed{archive, name}).second)
                    names.push_back(std::move(name));
            }
        } catch (const GameError& error) {
            archive_problem = fmt::format("cannot read the archive '{}': {}", names[at], error.what());
        }
    }
    if (std::ssize(names) > on_disk) std::ranges::sort(names);

    const std::scoped_lock lock(mutex_);
    names_ = std::move(names);
    has_at_signs_ =
        std::ranges::any_of(names_, [](const std::string& name) { return name.find('@') != std::string::npos; });
    by_folded_name_ = std::move(by_folded_name);
    archive_problem_ = std::move(archive_problem);
    list_translated();
}

}  // namespace emaki
