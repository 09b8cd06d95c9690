#include "parsing.h"

namespace emaki {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::string said(const std::string& line) { return node_at<SayStatement>(parse_clean(line).statements, 0).what; }

std::string repeated(std::string_view piece, int count) {
    std::string text;
    for (; count > 0; --count) text += piece;
    return text;
}

TEST(Say, ResolvesEscapesAndFoldsWhiteSpace) {
    EXPECT_EQ(said("\"one   two\n     three\""), "one two three");
    EXPECT_EQ(said(R"('it\'s\na\ \ b \\ \u00e9')"), "it's\na  b \\ é");
    EXPECT_EQ(said(R"("\{b} \[x] 5\% # kept")"), "{{b} [[x] 5%% # kept");
    EXPECT_EQ(said(R"(r"a\n  b")"), "a\\n  b");
    EXPECT_EQ(said("`tick`"), "tick");
}

TEST(Say, ReadsEveryClause) {
    const ParsedFile file = parse_clean(R"(cast.ines glad -hat @ shy "Hi" (size=3) with fade id hi_1 nointeract)");

    const auto& say = node_at<SayStatement>(file.statements, 0);
    EXPECT_EQ(say.who.text, "cast.ines");
    EXPECT_THAT(say.attributes, ElementsAre("glad", "-hat"));
    EXPECT_THAT(say.temporary_attributes, ElementsAre("shy"));
    EXPECT_EQ(say.arguments.text, "(size=3)");
    EXPECT_EQ(say.with.text, "fade");
    EXPECT_EQ(say.id, "hi_1");
    EXPECT_FALSE(say.interact);
}

TEST(Say, TakesAnySpeaker) {
    for (const std::string who : {"u", "r", "b", "f", "nvl", "Зоя", "\"A guard\"", "cast[0]", "f\"{name}\""}) {
        EXPECT_EQ(node_at<SayStatement>(parse_clean(who + " \"Hi\"").statements, 0).who.text, who);
    }
    EXPECT_EQ(node_at<SayStatement>(parse_clean("b\"Hi\" with fade").statements, 0).who.text, "b");
    EXPECT_FALSE(node_at<SayStatement>(parse_clean("\"Hi\" (size=3)").statements, 0).who);
}

TEST(Say, CutsAMonologueAsTheFileAsks) {
    const std::string monologue = "ines \"\"\"\n  One\n  two.\n  \n  {clear}\n\n  Three.\n  \"\"\"";

    const ParsedFile file = parse_clean(monologue);

    EXPECT_EQ(node_at<SayStatement>(file.statements, 0).what, "One two.");
    EXPECT_EQ(node_at<NvlStatement>(file.statements, 1).verb, NvlStatement::Verb::clear);
    EXPECT_EQ(node_at<SayStatement>(file.statements, 2).who.text, "ines");
    EXPECT_EQ(said("rpy monologue single\n" + monologue), "One");
    EXPECT_EQ(said("rpy monologue none\n" + monologue), "One\ntwo.\n\n{clear}\n\nThree.");
}

TEST(Menu, ReadsItsPromptCaptionsAndChoices) {
    const ParsedFile file = parse_clean(R"(
menu fork(screen="map"):
    set visited
    with fade
    ines "Which way?"
    "Roads"
    "Left" (2) if coins[1:] and ok:
        pass
)");

    EXPECT_EQ(node_at<LabelStatement>(file.statements, 0).name, "fork");
    const auto& menu = node_at<MenuStatement>(file.statements, 1);
    EXPECT_EQ(menu.arguments.text + menu.set.text + menu.with.text, "(screen=\"map\")visitedfade");
    EXPECT_EQ(menu.prompt->what, "Which way?");
    EXPECT_TRUE(menu.items.at(0).is_caption);
    EXPECT_EQ(menu.items.at(1).arguments.text, "(2)");
    EXPECT_EQ(menu.items.at(1).condition.text, "coins[1:] and ok");
}

TEST(Label, ReadsParametersOfEveryKind) {
    using Kind = Parameter::Kind;
    const ParsedFile file = parse_clean("label trip(a, /, b=(1, 2), *c, d, **e) hide:");

    const auto& label = node_at<LabelStatement>(file.statements, 0);
    std::vector<Kind> kinds;
    std::ranges::transform(label.parameters.parameters, std::back_inserter(kinds), &Parameter::kind);
    EXPECT_THAT(kinds, ElementsAre(Kind::positional_only, Kind::ordinary, Kind::extra_positional, Kind::keyword_only,
                                   Kind::extra_keywords));
    EXPECT_EQ(label.parameters.parameters[1].default_value.text, "(1, 2)");
    EXPECT_EQ(label.parameters.source.text, "(a, /, b=(1, 2), *c, d, **e)");
    EXPECT_TRUE(label.hide);
    EXPECT_THAT(errors_of("label a(x, x):\nlabel b(x=1, y):"), ElementsAre(StartsWith("1:12 there are two")));
}

TEST(Staging, ReadsImagesLayersAndScreens) {
    const ParsedFile file = parse_clean(R"(
show ines 2 -hat at left, tilt(3) as i behind tom, bus onlayer top zorder -1 with fade:
    alpha 0.5
scene
show expression "a" + name as b
show text "Part one" at top
camera at shake
call screen expression which pass (1) nopredict as ask with fade
)");

    const auto& show = node_at<ShowStatement>(file.statements, 0);
    EXPECT_THAT(show.image.name, ElementsAre("ines", "2", "-hat"));
    EXPECT_EQ(show.image.at.at(1).text, "tilt(3)");
    EXPECT_THAT(show.image.behind, ElementsAre("tom", "bus"));
    EXPECT_EQ(show.image.as + show.image.layer + show.image.zorder.text + show.with.text, "itop-1fade");
    EXPECT_EQ(show.atl->statements.size(), 1);
    EXPECT_EQ(node_at<ShowStatement>(file.statements, 1).verb, ShowStatement::Verb::scene);
    EXPECT_EQ(node_at<ShowStatement>(file.statements, 2).image.expression.text, "\"a\" + name");
    EXPECT_THAT(node_at<ShowStatement>(file.statements, 3).image.name, ElementsAre("text", "\"Part one\""));
    EXPECT_EQ(node_at<LayerStatement>(file.statements, 4).layer, "master");
    const auto& call = node_at<ShowScreenStatement>(file.statements, 5);
    EXPECT_EQ(call.expression.text + call.arguments.text + call.as + call.with.text, "which(1)askfade");
    EXPECT_FALSE(call.predict);
}

TEST(Staging, ReadsSoundAndTheWindow) {
    const ParsedFile file = parse_clean(R"(
play music ["a.ogg", b] fadein .5 noloop volume 0.2 if_changed
stop sound fadeout 1
voice sustain
window auto hide fade
pause 1e-2
)");

    const auto& play = node_at<AudioStatement>(file.statements, 0);
    EXPECT_EQ(play.channel + play.files.text + play.fadein.text + play.volume.text, "music[\"a.ogg\", b].50.2");
    EXPECT_EQ(play.loop, false);
    EXPECT_TRUE(play.if_changed);
    EXPECT_EQ(node_at<AudioStatement>(file.statements, 1).fadeout.text, "1");
    EXPECT_FALSE(node_at<VoiceStatement>(file.statements, 2).file);
    EXPECT_EQ(node_at<WindowStatement>(file.statements, 3).verb, WindowStatement::Verb::auto_hide);
    EXPECT_EQ(node_at<PauseStatement>(file.statements, 4).seconds.text, "1e-2");
}

TEST(Definitions, ReadStoresStylesAndTranslations) {
    const ParsedFile file = parse_clean(R"(
define store.shop.back.stock["tea"] += [1]
style big is text size 3:
    clear
    take small
    del color
    variant "touch"
    properties extra()
translate dutch strings:
    old "Two  \"spaces\""
    new "Twee\nregels"
translate dutch style big:
    size 4
)");

    const auto& define = definition_at<DefineStatement>(file, 0);
    EXPECT_EQ(define.store + "|" + define.name + define.index.text + define.value.text, "shop.back|stock\"tea\"[1]");
    EXPECT_EQ(define.op, DefineStatement::Operator::add);
    const auto& style = definition_at<StyleStatement>(file, 1);
    EXPECT_EQ(style.parent + style.take + style.deleted.at(0) + style.variant.text, "textsmallcolor\"touch\"");
    EXPECT_TRUE(style.clear);
    EXPECT_EQ(style.properties.at(1).value.text, "extra()");
    const auto& entry = definition_at<TranslateStringsStatement>(file, 2).entries.at(0);
    EXPECT_EQ(entry.old_text + entry.new_text, "Two  \"spaces\"Twee\nregels");
    EXPECT_EQ(node_at<StyleStatement>(node_at<TranslateSetupStatement>(file.statements, 3).block, 0).name, "big");
}

TEST(Python, ABlockIsDedentedLineForLine) {
    const ParsedFile file = parse_clean(R"(
python hide in shop:
    if a:  # why

        # note
        b = """x
    y"""
    c = (1,
         2)
# after
)");

    const auto& python = node_at<PythonStatement>(file.statements, 0);
    EXPECT_EQ(python.code.text, "if a:  # why\n\n# note\n    b = \"\"\"x\n    y\"\"\"\nc = (1,\n         2)\n");
    EXPECT_EQ(python.code.place.location().text(), "story.rpy:3:5");
    EXPECT_EQ(python.store, "shop");
    EXPECT_TRUE(python.hide);
}

TEST(Python, AShortStringMayRunOverLines) {
    EXPECT_EQ(node_at<PythonStatement>(parse_clean("$ a = 'x\n y'").statements, 0).code.text, "a = 'x\\\n y'");
}

TEST(Python, PrivateNamesBelongToTheirFile) {
    const ParsedFile file = parse_clean("$ __a = __b__ + c__d + __('x')\n\"[__a]\"\njump __end", "game/my day.rpy");

    EXPECT_EQ(node_at<PythonStatement>(file.statements, 0).code.text, "_m1_my_day__a = __b__ + c__d + __('x')");
    EXPECT_EQ(node_at<SayStatement>(file.statements, 1).what, "[_m1_my_day__a]");
    EXPECT_EQ(node_at<JumpStatement>(file.statements, 2).target.label, "_m1_my_day__end");
}

TEST(Python, AFileOfPythonKeepsItsLineNumbers) {
    const ParsedFile file = parse_clean("import x\n\"\"\"renpy\ninit python:\n\"\"\"\nif a:\n    b()", "tools_ren.py");

    const Code& code = definition_at<PythonStatement>(file, 0).code;
    EXPECT_EQ(code.text, "if a:\n    b()\n");
    EXPECT_EQ(code.place.line, 5);
}

TEST(Files, ReadAlikeHoweverTheyWereSaved) {
    for (const char* text : {"\xEF\xBB\xBFpython:\r\n    if é:\r\n        b\r\n", "python:\n\tif é:\n\t\tb",
                             "python:\r    if é:\r\t\tb\r\xE3\x80\x80\r"}) {
        EXPECT_EQ(node_at<PythonStatement>(parse_clean(text).statements, 0).code.text, "if é:\n    b\n");
    }
}

TEST(Files, PastALimitAreRefused) {
    std::string deep;
    for (int depth = 0; depth < 300; ++depth) deep += std::string(depth, ' ') + "if a:\n";

    EXPECT_THAT(errors_of("pass\n\"caf\xE9\""), ElementsAre(StartsWith("2:5 this file is not UTF-8")));
    EXPECT_THAT(errors_of(deep), ElementsAre("202:202 blocks are nested more than 200 deep"));
    EXPECT_THAT(errors_of("$ " + repeated("(", 5000)), ElementsAre(HasSubstr("nested more than 200")));
    EXPECT_THAT(errors_of(repeated("init ", 5000)), ElementsAre(HasSubstr("nested more than 200")));
    EXPECT_THAT(errors_of(std::string(max_script_bytes + 1, ' ')), ElementsAre(HasSubstr("at most 64 MB")));
    EXPECT_THAT(errors_of(repeated("jump\n", 5000)).back(), HasSubstr("too many mistakes"));
}

TEST(Errors, AreAllCollectedWithTheirPlaces) {
    const ParsedFile file = parse_text(R"(label start:
    jump 5
    if é +:]
        pass
    else:
        show
    $ x = (1,
    pass
        pass
    menu:
        "Only a caption"
    else:
        pass
  pass
    )");

    EXPECT_THAT(summaries(file.errors),
                ElementsAre("2:10 expected the name of a label, found '5'", StartsWith("3:12 expected the end"),
                            StartsWith("6:13 expected the name of an image"), "7:11 this '(' is never closed",
                            StartsWith("9:9 this line is indented"), "10:5 this menu has no choices",
                            "12:5 this 'else' follows no 'if'", "14:3 this indentation matches no block around it"));
    EXPECT_THAT(file.errors.at(0).what(), HasSubstr("\n        jump 5\n             ^"));
}

TEST(Errors, AMissingQuoteIsBlamedOnItsOwnLine) {
    EXPECT_THAT(errors_of("a \"One\"\na \"Two\na \"Three\"\na \"Four\""),
                ElementsAre("2:3 this string is never closed"));
}

TEST(UnknownStatements, AreKeptWithTheErrorToRaise) {
    const ParsedFile file =
        parse_clean("jmup away\nlayeredimage ines:\n    group eyes\ncoins = \"3\"\nines \"Hi\" oops");

    EXPECT_THAT(node_at<RawStatement>(file.statements, 0).error->problem(), HasSubstr("Did you mean 'jump'?"));
    EXPECT_EQ(node_at<RawStatement>(node_at<InitStatement>(file.statements, 1).block, 0).line.block.at(0).text,
              "group eyes");
    EXPECT_THAT(node_at<RawStatement>(file.statements, 2).error->problem(), HasSubstr("starts with '$'"));
    EXPECT_EQ(node_at<RawStatement>(file.statements, 3).error->where().column, 11);
}

TEST(UnknownStatements, RegisteredNamesWinOverBuiltInOnes) {
    ParseOptions options;
    options.custom_statements = {"show", "show slowly"};
    std::vector<std::string> read;
    options.read_custom = [&](CustomSource& source) {
        const std::string first = source.add_block(source.line.block);
        read.push_back(std::string(source.name) + "|" + std::string(source.line.text.substr(source.position)) + first);
        return CustomReading{};
    };

    const ParsedFile file = parse_script("a.rpy", "show slowly now:\n    \"Hi\"\nshow ines", options);

    EXPECT_THAT(read, ElementsAre("show slowly|now:a.rpy:2:5", "show|ines"));
    EXPECT_EQ(node_at<SayStatement>(node_at<CustomStatement>(file.statements, 0).blocks.at(0), 0).what, "Hi");
}

}  // namespace
}  // namespace emaki
