#include <fmt/core.h>

#include <algorithm>

#include "script/characters.h"
#include "script/story_parser.h"

namespace emaki {
namespace {

bool at_string(const LineLexer& lexer) {
    const std::string_view rest = lexer.line().text.substr(lexer.position() + (lexer.peek() == 'r' ? 1 : 0));
    return !rest.empty() && is_quote_byte(rest.front());
}

/// A line that starts with a string is narration or a choice, unless that string names who speaks.
bool has_speaker(const LineLexer& lexer) {
    if (!at_string(lexer)) return true;
    const std::string_view text = lexer.line().text;
    LineLexer ahead = lexer;
    ahead.seek(end_of_string(text, lexer.position() + (lexer.peek() == 'r' ? 1 : 0)));
    if (ahead.at_end()) return false;
    if (ahead.peek() == '.') return true;
    ahead.symbol("@");
    while (ahead.peek_word() != "if" && ahead.peek_word() != "id" && !at_string(ahead) &&
           !ahead.image_name_component().empty()) {
    }
    return at_string(ahead);
}

void read_attributes(LineLexer& lexer, std::vector<std::string>& attributes) {
    while (!at_string(lexer)) {
        std::string attribute = lexer.image_name_component();
        if (attribute == "-") attribute += lexer.image_name_component();
        if (attribute.empty()) return;
        attributes.push_back(std::move(attribute));
    }
}

/// Reads what stands before the dialogue.
void read_speaker(LineLexer& lexer, SayStatement& say) {
    if (!has_speaker(lexer)) return;
    const std::size_t start = lexer.position();
    const std::string_view word = lexer.peek_word();
    say.who = lexer.expect_expression("a statement", LineLexer::Joiners::none);
    // In `f"Hello"` with no more dialogue after it, `f` is the speaker and not a prefix.
    if (!word.empty() && say.who.text.size() > word.size() && is_quote_byte(say.who.text[word.size()]) &&
        !at_string(lexer)) {
        lexer.seek(start + word.size());
        say.who = lexer.code_since(start);
    }
    read_attributes(lexer, say.attributes);
    if (lexer.symbol("@")) read_attributes(lexer, say.temporary_attributes);
}

void read_say_clauses(LineLexer& lexer, SayStatement& say) {
    while (!lexer.at_end()) {
        if (lexer.keyword("nointeract")) {
            say.interact = false;
        } else if (starts_clause(lexer, "with", !say.with.empty())) {
            say.with = lexer.expect_expression("a transition");
        } else if (starts_clause(lexer, "id", !say.id.empty())) {
            say.id = lexer.image_name_component();
            if (say.id.empty()) lexer.fail_expecting("an identifier");
        } else if (lexer.peek() == '(' && !say.arguments) {
            say.arguments = lexer.arguments();
        } else {
            break;
        }
    }
    lexer.expect_end();
}

}  // namespace

void StoryParser::say(LineLexer& lexer) {
    SayStatement say;
    read_speaker(lexer, say);
    const std::size_t start = lexer.position();
    std::optional<std::vector<std::string>> paragraphs = lexer.monologue(scope_.monologue);
    if (!paragraphs) say.what = lexer.expect_string("dialogue in quotes");
    const std::size_t clause_bytes = line_->text.size() - (lexer.position() - start);
    read_say_clauses(lexer, say);
    if (!paragraphs) return add(std::move(say));

    // Each paragraph copies the clauses, and a list of one-letter attributes takes most room for its size.
    const std::size_t bytes_each = sizeof(Statement) + clause_bytes * sizeof(std::string);
    if (paragraphs->size() * bytes_each > max_script_bytes) {
        throw line_->place.error(fmt::format("a monologue's lines may take at most {} MB", max_script_bytes >> 20));
    }
    for (std::string& paragraph : *paragraphs) {
        if (paragraph == "{clear}") {
            add(NvlStatement{});
        } else {
            say.what = std::move(paragraph);
            add(say);
        }
    }
}

void StoryParser::menu(LineLexer& lexer) {
    LabelStatement label{.origin = LabelStatement::Origin::menu};
    if (lexer.peek() != ':' && lexer.peek() != '(' && !lexer.at_end()) label.name = declare_label(lexer, label.origin);
    MenuStatement menu{lexer.arguments()};
    const std::size_t earlier_errors = session_.errors.size();
    session_.each_line(lexer.expect_block(), [&](LineLexer& inner) { menu_line(inner, menu); });
    if (session_.errors.size() == earlier_errors && std::ranges::all_of(menu.items, &MenuItem::is_caption)) {
        throw line_->place.error("this menu has no choices");
    }
    if (!label.name.empty()) add(std::move(label));
    add(std::move(menu));
}

void StoryParser::menu_line(LineLexer& lexer, MenuStatement& menu) const {
    const Place place = lexer.place();
    if (starts_clause(lexer, "with", !menu.with.empty())) {
        menu.with = lexer.expect_expression("a transition");
        return lexer.expect_end();
    }
    if (starts_clause(lexer, "set", !menu.set.empty())) {
        menu.set = lexer.expect_expression("a set");
        return lexer.expect_end();
    }

    SayStatement say{.interact = false};
    read_speaker(lexer, say);
    if (!at_string(lexer)) throw place.error("a menu holds only choices, a line of dialogue, 'set' and 'with'");
    if (std::optional<std::vector<std::string>> paragraphs = lexer.monologue(scope_.monologue)) {
        if (paragraphs->size() != 1) throw place.error("text in a menu must be one paragraph");
        say.what = std::move(paragraphs->front());
    } else {
        say.what = lexer.expect_string("a choice");
    }
    if (say.who) {
        if (menu.prompt) throw place.error("a menu may hold only one line of dialogue");
        read_say_clauses(lexer, say);
        menu.prompt = std::make_unique<SayStatement>(std::move(say));
        menu.prompt_place = place;
        return;
    }

    MenuItem item{place, std::move(say.what), lexer.at_end() && lexer.line().block.empty()};
    if (!item.is_caption) {
        item.arguments = lexer.arguments();
        if (lexer.keyword("if")) item.condition = parse_condition(lexer, "if");
        item.block = inner_parser().parse(lexer.expect_block());
    }
    menu.items.push_back(std::move(item));
}

void StoryParser::window(LineLexer& lexer) {
    using Verb = WindowStatement::Verb;
    WindowStatement window;
    const bool automatic = lexer.keyword("auto");
    if (lexer.keyword("show")) {
        window.verb = automatic ? Verb::auto_show : Verb::show;
    } else if (lexer.keyword("hide")) {
        window.verb = automatic ? Verb::auto_hide : Verb::hide;
    } else if (automatic) {
        window.verb = Verb::automatic;
    } else if (at_string(lexer)) {
        lexer.seek(0);
        return say(lexer);
    } else {
        lexer.fail_expecting("'show', 'hide' or 'auto'");
    }
    window.value = lexer.simple_expression();
    lexer.expect_end();
    add(std::move(window));
}

void StoryParser::nvl(LineLexer& lexer) {
    NvlStatement nvl;
    if (lexer.keyword("show")) {
        nvl = {NvlStatement::Verb::show, lexer.simple_expression()};
    } else if (lexer.keyword("hide")) {
        nvl = {NvlStatement::Verb::hide, lexer.simple_expression()};
    } else if (at_string(lexer)) {
        lexer.seek(0);
        return say(lexer);
    } else if (!lexer.keyword("clear")) {
        lexer.fail_expecting("'clear', 'show' or 'hide'");
    }
    lexer.expect_end();
    add(std::move(nvl));
}

}  // namespace emaki
