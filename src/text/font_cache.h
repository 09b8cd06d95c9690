#pragma once

#include <map>
#include <span>

#include "base/string_map.h"
#include "text/font_library.h"
#include "text/sized_font.h"

namespace emaki {

/// A font as a stretch of text asks for it. The views are the caller's.
struct FontRequest {
    std::string_view name;
    float size = 0;
    bool bold = false;
    bool italic = false;
    bool antialias = true;
    FontHinting hinting = FontHinting::kAuto;
    std::string_view instance;
    std::vector<FontSetting> axis;
};

/// The inside of FontLibrary: turns names into faces, and keeps them.
class FontCache {
public:
    FontCache(const GameFiles& files, Log& log);

    [[nodiscard]] Log& log() const { return log_; }
    [[nodiscard]] FontFace& face(std::uint16_t id) const { return *faces_.at(id); }
    std::optional<GameFile> find(std::string_view name);
    void set_replacements(std::vector<FontReplacement> replacements) { replacements_ = std::move(replacements); }
    void forget_names() {
        by_name_.clear();
        fallbacks_.clear();
        game_faces_.reset();
    }
    void forget_file(const GameFile& file);
    void define_group(std::string_view name, std::vector<FontRange> ranges);
    void add_picture_font(PictureFont font);

    /// Empty unless `name` is a group's.
    [[nodiscard]] std::span<const FontRange> group(std::string_view name) const;

    /// The font called `name`, in the manner of `request`.
    SizedFont& sized(std::string_view name, const FontRequest& request);

    /// A font that has `character`, or null. `language` is as for SystemFonts.
    SizedFont* fallback(char32_t character, std::string_view language, const FontRequest& request);

    /// The largest of the fonts among the game's files that has `character`, or null.
    FontFace* game_face_with(char32_t character);
    FontFace& named_face(std::string_view name);

    /// Forgets the sized fonts if there are many, as when a size is animated. Ends the life of every SizedFont.
    void trim();

private:
    [[nodiscard]] FontFace* picture_face(std::string_view name, const FontRequest& request) const;
    FontFace& load(std::string_view name);
    FontFace& open(const GameFile& file, int index, bool belongs_to_game);
    FontFace& varied(FontFace& face, const FontRequest& request, bool& bold);
    SizedFont& sized(FontFace& face, const FontRequest& request, bool bold, bool italic);

    const GameFiles& files_;
    Log& log_;
    SystemFonts system_;
    CPointer<FT_LibraryRec_, FT_Done_FreeType> freetype_;
    std::vector<std::unique_ptr<FontFace>> faces_;  // by id
    StringMap<FontFace*> by_name_;
    std::vector<FontFace*> picture_faces_;  // newest first
    std::map<std::pair<GameFile, int>, FontFace*> by_file_;
    std::map<std::pair<std::uint16_t, std::vector<FT_Fixed>>, FontFace*> variations_;
    std::map<std::pair<char32_t, std::string>, FontFace*> fallbacks_;
    std::optional<std::vector<FontFace*>> game_faces_;  // Opened when a letter is first missing.
    std::unordered_map<GlyphKey, SizedFont> sized_;
    std::vector<FontReplacement> replacements_;
    StringMap<std::vector<FontRange>> groups_;
};

inline constexpr std::string_view kDefaultFont = "DejaVuSans.ttf";

}  // namespace emaki
