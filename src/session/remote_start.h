#pragma once

#include <filesystem>
#include <optional>
#include <string>

// `emaki run --reuse`. The two programs speak through files in a folder of the user's, so no port is opened.
namespace emaki {

/// While it lives, other programs know that this game is running, and can ask it to start at a place.
class RemoteStart {
public:
    explicit RemoteStart(const std::filesystem::path& game_folder);
    RemoteStart(const RemoteStart&) = delete;
    RemoteStart& operator=(const RemoteStart&) = delete;
    ~RemoteStart();

    /// It is written when there is a request.
    [[nodiscard]] std::filesystem::path request_file() const;
    /// The place, which must then be answered. None if there is no request.
    std::optional<std::string> take();
    /// With why the game cannot start there, or "".
    void answer(const std::string& refusal);

private:
    std::filesystem::path mark_;
};

/// Returns whether the game is running, and has gone there. Throws GameError if it refuses.
bool send_running_game_to(const std::filesystem::path& game_folder, const std::string& place);

}  // namespace emaki
