#include "text/text_fixture.h"

namespace emaki {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Not;
using Layout = TextFixture;

// The sizes in the next three tests are those that Ren'Py 8.0.3 reports.
TEST_F(Layout, HasTheSizesOfRenPy) {
    const std::pair<const char*, Vec2> samples[] = {{"", {0, 24}},
                                                    {"f", {8, 24}},
                                                    {"a   ", {30, 24}},
                                                    {"AVAVAVAV To Ty", {160, 24}},
                                                    {"office fluffy affine", {183, 24}},
                                                    {"{b}Bold text here{/b}", {167, 24}},
                                                    {"{i}Lean text of{/i}", {127, 24}},
                                                    {"{b}{i}Both{/i}{/b}", {55, 24}},
                                                    {"a\nb\nc", {13, 72}},
                                                    {"{size=40}a{/size}\n\nb", {24, 96}},
                                                    {"a{vspace=30}b", {13, 78}},
                                                    {"{vspace=30}a", {12, 54}},
                                                    {"a{space=30}", {42, 24}},
                                                    {"{k=5}a{/k}b", {30, 24}},
                                                    {"a{alt}bbb{/alt}", {12, 24}}};
    for (const auto& [markup, size] : samples) EXPECT_EQ(lay(markup).size, size) << markup;
    // The height of Lato differs between its releases.
    EXPECT_EQ(lay("{font=Lato-Regular.ttf}{b}Bold text here").size.x, 155);
}

TEST_F(Layout, SpacingPropertiesGiveTheSizesOfRenPy) {
    const std::pair<TextStyle, Vec2> samples[] = {{{.size = 20, .line_spacing = 7}, {112, 62}},
                                                  {{.size = 20, .line_spacing = -5}, {112, 43}},
                                                  {{.size = 20, .line_leading = -3}, {112, 42}},
                                                  {{.size = 20, .kerning = 0.3F}, {116, 48}},
                                                  {{.size = 20, .first_indent = 30}, {112, 48}},
                                                  {{.size = 20, .rest_indent = 30}, {142, 48}},
                                                  {{.size = 20, .first_indent = 30, .newline_indent = true}, {142, 48}},
                                                  {{.size = 20, .min_width = 200}, {200, 48}}};
    for (const auto& [spaced, size] : samples) EXPECT_EQ(typesetter.layout("Hello\nHello there", spaced).size, size);
}

TEST_F(Layout, OutlinesTakeRoomFromTheLine) {
    EXPECT_EQ(lay("Hello there you", 100).size, (Vec2{98, 48}));
    style.outlines = {{2}};
    EXPECT_EQ(lay("Hello there you", 100).size, (Vec2{59, 76}));
    style.outlines = {{1, {}, {-3, 4}}, {3}};
    EXPECT_EQ(lay("Hello").size, (Vec2{58, 32}));
    EXPECT_EQ(glyph_at(lay("Hello"), 0).pen, (Vec2{4, 22}));
}

TEST_F(Layout, EachFittingChoosesItsOwnBreaks) {
    const char* words = "000 00 00 00000";
    const float width = lay("000 00").size.x + 10;
    style.layout = LineFitting::kGreedy;
    EXPECT_THAT(line_starts(lay(words, width)), ElementsAre(0, 7, 10));
    style.layout = LineFitting::kTex;
    EXPECT_THAT(line_starts(lay(words, width)), ElementsAre(0, 4, 10));
    EXPECT_THAT(line_starts(lay("0 0 0 0 0 0", 100)), ElementsAre(0, 10));
    style.layout = LineFitting::kSubtitle;
    EXPECT_THAT(line_starts(lay("0 0 0 0 0 0", 100)), ElementsAre(0, 6));
    style.layout = LineFitting::kNoBreak;
    EXPECT_THAT(line_starts(lay(words, width)), ElementsAre(0));
}

TEST_F(Layout, AWordWiderThanTheLineIsBrokenBetweenWholeLetters) {
    const TextLayout text = lay("Supercalifragilistic", 80);
    EXPECT_LE(text.size.x, 80);
    EXPECT_EQ(text.glyphs.size(), 20);
    EXPECT_FALSE(text.fits_unwrapped);
    EXPECT_THAT(line_starts(lay("e\u0301e\u0301e\u0301", 25)), ElementsAre(0, 4));
    options.break_long_words = false;
    EXPECT_EQ(lay("Supercalifragilistic", 80).size, (Vec2{190, 24}));
}

TEST_F(Layout, AlignsAndJustifies) {
    style.min_width = 200;
    style.textalign = 1;
    EXPECT_EQ(glyph_at(lay("0\n00"), 0).pen.x, 189);  // The ink of a "0" ends 11 from its pen.
    style.textalign = 0;
    style.justify = true;
    const TextLayout text = lay("00000 00000 000000 0", 200);
    EXPECT_EQ(glyph_at(text, 10).pen.x, 189);
    EXPECT_LT(glyph_at(text, 19).pen.x, 100);
}

TEST_F(Layout, PersianKeepsItsWordOrderAroundABoldWord) {
    const TextLayout text = lay("من {b}زبان{/b} دارم");
    float right = text.size.x;
    for (const int index : {0, 1, 3, 4, 5, 6, 8, 9, 10, 11}) {
        EXPECT_LT(glyph_at(text, index).pen.x, right) << index;
        right = glyph_at(text, index).pen.x;
    }
    EXPECT_NE(glyph_at(text, 3).key.face, glyph_at(text, 0).key.face);
}

TEST_F(Layout, ArabicLettersJoinAcrossATag) {
    EXPECT_EQ(glyph_at(lay("ب{color=#f00}ب{/color}ب"), 1).key, glyph_at(lay("ببب"), 1).key);
    EXPECT_NE(glyph_at(lay("ببب"), 1).key, glyph_at(lay("ب"), 0).key);
}

TEST_F(Layout, ReadingOrderPlacesNeutralCharacters) {
    EXPECT_GT(glyph_at(lay("abc!"), 3).pen.x, 0);
    style.reading_order = ReadingOrder::kRtl;
    EXPECT_EQ(glyph_at(lay("abc!"), 3).pen.x, 0);
}

TEST_F(Layout, JapaneseNeverStartsALineWithAFullStop) {
    style.font = "ipag.ttf";
    for (int width = 40; width < 200; width += 10) {
        const std::vector<int> starts = line_starts(lay("猫である。名前は無い。そう。", width));
        EXPECT_GT(starts.size(), 1);
        for (const int stop : {4, 10, 13}) EXPECT_THAT(starts, Not(Contains(stop))) << width;
    }
}

TEST_F(Layout, TheLanguageDecidesWhereLinesMayBreak) {
    style.font = "ipag.ttf";
    style.layout = LineFitting::kGreedy;
    const auto starts = [&](std::string_view language, std::string_view text) {
        style.language = parse_break_language(language);
        return line_starts(lay(text, 60));
    };
    EXPECT_THAT(starts("japanese-strict", "ああきゃあ"), ElementsAre(0, 2));
    EXPECT_THAT(starts("japanese-normal", "ああきゃあ"), ElementsAre(0, 3));
    EXPECT_THAT(starts("unicode", "a bc-def"), ElementsAre(0, 5));
    EXPECT_THAT(starts("western", "a bc-de"), ElementsAre(0, 2));
    EXPECT_THAT(starts("anywhere", "a bc-def"), ElementsAre(0, 6));
    EXPECT_THROW(parse_break_language("klingon"), GameError);
}

// Games pad a label so, to push its neighbour away.
TEST_F(Layout, BlanksAtTheEndCountEvenPastTheWidth) {
    const int width = static_cast<int>(lay("word", 1000).size.x) + 2;
    EXPECT_EQ(lay("word     ", width).size, lay("word     ", 1000).size);
}

TEST_F(Layout, LettersStayPutWhenMoreFollowsFast) {
    const char* parts[] = {"A long morning of wandering over the hills, AV", " A mountainside, a ", "bit",
                           " of extraordinary luck."};
    for (const LineFitting fitting : {LineFitting::kTex, LineFitting::kSubtitle, LineFitting::kGreedy}) {
        style.layout = fitting;
        for (int width = 160; width < 800; width += 7) {
            std::string markup;
            TextLayout before;
            for (const char* part : parts) {
                const TextLayout after = lay(markup += part, width);
                ASSERT_TRUE(after.size.x <= width || markup.ends_with(' ')) << markup << " in " << width;
                for (std::size_t i = 0; i < before.glyphs.size(); ++i) {
                    ASSERT_EQ(after.glyphs[i].pen, before.glyphs[i].pen) << markup << " in " << width;
                }
                before = after;
                markup += "{fast}";
            }
        }
    }
}

TEST_F(Layout, AWordThatGrowsPastTheEdgeMovesDownWhole) {
    EXPECT_THAT(line_starts(lay("Hello the{fast}refore", 120)), ElementsAre(0, 6));
}

TEST_F(Layout, AVeryLongParagraphWraps) {
    std::string words;
    for (int i = 0; i < 10000; ++i) words += "00 ";
    EXPECT_EQ(lay(words, lay("00 00").size.x).line_count, 5000);
}

TEST_F(Layout, RubyIsCentredOverItsBaseAndStaysOnItsLine) {
    style.font = "ipag.ttf";
    style.ruby_line_leading = 10;
    const TextLayout text = lay("ああ【東京｜と】", 60);
    EXPECT_EQ(text.size, (Vec2{40, 52}));
    EXPECT_EQ(glyph_at(text, 2).pen, (Vec2{0, 49}));
    EXPECT_EQ(glyph_at(text, 4).pen, (Vec2{15, 31}));
}

TEST_F(Layout, VerticalTextRunsDownAndThenLeft) {
    style.font = "ipag.ttf";
    const GlyphKey upright_stop = glyph_at(lay("。"), 0).key;
    style.vertical = true;
    const TextLayout text = lay("猫だ。犬{horiz}a", 60);
    EXPECT_EQ(text.size, (Vec2{42, 60}));
    EXPECT_EQ(glyph_at(text, 1).pen - glyph_at(text, 0).pen, (Vec2{0, 20}));
    EXPECT_EQ(glyph_at(text, 3).pen.x - glyph_at(text, 0).pen.x, -21);
    EXPECT_NE(glyph_at(text, 2).key, upright_stop);
    EXPECT_EQ(glyph_at(text, 4).key.flags, GlyphKey::kTurnedRight);
}

TEST_F(Layout, CaretsStandBeforeEachCharacterAndAfterTheLast) {
    options.carets = true;
    std::vector<Vec2> corners;
    for (const Rect& caret : lay("00 0\n", 30).carets) corners.push_back(caret.corner());
    EXPECT_EQ(corners, (std::vector<Vec2>{{0, 0}, {13, 0}, {26, 0}, {0, 24}, {13, 24}, {0, 48}}));
    const TextLayout hebrew = lay("אב");
    EXPECT_EQ(hebrew.carets.front().x, hebrew.size.x);
    EXPECT_EQ(hebrew.carets.back().x, 0);
}

class SampleHooks : public TextHooks {
public:
    explicit SampleHooks(Typesetter& typesetter) : typesetter_(typesetter) {}

    Vec2 image_size(std::string_view /*name*/) override { return {48, 48}; }
    Vec2 displayable_size(int /*displayable*/) override { return typesetter_.layout("Hello", {.size = 20}).size; }
    std::optional<TextStyle> named_style(std::string_view /*name*/) override { return TextStyle{.size = 40}; }
    TextStyle link_style(std::string_view /*target*/, bool hovered, const TextStyle& around) override {
        return {.size = around.size, .color = hovered ? Color{255, 0, 0} : Color{0, 0, 255}};
    }
    std::optional<RubyStyle> ruby_style(bool alternate) override {
        return RubyStyle{{.size = 8}, alternate ? 9.0F : -17.0F, true};
    }

private:
    Typesetter& typesetter_;
};

class Hooks : public TextFixture {
protected:
    Hooks() { options.hooks = &hooks; }
    SampleHooks hooks{typesetter};
};

TEST_F(Hooks, InlineDisplayablesTakeRoomInTheLine) {
    std::vector<TextToken> tokens = tokenize("a{image=border}");
    tokens.push_back({TextToken::Kind::kDisplayable, "", 7});
    const TextLayout text = typesetter.layout(tokens, style, options);
    EXPECT_EQ(text.size, (Vec2{111, 48}));
    ASSERT_EQ(text.inlines.size(), 2);
    EXPECT_EQ(text.inlines[0].image, "border");
    EXPECT_EQ(text.inlines[0].box, (Rect{12, 0, 48, 48}));
    EXPECT_EQ(text.inlines[1].displayable, 7);
    EXPECT_EQ(text.inlines[1].box, (Rect{60, 0, 51, 24}));
}

TEST_F(Hooks, ALinkHasABoxOnEachOfItsLines) {
    options.hovered_link = 1;
    const TextLayout text = lay("0 {a=jump:x}00 00{/a} {a=y}0", 60);
    ASSERT_EQ(text.links.size(), 2);
    EXPECT_EQ(text.links[0].target, "jump:x");
    EXPECT_THAT(text.links[0].boxes, ElementsAre(Rect{19, 0, 26, 24}, Rect{0, 24, 26, 24}));
    EXPECT_EQ(text.link_at({5, 30}, 99), 0);
    EXPECT_EQ(text.link_at({5, 5}, 99), -1);
    EXPECT_EQ(text.link_at({5, 30}, /*shown=*/1), -1);
    EXPECT_EQ(glyph_at(text, 2).color, (Color{0, 0, 255}));
    EXPECT_EQ(glyph_at(text, 8).color, (Color{255, 0, 0}));
}

TEST_F(Hooks, StylesComeFromTheCaller) {
    EXPECT_EQ(lay("{=big}a{/=}b").size, lay("{size=40}a{/size}b").size);
    const TextLayout text = lay("{color=#0f0}0{rt}0{/rt}{art}0{/art}");
    EXPECT_EQ(glyph_at(text, 1).pen, (Vec2{4, 2}));
    EXPECT_EQ(glyph_at(text, 2).pen, (Vec2{4, 28}));
    EXPECT_EQ(glyph_at(text, 1).color, (Color{0, 255, 0}));
}

}  // namespace
}  // namespace emaki
