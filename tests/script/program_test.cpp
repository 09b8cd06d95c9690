#include <algorithm>
#include <array>
#include <random>

#include "parsing.h"
#include "script/anchor.h"

namespace emaki {
namespace {

using testing::ElementsAre;
using Kind = AnchorMatch::Kind;

const Statement& on_line(const Program& program, int line) {
    for (const Statement* statement : program.statements()) {
        if (statement->place.line == line) return *statement;
    }
    throw std::out_of_range("no statement on line " + std::to_string(line));
}

TEST(Program, LinksEachStatementToWhatFollows) {
    const Program program = link_text(R"(label start:
    while a:
        if b:
            call .sub from back
    menu:
        "Go":
            jump nowhere
label .sub:
    init python:
        x = 1
    return)");

    std::vector<int> next_lines;
    for (const Statement* statement : program.statements()) {
        EXPECT_EQ(statement->index, next_lines.size());
        next_lines.push_back(statement->next != nullptr ? statement->next->place.line : 0);
    }
    EXPECT_THAT(next_lines, ElementsAre(2, 5, 2, 4, 2, 8, 8, 9, 11, 0, 0));
    EXPECT_EQ(on_line(program, 4).as<CallStatement>()->target.statement, program.find_label("start.sub"));
    EXPECT_EQ(on_line(program, 4).next, program.find_label("back"));
    EXPECT_EQ(on_line(program, 7).as<JumpStatement>()->target.statement, nullptr);
}

TEST(Program, OrdersInitByPriorityThenFileThenLine) {
    const Program program = link_files({
        {"a b.rpy", "define second = 1\npython early:\n    pass"},
        {"a.rpy",
         "image last = 1\ndefine first = 1\ninit offset = 3\ninit -4 $ minus_one\n"
         "label start:\n    default three = 1\n    screen lowest():\n        pass"},
    });

    std::vector<std::string> order;
    for (const auto& item : program.init_items()) {
        order.push_back(std::to_string(item.priority) + " " + item.statement->place.location().text());
    }
    EXPECT_THAT(order, ElementsAre("-497 a.rpy:7:5", "-1 a.rpy:4:1", "0 a.rpy:2:1", "0 a b.rpy:1:1", "3 a.rpy:6:5",
                                   "500 a.rpy:1:1"));
    EXPECT_EQ(program.early_python().size(), 1);
}

TEST(Program, AGameReplacesAnEngineLabelOnce) {
    std::vector<ParsedFile> files;
    for (const char* name : {"b.rpy", "a.rpy", "resources/menu.rpy"}) files.push_back(parse_clean("label quit:", name));
    files.back().from_engine = true;

    const Program program(std::move(files));

    EXPECT_EQ(program.find_label("quit")->place.file->name(), "a.rpy");
    ASSERT_THAT(summaries(program.errors()), ElementsAre("1:1 the label 'quit' is already defined at a.rpy:1"));
    EXPECT_EQ(program.errors()[0].where().file, "b.rpy");
}

/// How the statement on `line` of one script is found in another, and on which line.
std::pair<Kind, int> follow(const std::string& before, int line, const std::string& after) {
    const Program old_program = link_text(before);
    const Program new_program = link_text(after);
    const AnchorMatch match = locate(new_program, anchor_of(old_program, on_line(old_program, line)));
    return {match.kind, match.statement != nullptr ? match.statement->place.line : 0};
}

TEST(Anchor, TellsEqualLinesApart) {
    std::string text = "label a:\n";
    for (int count = 0; count < 40; ++count) text += " '...'\n";

    for (int line = 1; line <= 41; ++line) EXPECT_EQ(follow(text, line, "\n" + text), std::pair(Kind::same, line + 1));
}

TEST(Anchor, FollowsAMenuThatGainedAChoice) {
    const std::string before = "label a:\n menu:\n  'Tea':\n   'Good.'\n  'Milk':\n   'Good.'";
    const std::string after = "label a:\n menu:\n  'Soup':\n   'Good.'\n  'Tea':\n   'Good.'\n  'Milk':\n   'Good.'";

    EXPECT_EQ(follow(before, 2, after), std::pair(Kind::edited, 2));
    EXPECT_EQ(follow(before, 4, after), std::pair(Kind::same, 6));
    EXPECT_EQ(follow(before, 6, after), std::pair(Kind::same, 8));
}

TEST(Anchor, ADeletedLineDoesNotLeadIntoAnotherBranch) {
    const std::string before = "label a:\n if x:\n  'One'\n  'Two'\n else:\n  'Three'\n  'Four'\n 'End'";
    const std::string after = "label a:\n if x:\n  'One'\n else:\n  'Four'\n 'End'";

    EXPECT_EQ(follow(before, 4, after), std::pair(Kind::nearest, 6));
    EXPECT_EQ(follow(before, 6, after), std::pair(Kind::nearest, 5));
}

TEST(Anchor, SurvivesChangesToLabels) {
    const std::string before = "label a:\n 'One'\n call b\n 'Two'";

    EXPECT_EQ(follow(before, 3, "label a:\n 'One'\n call b from back\n 'Two'"), std::pair(Kind::same, 3));
    EXPECT_EQ(follow(before, 3, "label a:\n 'One'\nlabel split:\n call b\n 'Two'"), std::pair(Kind::same, 4));
    EXPECT_EQ(follow(before, 3, "label a:"), std::pair(Kind::nearest, 1));
    EXPECT_EQ(follow(before, 3, "label z:\n 'Other'\n return"), std::pair(Kind::label_gone, 0));
}

TEST(Anchor, FollowsItsLineToAnyLabel) {
    const std::string before = "label a:\n 'One'\n $ gold += 1\n 'Two'\n 'Three'\nlabel b:\n 'Four'";

    EXPECT_EQ(follow(before, 4, "label renamed:\n 'One'\n $ gold += 1\n 'Two'"), std::pair(Kind::same, 4));
    EXPECT_EQ(follow(before, 7, "label a:\n 'One'\n 'Two'\n 'Three'\n 'Four'"), std::pair(Kind::same, 5));
    EXPECT_EQ(follow(before, 4, "label a:\n 'One'\n $ gold += 1\n 'Three'\nlabel b:\n 'Two'"),
              std::pair(Kind::same, 6));
    EXPECT_EQ(follow(before, 4, "label z:\n 'One'\n $ gold += 1\n 'Two!'\n 'Three'"), std::pair(Kind::edited, 4));
    EXPECT_EQ(follow(before, 4, "label z:\n 'One'\n $ gold += 1\n 'Three'"), std::pair(Kind::nearest, 4));
}

TEST(Anchor, ACommonLineIsFoundByWhatMovedWithIt) {
    const std::string other = "label b:\n '...'\n 'Else'\n return\n";
    const std::string before = "label a:\n 'One'\n '...'\n 'Two'\n" + other;

    EXPECT_EQ(follow(before, 3, other + "label a:\n 'One'\n jump c\nlabel c:\n '...'\n 'Two'"),
              std::pair(Kind::same, 9));
    EXPECT_EQ(follow("label a:\n 'One'\n '...'\n return\n" + other, 3,
                     other + "label a:\n 'One'\n jump c\nlabel c:\n '...'\n return"),
              std::pair(Kind::same, 9));
}

TEST(Anchor, DoesNotLeapToACopyInAnotherRoute) {
    const std::string copy = "label b:\n 'One'\n 'Two'\n 'Three'\n return\n";
    const std::string before = copy + "label a:\n 'One'\n 'Two'\n 'Three'\n 'End'";

    EXPECT_EQ(follow(before, 8, copy + "label a:\n 'End'"), std::pair(Kind::nearest, 7));
    EXPECT_EQ(follow(before, 8, copy), std::pair(Kind::label_gone, 0));
}

TEST(Anchor, ALineThatIsGoneFromTheEndOfALabelRunsNothingTwice) {
    const std::string before = "label a:\n $ gold += 1\n 'Paid.'\nlabel b:\n 'Next.'";

    EXPECT_EQ(follow(before, 3, "label a:\n $ gold += 1\nlabel b:\n 'Next.'"), std::pair(Kind::nearest, 3));
}

TEST(Anchor, KeepsTheValuesThatSavesHold) {
    const Program program = link_text("label start:\n ines 'The bus is late.'\n return");

    const StatementAnchor anchor = anchor_of(program, on_line(program, 2));

    EXPECT_EQ(anchor, (StatementAnchor{
                          "start", "", 2914510914U, 6956215707739776848U, 0, {3281808679U}, {2669730461U}, 1, 0x101}));
}

/// A label of 60 lines, a fifth of them repeats, edited at random around one marked line.
class EditedStory {
public:
    explicit EditedStory(unsigned seed) : random_(seed) {
        while (lines_.size() < 60) lines_.push_back(below(5) == 0 ? stock_line() : fresh_line());
        marked_ = below(lines_.size());
    }

    [[nodiscard]] std::string text() const {
        std::string text = "label start:\n";
        for (const std::string& line : lines_) text += "    " + line + "\n";
        return text + "    return\n";
    }
    [[nodiscard]] int marked_line() const { return static_cast<int>(marked_) + 2; }

    void edit_nearby() {
        const std::size_t at = std::clamp<std::size_t>(marked_ + below(9), 4, lines_.size() + 3) - 4;
        const std::size_t edit = below(3);
        if (edit == 0 || at == marked_) {
            const std::size_t count = 1 + below(4);
            for (std::size_t added = 0; added < count; ++added) lines_.insert(lines_.begin() + at, fresh_line());
            if (at <= marked_) marked_ += count;
        } else if (edit == 1) {
            lines_.erase(lines_.begin() + at);
            if (at < marked_) --marked_;
        } else {
            lines_[at] = fresh_line();
        }
    }
    void fix_typo() { lines_[marked_].insert(lines_[marked_].size() - 2, "e"); }
    void remove_marked() { lines_.erase(lines_.begin() + marked_); }
    std::size_t below(std::size_t limit) { return random_() % limit; }

private:
    std::string stock_line() { return below(2) == 0 ? "ines 'I do not know.'" : "show ines tired with dissolve"; }

    std::string fresh_line() {
        constexpr std::array words{"rain",  "ticket", "the",   "driver", "waits", "under",  "a",     "yellow",
                                   "lamp",  "nobody", "knows", "which",  "road",  "home",   "is",    "late",
                                   "again", "we",     "could", "walk",   "past",  "bridge", "slowly"};
        std::string line = "ines '";
        for (std::size_t count = 5 + below(6); count > 0; --count) line.append(words[below(words.size())]).append(" ");
        return line + "now.'";
    }

    std::mt19937 random_;
    std::vector<std::string> lines_;
    std::size_t marked_ = 0;
};

TEST(Anchor, FindsItsLineAfterEachOfAThousandRandomEdits) {
    for (unsigned seed = 0; seed < 1000; ++seed) {
        EditedStory story(seed);
        const Program before = link_text(story.text());
        const StatementAnchor anchor = anchor_of(before, on_line(before, story.marked_line()));

        const Kind expected = std::array{Kind::same, Kind::same, Kind::edited, Kind::nearest}[seed % 4];
        if (expected == Kind::nearest) {
            story.remove_marked();
        } else {
            for (std::size_t count = 1 + story.below(3); count > 0; --count) story.edit_nearby();
        }
        if (expected == Kind::edited) story.fix_typo();
        const Program after = link_files({{seed % 3 == 0 ? "moved.rpy" : "story.rpy", story.text()}});

        const AnchorMatch match = locate(after, anchor);
        ASSERT_NE(match.statement, nullptr) << "seed " << seed;
        // A removed line that stood beside its twin cannot be told from it.
        if (expected == Kind::nearest && match.kind == Kind::same) {
            EXPECT_NEAR(match.statement->place.line, story.marked_line(), 1) << "seed " << seed;
            continue;
        }
        EXPECT_EQ(std::pair(match.kind, match.statement->place.line), std::pair(expected, story.marked_line()))
            << "seed " << seed;
    }
}

}  // namespace
}  // namespace emaki
