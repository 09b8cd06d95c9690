#include "platform/system_fonts.h"

#include <fontconfig/fontconfig.h>

#include <cstdlib>
#include <span>
#include <string>

#include "base/c_pointer.h"
#include "base/string_map.h"

namespace emaki {
namespace {

std::span<FcPattern*> fonts_in(const FcFontSet* set) {
    return set ? std::span(set->fonts, set->nfont) : std::span<FcPattern*>();
}

FontFile file_of(const FcPattern* font) {
    FcChar8* path = nullptr;
    int index = 0;
    FcPatternGetString(font, FC_FILE, 0, &path);
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    return {path ? reinterpret_cast<const char*>(path) : "", index & 0xFFFF};  // The high bits name an instance.
}

const FcChar8* fc_text(const char* text) { return reinterpret_cast<const FcChar8*>(text); }

/// Where a packed game's launcher says that its fonts are; null for any other game.
const char* packed_fonts() { return std::getenv("EMAKI_FONTS"); }

/// Those, and where Linux systems keep DejaVu and Lato, so that most games never start fontconfig.
std::optional<std::filesystem::path> find_in_usual_font_folders(std::string_view file_name) {
    for (const char* folder :
         {packed_fonts(), "truetype/dejavu", "truetype/lato", "TTF", "dejavu-sans-fonts", "lato-fonts"}) {
        if (folder == nullptr) continue;
        std::filesystem::path path = std::filesystem::path("/usr/share/fonts") / folder / file_name;
        std::error_code unreadable;
        if (std::filesystem::is_regular_file(path, unreadable)) return path;
    }
    return std::nullopt;
}

}  // namespace

struct SystemFonts::Session {
    Session() {
        if (const char* folder = packed_fonts()) FcConfigAppFontAddDir(config.get(), fc_text(folder));
    }

    CPointer<FcConfig, FcConfigDestroy> config{FcInitLoadConfigAndFonts()};
    StringMap<CPointer<FcFontSet, FcFontSetDestroy>> ranked_by_language;

    const FcFontSet* ranked(std::string_view language) {
        const auto [entry, is_new] = ranked_by_language.try_emplace(std::string(language));
        if (is_new) {
            const CPointer<FcPattern, FcPatternDestroy> wanted(FcPatternCreate());
            FcPatternAddString(wanted.get(), FC_FAMILY, fc_text(language == kEmojiLanguage ? "emoji" : "sans-serif"));
            if (!language.empty()) FcPatternAddString(wanted.get(), FC_LANG, fc_text(entry->first.c_str()));
            FcConfigSubstitute(config.get(), wanted.get(), FcMatchPattern);
            FcDefaultSubstitute(wanted.get());
            FcResult result{};
            entry->second.reset(FcFontSort(config.get(), wanted.get(), /*trim=*/FcFalse, nullptr, &result));
        }
        return entry->second.get();
    }
};

SystemFonts::SystemFonts() = default;
SystemFonts::~SystemFonts() = default;

SystemFonts::Session& SystemFonts::session() {
    if (!session_) session_ = std::make_unique<Session>();
    return *session_;
}

std::optional<std::filesystem::path> SystemFonts::find_installed(std::string_view file_name) {
    if (auto path = find_in_usual_font_folders(file_name)) return path;
    for (const FcPattern* font : fonts_in(FcConfigGetFonts(session().config.get(), FcSetSystem))) {
        if (FontFile file = file_of(font); file.path.filename() == file_name) return std::move(file.path);
    }
    return std::nullopt;
}

std::optional<FontFile> SystemFonts::with_character(char32_t character, std::string_view language) {
    for (const FcPattern* font : fonts_in(session().ranked(language))) {
        FcCharSet* characters = nullptr;
        if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
            FcCharSetHasChar(characters, character)) {
            return file_of(font);
        }
    }
    return std::nullopt;
}

}  // namespace emaki
