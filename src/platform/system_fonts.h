#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>

namespace emaki {

/// The language tag that asks for emoji.
inline constexpr std::string_view kEmojiLanguage = "und-zsye";

struct FontFile {
    std::filesystem::path path;
    int index = 0;  ///< Within a collection.
};

/// The installed fonts. The system's catalogue is read only when a question needs it: that takes longer than the rest
/// of a game's first frame.
class SystemFonts {
public:
    SystemFonts();
    ~SystemFonts();

    std::optional<std::filesystem::path> by_file_name(std::string_view file_name);

    /// The best font that has `character`. `language` is a tag such as "zh-tw", or empty for the user's own.
    std::optional<FontFile> with_character(char32_t character, std::string_view language);

private:
    struct Session;
    Session& session();
    /// The back end's part of `by_file_name`.
    std::optional<std::filesystem::path> find_installed(std::string_view file_name);

    std::unique_ptr<Session> session_;
};

}  // namespace emaki
