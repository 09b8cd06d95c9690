#include "files/game_files.h"

#include <fmt/core.h>
#include <unicode/normalizer2.h>
#include <unicode/unistr.h>

#include <algorithm>

#include "base/errors.h"
#include "files/archive.h"
#include "platform/folders.h"

namespace emaki {
namespace fs = std::filesystem;
namespace {

/// One spelling for all the names that Windows or macOS would take for the same file.
std::string fold(std::string name) {
    std::ranges::replace(name, '\\', '/');
    name = fs::path(name).relative_path().lexically_normal().string();
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* composer = icu::Normalizer2::getNFCInstance(status);
    std::string folded;
    return composer->normalize(icu::UnicodeString::fromUTF8(name).foldCase(), status).toUTF8String(folded);
}

bool is_file(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t limit_bytes) {
    std::error_code failure;
    const std::uintmax_t size_on_disk = fs::file_size(path, failure);
    if (failure && !is_archived(path))
        throw GameError(fmt::format("cannot read '{}': {}", path.string(), failure.message()));
    const std::unique_ptr<std::istream> stream = open_file(path);
    const std::uintmax_t size =
        failure ? static_cast<std::uintmax_t>(stream->seekg(0, std::ios::end).tellg()) : size_on_disk;
    if (size > limit_bytes) {
        throw GameError(fmt::format("'{}' is larger than the limit of {} MB", path.string(), limit_bytes >> 20));
    }
    std::string bytes(size, '\0');
    bytes.resize(stream->seekg(0).read(bytes.data(), static_cast<std::streamsize>(size)).gcount());
    return bytes;
}

GameFiles::GameFiles(const fs::path& root) : root_(fs::weakly_canonical(fs::absolute(root))) { rescan(); }

std::optional<fs::path> GameFiles::find(std::string_view name, std::string_view subfolder) const {
    if (name.find('\0') != std::string_view::npos) return std::nullopt;
    std::vector<std::string> candidates{std::string(name)};
    if (!subfolder.empty()) candidates.push_back(fmt::format("{}/{}", subfolder, name));
    if (const std::scoped_lock lock(mutex_); !translated_.empty()) {
        for (const std::string& candidate : candidates) {
            if (const auto found = translated_.find(fold(candidate)); found != translated_.end()) return found->second;
        }
    }
    return find_original(candidates);
}

std::optional<fs::path> GameFiles::find_original(const std::vector<std::string>& candidates) const {
    for (const std::string& candidate : candidates) {
        if (const fs::path path = root_ / candidate; is_file(path)) return path.lexically_normal();
    }
    const std::scoped_lock lock(mutex_);
    for (const std::string& candidate : candidates) {
        const auto found = by_folded_name_.find(fold(candidate));
        if (found != by_folded_name_.end() && (is_file(found->second) || is_archived(found->second)))
            return found->second;
    }
    for (const fs::path& folder : search_path_) {
        for (const std::string& candidate : candidates) {
            if (const fs::path path = folder / candidate; is_file(path)) return path.lexically_normal();
        }
    }
    return std::nullopt;
}

void GameFiles::set_search_path(std::vector<fs::path> folders) {
    const std::scoped_lock lock(mutex_);
    search_path_ = std::move(folders);
}

std::vector<std::string> GameFiles::list() const {
    const std::scoped_lock lock(mutex_);
    return names_;
}

void GameFiles::list_translated() {
    translated_.clear();
    if (language_.empty()) return;
    const std::string folder = fold("tl/" + language_ + "/");
    for (const auto& [name, path] : by_folded_name_) {
        if (name.starts_with(folder) && name.find(".rpy") == std::string::npos && !name.ends_with(".py"))
            translated_.emplace(name.substr(folder.size()), path);
    }
}

std::vector<fs::path> GameFiles::set_language(std::string_view language) {
    std::vector<std::pair<std::string, fs::path>> stand_ins;
    if (const std::scoped_lock lock(mutex_); language_ != language) {
        language_ = language;
        stand_ins.assign(translated_.begin(), translated_.end());
        list_translated();
        stand_ins.insert(stand_ins.end(), translated_.begin(), translated_.end());
    }
    std::vector<fs::path> paths;
    for (const auto& [name, path] : stand_ins) {
        paths.push_back(path);
        // A picture may be named with or without its folder.
        for (const std::string& other : {name, "images/" + name, name.substr(name.find('/') + 1)}) {
            if (const std::optional<fs::path> original = find_original({other})) paths.push_back(*original);
        }
    }
    return paths;
}

void GameFiles::check_archives() const {
    const std::scoped_lock lock(mutex_);
    if (!archive_problem_.empty()) throw GameError(archive_problem_);
}

void GameFiles::rescan() {
    std::vector<std::string> names;
    std::error_code failure;
    const auto options =
        fs::directory_options::follow_directory_symlink | fs::directory_options::skip_permission_denied;
    for (fs::recursive_directory_iterator at(root_, options, failure), end; at != end; at.increment(failure)) {
        std::error_code ignored;
        const bool loops = at->is_symlink(ignored) && at->is_directory(ignored) && leads_back(at->path());
        if (loops || at->path().filename().string().starts_with('.')) {
            at.disable_recursion_pending();
        } else if (at->is_regular_file(ignored)) {
            names.push_back(at->path().lexically_relative(root_).string());
        }
    }
    std::ranges::sort(names);
    StringMap<fs::path> by_folded_name;
    for (const std::string& name : names) by_folded_name.try_emplace(fold(name), root_ / name);

    // Of two archives that hold a name, the later in the alphabet wins.
    std::string archive_problem;
    const auto on_disk = std::ssize(names);
    for (auto at = on_disk - 1; at >= 0; --at) {
        if (!names[at].ends_with(".rpa") || names[at].find('/') != std::string::npos) continue;
        try {
            for (ArchivedFile& file : list_archive(root_ / names[at])) {
                if (by_folded_name.try_emplace(fold(file.name), std::move(file.path)).second)
                    names.push_back(std::move(file.name));
            }
        } catch (const GameError& error) {
            archive_problem = fmt::format("cannot read the archive '{}': {}", names[at], error.what());
        }
    }
    if (std::ssize(names) > on_disk) std::ranges::sort(names);

    const std::scoped_lock lock(mutex_);
    names_ = std::move(names);
    by_folded_name_ = std::move(by_folded_name);
    archive_problem_ = std::move(archive_problem);
    list_translated();
}

}  // namespace emaki
