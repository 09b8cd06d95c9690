// A page cannot read the system's fonts, so it has only those that were packed.
#include "platform/system_fonts.h"

namespace emaki {

struct SystemFonts::Session {};

SystemFonts::SystemFonts() = default;

SystemFonts::~SystemFonts() = default;

std::optional<std::filesystem::path> SystemFonts::find_installed(std::string_view file_name) {
    const std::filesystem::path file = std::filesystem::path("/emaki/fonts") / file_name;
    return std::filesystem::is_regular_file(file) ? std::optional(file) : std::nullopt;
}

std::optional<FontFile> SystemFonts::with_character(char32_t character, std::string_view language) {
    constexpr char32_t kFirstPictograph = 0x1F000;
    const bool is_emoji = language == kEmojiLanguage || character >= kFirstPictograph;
    const auto file = find_installed(is_emoji ? "NotoColorEmoji.ttf" : "fallback");
    return file ? std::optional(FontFile{*file}) : std::nullopt;
}

}  // namespace emaki
