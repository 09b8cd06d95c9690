#include "session/remote_start.h"

#include <SDL_filesystem.h>
#include <fmt/core.h>

#include <memory>

#include "base/errors.h"
#include "files/game_file.h"
#include "platform/atomic_write.h"
#include "platform/sleep.h"
#include "platform/utf8_path.h"

namespace emaki {
namespace fs = std::filesystem;
namespace {

/// Empty if the user has no folder to write in.
fs::path running_mark(const fs::path& game_folder) {
    const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetPrefPath("emaki", ".running"), SDL_free);
    if (!folder) return {};
    return utf8_path(folder.get()) / fmt::format("{:x}", std::hash<std::string>()(to_utf8(fs::canonical(game_folder))));
}

fs::path with_extension(fs::path path, const char* extension) { return path.replace_extension(extension); }

/// Returns whether it was there.
bool take_away(const fs::path& path) {
    std::error_code ignored;
    return fs::remove(path, ignored);
}

}  // namespace

RemoteStart::RemoteStart(const fs::path& game_folder) : mark_(running_mark(game_folder)) {
    take_away(request_file());
    if (!mark_.empty()) std::ignore = write_atomically(mark_, "", Durability::kCached);
}

RemoteStart::~RemoteStart() {
    take_away(mark_);
    take_away(mark_.parent_path());
}

fs::path RemoteStart::request_file() const { return mark_.empty() ? mark_ : with_extension(mark_, "request"); }

std::optional<std::string> RemoteStart::take() {
    // The rename decides between this and a sender that is giving up.
    const fs::path taken = with_extension(mark_, "taken");
    std::error_code failure;
    fs::rename(request_file(), taken, failure);
    if (failure) return std::nullopt;
    std::string place = read_file(taken);
    take_away(taken);
    return place;
}

void RemoteStart::answer(const std::string& refusal) {
    std::ignore = write_atomically(with_extension(mark_, "answer"), refusal, Durability::kCached);
}

bool send_running_game_to(const fs::path& game_folder, const std::string& place) {
    constexpr double kPollSeconds = 0.02;
    constexpr int kMostPolls = 150;
    const fs::path mark = running_mark(game_folder);
    if (!fs::exists(mark)) return false;
    const fs::path answer = with_extension(mark, "answer");
    take_away(answer);
    if (write_atomically(with_extension(mark, "request"), place, Durability::kCached)) return false;
    for (int polls = 0; !fs::exists(answer); ++polls) {
        // A game that was killed has left its mark behind.
        if (polls == kMostPolls && take_away(with_extension(mark, "request"))) return false;
        if (polls > 2 * kMostPolls) return false;
        sleep_seconds(kPollSeconds);
    }
    const std::string refusal = read_file(answer);
    take_away(answer);
    if (!refusal.empty()) throw GameError("--at: " + refusal);
    return true;
}

}  // namespace emaki
