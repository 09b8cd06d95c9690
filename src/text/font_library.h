#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "files/game_file.h"
#include "text/glyph.h"

namespace emaki {

class FontCache;
class GameFiles;
class Log;
struct PictureFont;

/// A font that is installed on this system, by its file name, such as "DejaVuSans.ttf".
std::optional<std::filesystem::path> find_system_font(std::string_view file_name);

/// By its extension.
bool is_font_file(std::string_view name);

struct FontChoice {
    std::string font;
    bool bold = false;
    bool italic = false;

    bool operator==(const FontChoice&) const = default;
};

/// One entry of config.font_replacement_map.
struct FontReplacement {
    FontChoice from;
    FontChoice to;

    bool operator==(const FontReplacement&) const = default;
};

/// One call of FontGroup.add or remap. The first range that holds a character wins.
struct FontRange {
    std::string font;  ///< Empty if the range only remaps.
    char32_t first = 0;
    char32_t last = 0x10FFFF;
    std::optional<char32_t> target;  ///< Shown in place of the range's characters.
    bool target_increment = false;   ///< The range maps onto one of the same length, from `target` on.

    bool operator==(const FontRange&) const = default;
};

/// Finds, loads and draws fonts. For one thread only.
class FontLibrary {
public:
    /// No glyph is drawn larger than this, outline included.
    static constexpr int kMaxGlyphPixels = 2040;

    /// Both must outlive the library.
    FontLibrary(const GameFiles& files, Log& log);
    ~FontLibrary();

    /// The file of a font, among the game's and then the system's. An "N@" in front is ignored.
    [[nodiscard]] std::optional<GameFile> find(std::string_view name) const;

    /// Whether a packed game that names these fonts could draw the character on a machine with none of its own.
    [[nodiscard]] bool can_ship(char32_t character, std::span<const std::string> named_fonts);

    /// Looks for each font's file again when it is next used.
    void forget_names();
    /// The same, and reads this file again.
    void forget_file(const GameFile& file);

    /// Replaces the whole map. Bold DejaVuSans.ttf is DejaVuSans-Bold.ttf unless an entry says otherwise.
    void set_replacements(std::vector<FontReplacement> replacements);

    /// Makes `name` stand for a FontGroup, or, with one range that holds everything, for another font.
    void define_group(std::string_view name, std::vector<FontRange> ranges);

    /// It wins over a file of the same name.
    void add_picture_font(PictureFont font);

    /// `scale` is pixels per canvas unit. A glyph past kMaxGlyphPixels comes back empty, with a warning.
    [[nodiscard]] GlyphBitmap rasterize(const GlyphKey& key, float scale);

private:
    friend class Typesetter;
    std::unique_ptr<FontCache> cache_;
};

}  // namespace emaki
