#include "text/markup.h"

#include "text/text_fixture.h"

namespace emaki {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Optional;
using enum TextToken::Kind;

TEST(Markup, SplitsTextTagsAndParagraphs) {
    const std::vector<TextToken> expected{
        {kText, "a{b} 5%"}, {kTag, "size=+2"}, {kText, "c"}, {kParagraph}, {kTag, "/size"}};
    EXPECT_EQ(tokenize("a{{b} 5%{size=+2}c\n{/size}"), expected);
}

TEST(Markup, LenticularBracketsAreRubyOnlyWithABar) {
    EXPECT_EQ(tokenize("【東｜とう】【京|きょう】"), tokenize("{rb}東{/rb}{rt}とう{/rt}{rb}京{/rb}{rt}きょう{/rt}"));
    EXPECT_EQ(plain_text("【名前】a|b【【x|y】【"), "【名前】a|b【x|y】【");
}

TEST(Markup, EscapedTextStaysText) {
    for (const std::string text : {"{b}[x]", "{", "{{}}", "【a|b】", "【【{/}"}) {
        EXPECT_THAT(tokenize(escape_markup(text)), ElementsAre(TextToken{kText, text}));
    }
}

TEST(Markup, FiltersTagsAndKeepsEscapes) {
    const std::string markup = "a{{b{b}c{/b}{size=3}\n{#x}{=s}d{/=s}";
    EXPECT_EQ(filter_text_tags(markup, TagFilter::kAllow, {"b"}), "a{{b{b}c{/b}\nd");
    EXPECT_EQ(filter_text_tags(markup, TagFilter::kDeny, {"b"}), "a{{bc{size=3}\n{#x}{=s}d{/=s}");
}

TEST(Markup, ChecksTags) {
    EXPECT_EQ(check_text_tags("{b}{=s}a{/=s}{w}{axis:weight=3}{/axis}{#x}"), std::nullopt);
    EXPECT_EQ(check_text_tags("{big}{bang}{/big}", {"big"}, {"bang"}, true), std::nullopt);
    EXPECT_THAT(check_text_tags("{b}a", {}, {}, true), Optional(HasSubstr("{b} is never closed")));
    EXPECT_THAT(check_text_tags("{b}{i}{/b}"), Optional(HasSubstr("{/b} does not match the open {i}")));
    EXPECT_THAT(check_text_tags("{/b}"), Optional(HasSubstr("not open")));
    EXPECT_THAT(check_text_tags("{colour=#fff}"), Optional(HasSubstr("'color'")));
    EXPECT_THAT(check_text_tags("a{b"), Optional(HasSubstr("no closing brace")));
}

TEST(Markup, PlainTextIsWhatAReaderSees) {
    EXPECT_EQ(plain_text("{b}a{/b}{alt}x{/alt}{p}b{rt}y{/rt}{noalt}c{/noalt}{done}z"), "a\nbc");
}

using Tags = TextFixture;

TEST_F(Tags, MistakesNameTheTag) {
    for (const std::string tag : {"{wave}", "{/b}", "{}", "{size}", "{size=big}", "{size=nan}", "{color=red}",
                                  "{=nosuch}", "{space=1e30}", "{w=soon}", "{a}", "{feature=1}", "{/w}"}) {
        EXPECT_THAT(problem_with("a" + tag + "b"), HasSubstr(tag));
    }
    EXPECT_THAT(problem_with("a {b oops"), HasSubstr("'{b'"));
}

TEST_F(Tags, InputPastALimitIsRefused) {
    EXPECT_THAT(problem_with("{size=99999}a"), HasSubstr("limit of 2000"));
    EXPECT_THAT(problem_with(std::string(Typesetter::kMaxCharacters + 1, 'a')), HasSubstr("limit of 1000000"));
    style.outlines = {{1e9}};
    EXPECT_THAT(problem_with("a"), HasSubstr("limit of 500"));
}

TEST_F(Tags, AClosingTagEndsTheNewestOpenOne) {
    EXPECT_EQ(lay("{b}{i}a{/b}b{/i}c").size, lay("{b}{i}a{/i}b{/b}c").size);
}

TEST_F(Tags, BrokenUtf8ShowsReplacementCharacters) { EXPECT_EQ(lay("a\xFF\xE3\x80").size, lay("a\uFFFD\uFFFD").size); }

TEST_F(Tags, SizesAreAbsoluteRelativeOrScaled) {
    const TextLayout text = lay("{size=30}a{size=+4}b{size=*0.25}c{size=-40}d");
    EXPECT_EQ(glyph_at(text, 0).key.size_64ths, 30 * 64);
    EXPECT_EQ(glyph_at(text, 1).key.size_64ths, 34 * 64);
    EXPECT_EQ(glyph_at(text, 2).key.size_64ths, 8 * 64);
    EXPECT_EQ(glyph_at(text, 3).key.size_64ths, 1 * 64);
}

TEST_F(Tags, ColoursNest) {
    const TextLayout text = lay("{color=#f00}a{alpha=0.4}b{alpha=*0.5}c{/alpha}{/alpha}{/color}d");
    EXPECT_EQ(glyph_at(text, 0).color, (Color{255, 0, 0, 255}));
    EXPECT_EQ(glyph_at(text, 1).color, (Color{255, 0, 0, 102}));
    EXPECT_EQ(glyph_at(text, 2).color, (Color{255, 0, 0, 51}));
    EXPECT_EQ(glyph_at(text, 3).color, style.color);
}

TEST_F(Tags, PlainUndoesRulesAndSlant) {
    const TextLayout text = lay("{u}{s}{i}a{plain}b");
    ASSERT_EQ(text.rules.size(), 2);
    EXPECT_GE(text.rules[0].box.y, text.baseline);
    EXPECT_LT(text.rules[1].box.y, text.baseline);
    EXPECT_EQ(glyph_at(text, 0).key.flags, GlyphKey::kItalic);
    EXPECT_EQ(glyph_at(text, 1).key.flags, 0);
}

TEST_F(Tags, AShaderMarksItsStretch) {
    EXPECT_THAT(lay("a{shader=jitter:u__jitter=1.0, 3.0}b{b}c{/b}{/shader}d").shaded,
                ElementsAre(testing::FieldsAre(1, "jitter:u__jitter=1.0, 3.0"), testing::FieldsAre(3, "")));
}

using Typing = TextFixture;

TEST_F(Typing, StopsFollowTheLastFast) {
    const TypingTimeline typing = lay("a{w}b{fast}c{w=0.5}d{p}e{nw}").typing;
    EXPECT_EQ(typing.fast_index, 2);
    EXPECT_EQ(typing.length, 6);
    const std::vector<TextStop> expected{
        {TextStop::Kind::kWait, 3, 0.5}, {TextStop::Kind::kWait, 4}, {TextStop::Kind::kNoWait, 6}};
    EXPECT_EQ(typing.stops, expected);
}

TEST_F(Typing, TextAfterDoneOnlyTakesUpRoom) {
    const TextLayout text = lay("ab{done}cd{w}");
    EXPECT_EQ(text.typing.length, 2);
    EXPECT_TRUE(text.typing.stops.empty());
    EXPECT_EQ(text.size, lay("abcd").size);
}

TEST_F(Typing, CpsSetsOrScalesTheSpeed) {
    const TypingTimeline typing = lay("ab{cps=2}cd{/cps}{cps=*2}efgh{/cps}{cps=0}ij{/cps}k").typing;
    EXPECT_DOUBLE_EQ(typing.seconds_between(0, 11, 10), 0.2 + 1 + 0.2 + 0 + 0.1);
    EXPECT_EQ(typing.shown_after(0, 0, 10), 0);
    EXPECT_EQ(typing.shown_after(0, 0.75, 10), 3);
    EXPECT_EQ(typing.shown_after(3, 0.6, 10), 6);
    EXPECT_EQ(typing.shown_after(0, 1.4, 10), 10);
    EXPECT_EQ(typing.shown_after(0, 99, 10), 11);
    EXPECT_EQ(typing.shown_after(0, 0, /*base_cps=*/0), 2);
}

}  // namespace
}  // namespace emaki
