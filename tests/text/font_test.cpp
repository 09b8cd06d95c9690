#include <cmath>
#include <utility>

#include "text/text_fixture.h"

namespace emaki {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Fonts : public TextFixture {
protected:
    GlyphKey key_of(std::string_view markup) { return glyph_at(lay(markup), 0).key; }

    void give_game(std::string_view name, std::string_view bytes) {
        folder.write(name, bytes);
        files.rescan();
    }
};

TEST_F(Fonts, AGamesFontOutlivesItsFile) {
    give_game("fonts/Mine.ttf", read_file(find_system_font("Lato-Regular.ttf").value_or("")));
    EXPECT_EQ(fonts.find("0@mine.ttf"), folder.path() / "fonts/Mine.ttf");
    const GlyphKey key = key_of("{font=0@mine.ttf}a");
    give_game("fonts/Mine.ttf", "");
    EXPECT_EQ(fonts.rasterize(key, 2).pixels, fonts.rasterize(key_of("{font=Lato-Regular.ttf}a"), 2).pixels);
}

TEST_F(Fonts, AMissingOrBrokenFontWarnsOnceAndShowsDejaVu) {
    give_game("broken.ttf", read_file(find_system_font("DejaVuSans.ttf").value_or("")).substr(0, 100));
    for (const std::string name : {"gone.ttf", "gone.ttf", "broken.ttf", "9@DejaVuSans.ttf"}) {
        EXPECT_EQ(key_of("{font=" + name + "}a"), key_of("a"));
    }
    EXPECT_THAT(std::exchange(warnings, {}), ElementsAre(HasSubstr("'gone.ttf' was not found"),
                                                         HasSubstr("'broken.ttf' is damaged"), HasSubstr("9@")));
}

TEST_F(Fonts, TheReplacementMapWinsOverOurOwnBoldAndItalic) {
    EXPECT_EQ(key_of("{b}a"), key_of("{font=DejaVuSans-Bold.ttf}a"));
    fonts.set_replacements({{{"DejaVuSans.ttf", false, true}, {"Lato-Italic.ttf"}}});
    EXPECT_EQ(key_of("{i}a"), key_of("{font=Lato-Italic.ttf}a"));
}

TEST_F(Fonts, AGroupChoosesAndRemapsByCharacter) {
    fonts.define_group("mixed", {{"Lato-Regular.ttf", 'A', 'Z'}, {"", '0', '9', 'a', true}, {"DejaVuSans.ttf"}});
    EXPECT_EQ(key_of("{font=mixed}B"), key_of("{font=Lato-Regular.ttf}B"));
    EXPECT_EQ(key_of("{font=mixed}b"), key_of("b"));
    EXPECT_EQ(key_of("{font=mixed}2"), key_of("c"));
}

TEST_F(Fonts, AnotherFontFillsInWithoutChangingTheLinesHeight) {
    const TextLayout text = lay("a猫");
    EXPECT_NE(glyph_at(text, 1).key.face, glyph_at(text, 0).key.face);
    EXPECT_NE(glyph_at(text, 1).key.glyph, 0);
    EXPECT_EQ(text.size.y, 24);
}

TEST_F(Fonts, AFeatureTurnsOnLigatures) {
    EXPECT_EQ(lay("fi").glyphs.size(), 2);
    EXPECT_EQ(lay("{feature:liga=1}fi").glyphs.size(), 1);
    EXPECT_EQ(lay("{feature:liga=1}{feature:liga=0}fi").glyphs.size(), 2);
}

TEST_F(Fonts, AGlyphIsDrawnAtTheWindowsScale) {
    const GlyphBitmap small = fonts.rasterize(key_of("H"), 1);
    const GlyphBitmap large = fonts.rasterize(key_of("H"), 3);
    EXPECT_EQ(small.top, -14);
    EXPECT_EQ(small.height, 14);
    EXPECT_NEAR(large.height, 43, 1);
    EXPECT_EQ(large.pixels.size(), large.width * large.height);
}

TEST_F(Fonts, AThickOutlineHasNoHoles) {
    for (const char* letter : {"o", "i", "8", "."}) {
        GlyphKey key = key_of(letter);
        const GlyphBitmap plain = fonts.rasterize(key, 1);
        key.outline_64ths = 14 * 64;
        const GlyphBitmap grown = fonts.rasterize(key, 1);
        ASSERT_EQ(grown.width, plain.width + 28);
        ASSERT_EQ(grown.top, plain.top - 14);
        for (int y = 9; y < grown.height - 9; ++y) {
            for (int x = 9; x < grown.width - 9; ++x) ASSERT_EQ(grown.pixels[y * grown.width + x], 255) << letter;
        }
    }
}

TEST_F(Fonts, WithoutAntialiasingPixelsAreOnOrOff) {
    style.antialias = false;
    EXPECT_THAT(fonts.rasterize(key_of("S"), 1).pixels,
                testing::AllOf(testing::Contains(255), testing::Each(testing::AnyOf(0, 255))));
}

TEST_F(Fonts, AnAbsurdGlyphIsRefused) {
    EXPECT_TRUE(fonts.rasterize(key_of("{size=2000}W"), 2).pixels.empty());
    EXPECT_TRUE(fonts.rasterize(key_of("W"), 1e30F).pixels.empty());
    EXPECT_THAT(std::exchange(warnings, {}), ElementsAre(HasSubstr("not drawn")));
}

/// Writes down what it is given: "o" for an outline's glyph, "g" for a fill's, "r" for a rule, each with its alpha.
struct RecordingPainter : TextPainter {
    void glyph(const GlyphKey& key, Vec2 /*pen*/, Color color, int /*index*/) override {
        note(key.outline_64ths ? "o" : "g", color.a);
    }
    void rule(const Rect& /*box*/, Color color, int /*index*/) override { note("r", color.a); }
    void begin_group(float opacity) override { note("[", static_cast<int>(std::lround(opacity * 255))); }
    void end_group() override { record += "] "; }
    void note(const char* what, int alpha) { record += what + std::to_string(alpha) + " "; }

    std::string record;
};

using Painting = TextFixture;

TEST_F(Painting, ATranslucentOutlineIsOneGroupOfOpaqueShapes) {
    style.outlines = {{6, {0, 0, 0, 128}}, {2}};
    RecordingPainter painter;
    paint_text(lay("a{u}b{/u}c"), /*shown=*/2, painter);
    EXPECT_EQ(painter.record, "[128 o255 o255 r255 ] o255 o255 r255 g255 g255 r255 ");
}

TEST_F(Painting, OutlineColorTagsAndDoneAreHonoured) {
    style.outlines = {{2}};
    RecordingPainter painter;
    paint_text(lay("a{outlinecolor=#0000}b{done}c"), 99, painter);
    EXPECT_EQ(painter.record, "o255 g255 g255 ");
}

}  // namespace
}  // namespace emaki
