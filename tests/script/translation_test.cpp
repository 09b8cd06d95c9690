#include "script/parsing.h"
#include "script/translation_update.h"

namespace emaki {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::vector<std::string> identifiers_of(const std::string& script) {
    const Program program = link_text(script);
    const TranslationIndex index(program);
    std::vector<std::string> identifiers;
    for (const TranslationUnit& unit : index.units()) identifiers.push_back(unit.identifier);
    return identifiers;
}

std::vector<std::string> texts_of(const std::vector<SourceText>& found) {
    std::vector<std::string> texts;
    texts.reserve(found.size());
    for (const SourceText& text : found) texts.push_back(text.text);
    return texts;
}

std::string updated(const std::string& script, const std::string& french) {
    const Program program = link_files({{"story.rpy", script}, {"tl/french/story.rpy", french}});
    const TranslationIndex index(program);
    const TranslationRequest request{"french"};
    const TranslationCatalog catalog(program, index, translatable_strings(program), request);
    return update_translation(catalog).files["tl/french/story.rpy"].applied_to(french);
}

// Every identifier here is one that Ren'Py 8.0.3 wrote for the same statements.
TEST(TranslationIndex, HashesTheCanonicalText) {
    EXPECT_THAT(identifiers_of(R"("before any label"
label start:
    e "plain"
    e  'plain'
    e   happy  -hat @ sad  "two  spaces\ \ x \"q\" \\ \n 100\% \{ 'é'" (color="#fff",  size = 3) with   dissolve
    e "noint" nointeract
    "Name"   "literal"
    e "has id" id mine
label inner:
    e "args" (1, *a, b=2, **k)
)"),
                ElementsAre("35ac5bef", "start_6a7fbef5", "start_6a7fbef5_1", "start_5f9597d2", "start_df6b5573",
                            "start_85ba9d64", "mine", "inner_050f370d"));
}

TEST(TranslationIndex, GroupsVoiceAndClearWithTheirLine) {
    EXPECT_THAT(identifiers_of(R"(label start:
    voice   "a.ogg"  # comment
    e "voiced"
    nvl clear
    e "after clear"
    voice sustain
    nvl show dissolve
    e """
    one

    {clear}

    two
    """
label inner:
    nvl clear
    menu:
        e "p2"
        "x":
            pass
)"),
                ElementsAre("start_9a2242cc", "start_8597d8aa", "start_6431aa67", "start_451f4400", "start_8628029c",
                            "inner_e0378c86"));
}

TEST(TranslationIndex, FollowsTheLabelsThatCount) {
    const std::string script = R"(label start:
    call start from _call_start
    e "after from"
    menu mm:
        e "prompt"
        "x":
            e "in choice"
label .local:
    e "local"
label _under:
    e "under"
label hid hide:
    e "hidden"
    translate None custom:
        e "one"
        e "two"
)";
    EXPECT_THAT(identifiers_of(script),
                ElementsAre("start_5d99dfed", "mm_d22582ea", "mm_0e96756e", "start_local_4bd81ce5",
                            "start_local_4947a1c6", "start_local_e01d8787", "custom"));
    const Program program = link_text(script + "translate french _under_4947a1c6:\n    e \"sous\"\n");
    const TranslationIndex index(program);
    EXPECT_NE(index.translation_of(*index.find("start_local_4947a1c6"), "french"), nullptr);
    EXPECT_EQ(index.translation_of(*index.find("start_local_4947a1c6"), "german"), nullptr);
}

TEST(TranslationSource, FindsMarkedStringsOutsideCommentsAndStrings) {
    const SourceFile file("a.rpy", R"x(x = _("a") + __( 'b"' ) + ___(u"c\n" "d") + f_("no") + _(name) # _("no")
"_('no')"
y = _p("""
    e
    f{p}
    g

    h
    """) + _("unclosed)x");
    EXPECT_THAT(texts_of(marked_strings(file)), ElementsAre("a", "b\"", "c\nd", "e f{p}g\n\nh"));
}

TEST(TranslationSource, ListsWhatALanguageLacks) {
    const Program program = link_text(R"(label start:
    e "plain"
    e "by string"
    e "lacking"
    menu:
        "Yes":
            pass
        "No":
            pass
translate french start_6a7fbef5:
    e "simple"
translate french strings:
    old "by string"
    new "par texte"
    old "Yes"
    new "Oui"
)");
    const TranslationIndex index(program);
    const TranslationRequest request{"french"};
    const TranslationCatalog catalog(program, index, translatable_strings(program), request);
    EXPECT_THAT(texts_of(progress_of(catalog).untranslated), ElementsAre("e \"lacking\"", "No"));
}

TEST(TranslationUpdate, WritesRenPysFormatOnce) {
    const std::string script = "label start:\n    e \"plain\"\n    $ x = _(\"a\\\"b\")\n";
    const std::string french = updated(script, "");
    EXPECT_EQ(french, R"(# story.rpy:2
translate french start_6a7fbef5:

    # e "plain"
    e "plain"

translate french strings:

    # story.rpy:3
    old "a\"b"
    new "a\"b"
)");
    EXPECT_EQ(updated(script, french), french);
}

TEST(TranslationUpdate, CarriesATranslationOverATypoAndKeepsTheFilesForm) {
    const std::string french =
        "\xEF\xBB\xBFtranslate french start_00000000:\r\n    # Keep it short.\r\n    # e \"plian\"\r\n    e \"simple\"";
    EXPECT_EQ(updated("label start:\n    e \"plain\"\n", french),
              "\xEF\xBB\xBFtranslate french start_6a7fbef5:\r\n    # Keep it short.\r\n"
              "    # TODO: review, since the original has changed from: e \"plian\"\r\n"
              "    # e \"plain\"\r\n    e \"simple\"\r\n");
}

TEST(TranslationUpdate, KeepsButDoesNotCarryTheTranslationOfAnotherLine) {
    const std::string french = "translate french start_00000000:\n    # e \"something else\"\n    e \"autre\"\n";
    const std::string result = updated("label start:\n    e \"plain\"\n", french);
    EXPECT_TRUE(result.starts_with(french));
    EXPECT_THAT(result, HasSubstr("    e \"plain\"\n"));
    EXPECT_THAT(result, Not(HasSubstr("review")));
}

TEST(TranslationUpdate, FollowsARenamedLabelWithNoMark) {
    EXPECT_EQ(
        updated("label start:\n    e \"plain\"\n", "translate french old_6a7fbef5:\n    # e \"plain\"\n    e \"s\"\n"),
        "translate french start_6a7fbef5:\n    # e \"plain\"\n    e \"s\"\n");
}

TEST(TranslationUpdate, CopiesTheTranslationOfACorrectedString) {
    const std::string french = "translate french strings:\n    old \"Take the buss\"\n    new \"Le bus\"\n";
    const std::string result = updated("$ x = _(\"Take the bus\")\n", french);
    EXPECT_TRUE(result.starts_with(french));
    EXPECT_THAT(result, HasSubstr("from: \"Take the buss\"\n    old \"Take the bus\"\n    new \"Le bus\"\n"));
}

}  // namespace
}  // namespace emaki
