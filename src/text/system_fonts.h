#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>

namespace emaki {

/// What fontconfig calls the "language" of emoji.
inline constexpr std::string_view kEmojiLanguage = "und-zsye";

struct FontFile {
    std::filesystem::path path;
    int index = 0;  ///< Within a collection.
};

/// Asks fontconfig, which starts at the first question: that takes longer than the rest of a game's first frame.
class SystemFonts {
public:
    SystemFonts();
    ~SystemFonts();

    std::optional<std::filesystem::path> by_file_name(std::string_view file_name);

    /// The best font that has `character`. `language` is a fontconfig language tag, or empty for the user's own.
    std::optional<FontFile> with_character(char32_t character, std::string_view language);

private:
    struct Session;
    Session& session();

    std::unique_ptr<Session> session_;
};

}  // namespace emaki
