#include <utility>

#include "script/script_string.h"
#include "script/story_parser.h"

namespace emaki {
namespace {

constexpr int image_priority = 500;
constexpr int screen_priority = -500;

/// Splits `shop.back.crates` into its store and its name.
void read_stored_name(LineLexer& lexer, std::string& store, std::string& name) {
    name = lexer.expect_word("a name");
    while (lexer.symbol(".")) {
        store.append(store.empty() ? "" : ".").append(name);
        name = lexer.expect_word("a name after the dot");
    }
    store = canonical_store(store);
}

void read_style_clauses(LineLexer& lexer, StyleStatement& style) {
    while (!lexer.at_end() && lexer.peek() != ':') {
        if (starts_clause(lexer, "is", !style.parent.empty())) {
            style.parent = lexer.expect_word("the name of the parent style");
        } else if (lexer.keyword("clear")) {
            style.clear = true;
        } else if (starts_clause(lexer, "take", !style.take.empty())) {
            style.take = lexer.expect_word("the name of a style");
        } else if (lexer.keyword("del")) {
            style.deleted.push_back(lexer.expect_word("the name of a property"));
        } else if (starts_clause(lexer, "variant", !style.variant.empty())) {
            style.variant = lexer.expect_expression("a variant");
        } else {
            const Place place = lexer.place();
            style.properties.push_back(
                {lexer.expect_word("the name of a property"), place, lexer.expect_expression("the property's value")});
        }
    }
}

/// `old` and `new` take the text as it is, with Python's escapes: no white space is folded.
std::string read_translated_string(LineLexer& lexer) {
    const bool paragraphs = lexer.keyword("_p");
    const bool wrapped = paragraphs || lexer.keyword("_");
    if (wrapped) lexer.expect("(");
    std::string text = lexer.expect_python_string();
    if (wrapped) lexer.expect(")");
    lexer.expect_end();
    return paragraphs ? join_paragraphs(text) : text;
}

}  // namespace

void StoryParser::add_at_init(int priority, Statement::Node&& node) {
    if (scope_.in_init) return add(std::move(node));
    InitStatement init{priority + scope_.init_offset};
    init.block.emplace_back(line_->place, line_->text, std::move(node));
    add(std::move(init));
}

StoryParser StoryParser::init_parser() const {
    StoryParser parser = inner_parser();
    parser.scope_.in_init = true;
    return parser;
}

StoryBlock StoryParser::parse_rest_of_line(LineLexer& lexer) {
    const NestingGuard guard(session_, lexer);
    statement(lexer);
    return std::move(block_);
}

void StoryParser::init(LineLexer& lexer) {
    if (lexer.keyword("offset")) {
        lexer.expect("=");
        const std::optional<int> offset = lexer.integer();
        if (!offset) lexer.fail_expecting("a whole number");
        lexer.expect_end();
        scope_.init_offset = *offset;
        return;
    }
    InitStatement init{lexer.integer().value_or(0) + scope_.init_offset};
    if (lexer.at_end()) lexer.fail_expecting("':' or a statement");
    init.block =
        lexer.peek() == ':' ? init_parser().parse(lexer.expect_block()) : init_parser().parse_rest_of_line(lexer);
    add(std::move(init));
}

void StoryParser::variable(LineLexer& lexer, bool is_default) {
    const int priority = lexer.integer().value_or(0);
    DefineStatement define{is_default};
    read_stored_name(lexer, define.store, define.name);
    if (!is_default && lexer.symbol("[")) {
        define.index = lexer.expect_python_until("]", "an index");
        lexer.expect("]");
    }
    if (!is_default && lexer.symbol("+=")) {
        define.op = DefineStatement::Operator::add;
    } else if (!is_default && lexer.symbol("|=")) {
        define.op = DefineStatement::Operator::unite;
    } else {
        lexer.expect("=");
    }
    define.value = lexer.expect_python_until("", "a value");
    lexer.expect_end();
    add_at_init(priority, std::move(define));
}

void StoryParser::image(LineLexer& lexer) {
    ImageStatement image;
    for (std::string part; !(part = lexer.image_name_component()).empty();) image.name.push_back(std::move(part));
    if (image.name.empty()) lexer.fail_expecting("the name of the image");
    if (lexer.symbol("=")) {
        image.value = lexer.expect_python_until("", "a displayable");
        lexer.expect_end();
    } else {
        if (lexer.peek() != ':') lexer.fail_expecting("'=' or ':'");
        lexer.expect_block();
        image.atl = parse_atl(session_, *line_);
    }
    add_at_init(image_priority, std::move(image));
}

void StoryParser::layeredimage(LineLexer& /*lexer*/) { add_at_init(0, RawStatement{*line_}); }

void StoryParser::transform(LineLexer& lexer) {
    const int priority = lexer.integer().value_or(0);
    TransformStatement transform;
    read_stored_name(lexer, transform.store, transform.name);
    transform.parameters = lexer.parameters();
    lexer.expect_block();
    transform.atl = parse_atl(session_, *line_);
    add_at_init(priority, std::move(transform));
}

void StoryParser::style(LineLexer& lexer) {
    StyleStatement style{lexer.expect_word("the name of the style")};
    read_style_clauses(lexer, style);
    if (lexer.at_end()) {
        lexer.expect_end();
    } else {
        session_.each_line(lexer.expect_block(), [&](LineLexer& inner) {
            if (!inner.keyword("pass")) read_style_clauses(inner, style);
            inner.expect_end();
        });
    }
    add_at_init(0, std::move(style));
}

void StoryParser::screen(LineLexer& lexer) {
    add_at_init(screen_priority, ScreenStatement{parse_screen(session_, lexer)});
}

void StoryParser::translate(LineLexer& lexer) {
    std::string language = lexer.expect_word("a language");
    if (language == "None") language.clear();
    if (lexer.keyword("strings")) return translate_strings(lexer, std::move(language));
    if (lexer.peek_word() == "python" || lexer.peek_word() == "style") {
        return add(TranslateSetupStatement{std::move(language), init_parser().parse_rest_of_line(lexer)});
    }
    std::string identifier = lexer.image_name_component();
    if (identifier.empty()) lexer.fail_expecting("an identifier, 'strings', 'python' or 'style'");
    add(TranslateStatement{std::move(language), std::move(identifier), inner_parser().parse(lexer.expect_block())});
}

void StoryParser::translate_strings(LineLexer& lexer, std::string language) {
    constexpr std::string_view unanswered = "this 'old' has no 'new' after it";
    TranslateStringsStatement strings{std::move(language)};
    bool awaits_new = false;
    session_.each_line(lexer.expect_block(), [&](LineLexer& inner) {
        const Place place = inner.place();
        if (inner.keyword("old")) {
            if (std::exchange(awaits_new, true))
                session_.errors.push_back(strings.entries.back().place.error(unanswered));
            strings.entries.push_back({place});
            strings.entries.back().old_text = read_translated_string(inner);
        } else if (inner.keyword("new")) {
            if (!std::exchange(awaits_new, false)) throw place.error("this 'new' has no 'old' before it");
            strings.entries.back().new_text = read_translated_string(inner);
        } else {
            inner.fail_expecting("'old' or 'new'");
        }
    });
    if (awaits_new) throw strings.entries.back().place.error(unanswered);
    add_at_init(0, std::move(strings));
}

void StoryParser::testcase(LineLexer& lexer) { add(TestCaseStatement{parse_testcase(session_, lexer, false)}); }
void StoryParser::testsuite(LineLexer& lexer) { add(TestCaseStatement{parse_testcase(session_, lexer, true)}); }

}  // namespace emaki
