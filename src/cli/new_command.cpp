#include <fmt/core.h>

#include <cctype>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <random>

#include "base/errors.h"
#include "cli/commands.h"
#include "files/game_files.h"
#include "platform/utf8_path.h"
#include "session/folders.h"

namespace emaki {
namespace fs = std::filesystem;
namespace {

/// The template's `config.save_directory`.
constexpr std::string_view kStandInName = "new_game";

/// Saves are kept by name, so two games must not share one.
std::string unique_name(const fs::path& folder) {
    std::string name = to_utf8(fs::canonical(folder).filename());
    std::erase_if(name, [](unsigned char byte) { return byte > 127 || (std::isalnum(byte) == 0 && byte != '_'); });
    return fmt::format("{}-{:08x}", name.empty() ? "game" : name, std::random_device()());
}

/// As a shell takes it.
std::string shell_word(const std::string& text) {
    if (text.find_first_of(" \t\n\"'`$&|;<>()[]{}*?!#~\\") == std::string::npos) return text;
    std::string word = "'";
    for (const char letter : text) word += letter == '\'' ? "'\\''" : std::string(1, letter);
    return word + "'";
}

}  // namespace

int make_game(const fs::path& folder) {
    if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder))) {
        fmt::print(stderr, "'{}' is already there: a new game needs a new or empty folder\n", to_utf8(folder));
        return kWrongCall;
    }
    if (std::error_code failure; !fs::create_directories(folder, failure) && failure)
        throw GameError(fmt::format("cannot make '{}': {}", to_utf8(folder), failure.message()));
    const fs::path source = Folders(folder).resources / "new_game";
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(source)) {
        if (entry.is_directory()) continue;
        const fs::path copy = folder / entry.path().lexically_relative(source);
        fs::create_directories(copy.parent_path());
        std::string text = read_file(entry.path());
        if (const std::size_t at = text.find(kStandInName); at != std::string::npos)
            text.replace(at, kStandInName.size(), unique_name(folder));
        if (!(std::ofstream(copy, std::ios::binary) << text << std::flush))
            throw GameError(fmt::format("cannot write '{}'", to_utf8(copy)));
    }
    for (const char* name : {"images", "audio"}) fs::create_directories(folder / "game" / name);
    fmt::print("Made a game in {}. Its story is in {}.\nTo play it: emaki run {}\n", to_utf8(folder),
               to_utf8(folder / "game" / "script.rpy"), shell_word(to_utf8(folder)));
    return 0;
}

}  // namespace emaki
