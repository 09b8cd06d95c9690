// What keeps a long story, and one in many languages, small in memory.
#include "script/deferred_translations.h"
#include "script/parsing.h"

namespace emaki {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const std::string kTranslations =
    "translate french one:\n"
    "    e \"Un\"\n"
    "translate german one:\n"
    "    voice \"eins.ogg\"\n"
    "    e \"Eins\"\n"
    "translate french two:\n"
    "    call aside\n"
    "translate french strings:\n"
    "    old \"a\"\n"
    "    new \"b\"\n";

Program deferring(const std::string& text) {
    std::vector<ParsedFile> files;
    files.push_back(without_deferred(parse_clean(text), {}));
    return Program(std::move(files));
}

std::vector<int> lines_of_dialogue(const Program& program) {
    std::vector<int> lines;
    for (const Statement* statement : program.statements()) {
        if (statement->is<SayStatement>()) lines.push_back(statement->place.line);
    }
    return lines;
}

TEST(Folding, APlainLineIsParsedAgainWhenItIsNeeded) {
    const Program program = link_text("label start:\n    e happy \"Hello\" with dissolve\n");
    const Statement& line = *program.statements().back();
    EXPECT_TRUE(line.is<SayStatement>());
    EXPECT_EQ(line.as<JumpStatement>(), nullptr);
    EXPECT_TRUE(line.is_folded());
    EXPECT_EQ(line.as<SayStatement>()->what, "Hello");
    EXPECT_FALSE(line.is_folded());
}

TEST(DeferredTranslations, DialogueWaitsForItsLanguageAndKeepsItsLine) {
    Program program = deferring(kTranslations);
    EXPECT_THAT(program.deferred_languages(), ElementsAre("french", "german"));
    EXPECT_THAT(lines_of_dialogue(program), IsEmpty());
    program.load_language("german");
    EXPECT_THAT(program.deferred_languages(), ElementsAre("french"));
    EXPECT_THAT(lines_of_dialogue(program), ElementsAre(5));
    program.load_language("german");
    program.load_language("french");
    EXPECT_THAT(lines_of_dialogue(program), ElementsAre(5, 2));
    EXPECT_THAT(program.errors(), IsEmpty());
}

TEST(DeferredTranslations, AnythingButPlainDialogueStays) {
    const Program program = deferring(kTranslations);
    EXPECT_EQ(std::ranges::count_if(program.statements(), &Statement::is<CallStatement>), 1);
    EXPECT_EQ(std::ranges::count_if(program.statements(), &Statement::is<TranslateStringsStatement>), 1);
}

TEST(DeferredTranslations, ALineMayRunOverSeveralAndASettingBelowItStays) {
    Program program = deferring("translate french one:\n    \"Un\n    deux\"\ninit  offset = 3\ndefine a = 1\n");
    EXPECT_EQ(program.init_items().front().priority, 3);
    program.load_languages_of("story.rpy");
    EXPECT_EQ(program.statements().back()->as<SayStatement>()->what, "Un deux");
}

}  // namespace
}  // namespace emaki
