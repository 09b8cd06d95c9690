#include "script/story_parser.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/nearest_name.h"

namespace emaki {
namespace {

template <class... Kinds>
bool is_one_of(const Statement& statement) {
    return (statement.is<Kinds>() || ...);
}

/// Whether linking has nothing to do with its node.
bool is_plain(const Statement& statement) {
    return is_one_of<SayStatement, PythonStatement, ShowStatement, WithStatement, ShowScreenStatement, PauseStatement,
                     WindowStatement, NvlStatement, AudioStatement, VoiceStatement, ReturnStatement, PassStatement>(
        statement);
}

}  // namespace

const std::vector<StoryParser::Keyword>& StoryParser::keywords() {
    static const std::vector<Keyword> table{
        {"show", &StoryParser::show},
        {"jump", &StoryParser::jump},
        {"label", &StoryParser::label},
        {"scene", &StoryParser::scene},
        {"with", &StoryParser::with},
        {"hide", &StoryParser::hide},
        {"call", &StoryParser::call},
        {"return", &StoryParser::return_statement},
        {"menu", &StoryParser::menu},
        {"pass", &StoryParser::pass},
        {"while", &StoryParser::while_statement},
        {"python", &StoryParser::python},
        {"pause", &StoryParser::pause},
        {"play", &StoryParser::play},
        {"queue", &StoryParser::queue},
        {"stop", &StoryParser::stop},
        {"voice", &StoryParser::voice},
        {"window", &StoryParser::window},
        {"nvl", &StoryParser::nvl},
        {"camera", &StoryParser::camera},
        {"init", &StoryParser::init},
        {"define", &StoryParser::define},
        {"default", &StoryParser::default_statement},
        {"image", &StoryParser::image},
        {"layeredimage", &StoryParser::layeredimage},
        {"transform", &StoryParser::transform},
        {"style", &StoryParser::style},
        {"screen", &StoryParser::screen},
        {"translate", &StoryParser::translate},
        {"testcase", &StoryParser::testcase},
        {"testsuite", &StoryParser::testsuite},
        {"rpy", &StoryParser::rpy},
    };
    return table;
}

std::string canonical_store(std::string_view path) {
    constexpr std::string_view prefix = "store.";
    if (path == "store") return {};
    return std::string(path.starts_with(prefix) ? path.substr(prefix.size()) : path);
}

StoryBlock StoryParser::parse(std::span<const LogicalLine> lines) {
    block_.reserve(lines.size());
    session_.each_line(lines, [this](LineLexer& lexer) {
        const std::size_t earlier = block_.size();
        statement(lexer);
        // Unfolding knows nothing but the line.
        const bool stands_alone = lexer.line().block.empty() && !lexer.line().text.ends_with(':') &&
                                  scope_.monologue == MonologueBreak::blank_line && block_.size() == earlier + 1;
        if (session_.folds && stands_alone && is_plain(block_.back())) block_.back().fold();
    });
    return std::move(block_);
}

void StoryParser::statement(LineLexer& lexer) {
    line_ = &lexer.line();
    const bool follows_if = std::exchange(if_is_open_, false);
    if (lexer.symbol("$")) return add(PythonStatement{parse_python_line(lexer)});
    if (custom_statement(lexer)) return;
    const std::string_view word = lexer.peek_word();
    if (word == "if" || word == "elif" || word == "else") return branch(lexer, follows_if);
    for (const Keyword& keyword : keywords()) {
        if (keyword.word.front() != lexer.peek() || keyword.word != word) continue;
        lexer.keyword(word);
        return (this->*keyword.parse)(lexer);
    }
    if (session_.options.custom_statements.contains("")) return read_custom("", lexer.position());
    say_or_unknown(lexer);
}

void StoryParser::say_or_unknown(LineLexer& lexer) {
    const std::string_view word = lexer.peek_word();
    try {
        say(lexer);
    } catch (const ScriptError& error) {
        // Only a line that starts with a word can be a creator-defined statement.
        if (word.empty()) throw;
        const bool is_dialogue =
            line_->text.find_first_of("\"'`") != std::string_view::npos && !line_->text.ends_with(':');
        if (is_dialogue && line_->text.find('=') > line_->text.find_first_of("\"'`("))
            return add(RawStatement{*line_, error});
        std::vector<std::string> known{"if", "elif", "else"};
        for (const Keyword& keyword : keywords()) known.emplace_back(keyword.word);
        std::string hint = suggestion(word, known);
        if (hint.empty() && line_->text.find('=') != std::string_view::npos)
            hint = " A line of Python starts with '$'.";
        add(RawStatement{*line_, line_->place.error(fmt::format("'{}' starts no known statement.{}", word, hint))});
    }
}

void StoryParser::add(Statement::Node&& node) { block_.emplace_back(line_->place, line_->text, std::move(node)); }

std::string StoryParser::declare_label(LineLexer& lexer, LabelStatement::Origin origin) {
    std::string name = lexer.label_name(scope_.global_label);
    if (name.empty()) lexer.fail_expecting("the name of a label");
    if (origin != LabelStatement::Origin::call_from) scope_.global_label = name.substr(0, name.find('.'));
    return name;
}

void StoryParser::label(LineLexer& lexer) {
    LabelStatement label{declare_label(lexer, LabelStatement::Origin::label), lexer.parameters()};
    label.hide = lexer.keyword("hide");
    label.block = inner_parser().parse(lexer.expect_colon());
    add(std::move(label));
}

JumpTarget StoryParser::jump_target(LineLexer& lexer) const {
    JumpTarget target;
    if (lexer.keyword("expression")) {
        target.expression = lexer.expect_expression("an expression");
        target.scope = scope_.global_label;
    } else {
        target.label = lexer.label_name(scope_.global_label);
        if (target.label.empty()) lexer.fail_expecting("the name of a label");
    }
    return target;
}

void StoryParser::jump(LineLexer& lexer) {
    JumpStatement jump{jump_target(lexer)};
    lexer.expect_end();
    add(std::move(jump));
}

void StoryParser::call(LineLexer& lexer) {
    if (lexer.keyword("screen")) return show_screen(lexer, ShowScreenStatement::Verb::call);
    CallStatement call{jump_target(lexer)};
    lexer.keyword("pass");
    call.arguments = lexer.arguments();
    LabelStatement from{.origin = LabelStatement::Origin::call_from};
    if (lexer.keyword("from")) from.name = declare_label(lexer, from.origin);
    lexer.expect_end();
    add(std::move(call));
    if (!from.name.empty()) add(std::move(from));
}

void StoryParser::return_statement(LineLexer& lexer) {
    ReturnStatement result{lexer.python_until(":")};
    lexer.expect_end();
    add(std::move(result));
}

void StoryParser::pass(LineLexer& lexer) {
    lexer.expect_end();
    add(PassStatement{});
}

/// The `if` is added before its condition is read, so that a mistake there does not orphan its `else`.
void StoryParser::branch(LineLexer& lexer, bool follows_if) {
    const std::string_view word = lexer.peek_word();
    if (word == "if") {
        add(IfStatement{});
    } else if (!follows_if) {
        lexer.fail(fmt::format("this '{}' follows no 'if'", word));
    }
    if_is_open_ = word != "else";
    lexer.keyword(word);
    IfStatement::Branch branch{parse_condition(lexer, word), inner_parser().parse(lexer.expect_block())};
    block_.back().as<IfStatement>()->branches.push_back(std::move(branch));
}

void StoryParser::while_statement(LineLexer& lexer) {
    add(WhileStatement{parse_condition(lexer, "while"), inner_parser().parse(lexer.expect_block())});
}

void StoryParser::python(LineLexer& lexer) {
    PythonStatement python;
    python.early = lexer.keyword("early");
    python.hide = lexer.keyword("hide");
    if (lexer.keyword("in")) {
        const std::string path = lexer.dotted_name();
        if (path.empty()) lexer.fail_expecting("the name of a store");
        python.store = canonical_store(path);
        python.hide = lexer.keyword("hide") || python.hide;
    }
    python.code = parse_python_block(lexer);
    add(std::move(python));
}

void StoryParser::rpy(LineLexer& lexer) {
    constexpr std::string_view features[] = {"absolute_import", "annotations",      "division",
                                             "generator_stop",  "generators",       "nested_scopes",
                                             "print_function",  "unicode_literals", "with_statement"};
    if (lexer.keyword("python")) {
        do {
            // `rpy python 3` asked Python 2 to behave as Python 3 does.
            if (lexer.symbol("3")) continue;
            if (std::ranges::count(features, lexer.peek_word()) == 0) lexer.fail_expecting("a feature of `__future__`");
            python_futures_.push_back(lexer.word());
        } while (lexer.symbol(","));
    } else if (!lexer.keyword("monologue")) {
        lexer.fail_expecting("'monologue' or 'python'");
    } else if (lexer.keyword("double")) {
        scope_.monologue = MonologueBreak::blank_line;
    } else if (lexer.keyword("single")) {
        scope_.monologue = MonologueBreak::line;
    } else if (lexer.keyword("none")) {
        scope_.monologue = MonologueBreak::never;
    } else {
        lexer.fail_expecting("'double', 'single' or 'none'");
    }
    lexer.expect_end();
}

}  // namespace emaki
