#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "script/parse_session.h"
#include "script/story_tree.h"

// Private to the parsers.

namespace emaki {

/// What a block takes over from the one around it. A change lasts to the end of the block that makes it.
struct StoryScope {
    std::string global_label;
    int init_offset = 0;
    bool in_init = false;
    MonologueBreak monologue = MonologueBreak::blank_line;
};

/// Parses one block of story statements. Each statement's method starts after its keyword.
class StoryParser {
public:
    StoryParser(ParseSession& session, std::vector<std::string>& python_futures, StoryScope scope)
        : session_(session), python_futures_(python_futures), scope_(std::move(scope)) {}

    StoryBlock parse(std::span<const LogicalLine> lines);
    [[nodiscard]] const StoryScope& scope() const { return scope_; }

private:
    struct Keyword {
        std::string_view word;
        void (StoryParser::*parse)(LineLexer&);
    };
    static const std::vector<Keyword>& keywords();

    // story_parser.cpp: choosing the statement, and the flow of control.
    void statement(LineLexer& lexer);
    void say_or_unknown(LineLexer& lexer);
    void add(Statement::Node&& node);
    [[nodiscard]] StoryParser inner_parser() const { return {session_, python_futures_, scope_}; }
    std::string declare_label(LineLexer& lexer, LabelStatement::Origin origin);
    JumpTarget jump_target(LineLexer& lexer) const;
    void label(LineLexer& lexer);
    void jump(LineLexer& lexer);
    void call(LineLexer& lexer);
    void return_statement(LineLexer& lexer);
    void pass(LineLexer& lexer);
    void branch(LineLexer& lexer, bool follows_if);
    void while_statement(LineLexer& lexer);
    void python(LineLexer& lexer);
    void rpy(LineLexer& lexer);

    // story_parser_custom.cpp
    bool custom_statement(LineLexer& lexer);
    void read_custom(std::string_view name, std::size_t position);

    // story_parser_dialogue.cpp
    void say(LineLexer& lexer);
    void menu(LineLexer& lexer);
    void menu_line(LineLexer& lexer, MenuStatement& menu) const;
    void window(LineLexer& lexer);
    void nvl(LineLexer& lexer);

    // story_parser_staging.cpp
    void scene(LineLexer& lexer);
    void show(LineLexer& lexer);
    void hide(LineLexer& lexer);
    void camera(LineLexer& lexer);
    void show_image(LineLexer& lexer, ShowStatement::Verb verb);
    void show_layer(LineLexer& lexer, LayerStatement layer);
    void show_screen(LineLexer& lexer, ShowScreenStatement::Verb verb);
    AtlPointer optional_atl(LineLexer& lexer);
    void with(LineLexer& lexer);
    void pause(LineLexer& lexer);
    void play(LineLexer& lexer) { audio(lexer, AudioStatement::Verb::play); }
    void queue(LineLexer& lexer) { audio(lexer, AudioStatement::Verb::queue); }
    void stop(LineLexer& lexer) { audio(lexer, AudioStatement::Verb::stop); }
    void audio(LineLexer& lexer, AudioStatement::Verb verb);
    void voice(LineLexer& lexer);

    // story_parser_init.cpp
    void add_at_init(int priority, Statement::Node&& node);
    [[nodiscard]] StoryParser init_parser() const;
    StoryBlock parse_rest_of_line(LineLexer& lexer);
    void init(LineLexer& lexer);
    void define(LineLexer& lexer) { variable(lexer, false); }
    void default_statement(LineLexer& lexer) { variable(lexer, true); }
    void variable(LineLexer& lexer, bool is_default);
    void image(LineLexer& lexer);
    void layeredimage(LineLexer& lexer);
    void transform(LineLexer& lexer);
    void style(LineLexer& lexer);
    void screen(LineLexer& lexer);
    void translate(LineLexer& lexer);
    void translate_strings(LineLexer& lexer, std::string language);
    void testcase(LineLexer& lexer);
    void testsuite(LineLexer& lexer);

    ParseSession& session_;
    std::vector<std::string>& python_futures_;
    StoryScope scope_;
    StoryBlock block_;
    const LogicalLine* line_ = nullptr;
    bool if_is_open_ = false;
};

/// "store.shop" and "shop" are one store, and "store" is "".
std::string canonical_store(std::string_view path);

}  // namespace emaki
