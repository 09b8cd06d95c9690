#include "script/characters.h"
#include "script/story_parser.h"

namespace emaki {
namespace {

std::vector<Code> transform_list(LineLexer& lexer) {
    std::vector<Code> transforms{lexer.expect_expression("a transform")};
    while (lexer.symbol(",")) {
        // A comma may end the list, as in `at left, behind eve`.
        if (is_clause_word(lexer.peek_word())) break;
        Code next = lexer.simple_expression();
        if (!next) break;
        transforms.push_back(std::move(next));
    }
    return transforms;
}

/// Reads `KEYWORD EXPRESSION` into `value`, if it is there.
bool expression_clause(LineLexer& lexer, std::string_view keyword, Code& value) {
    if (!starts_clause(lexer, keyword, !value.empty())) return false;
    value = lexer.expect_expression("an expression");
    return true;
}

/// Reads `KEYWORD NAME` into `name`, if it is there.
bool name_clause(LineLexer& lexer, std::string_view keyword, std::string& name) {
    if (!starts_clause(lexer, keyword, !name.empty())) return false;
    name = lexer.image_name_component();
    if (name.empty()) lexer.fail_expecting("a name");
    return true;
}

void read_image_name(LineLexer& lexer, ImageSpecifier& image) {
    if (lexer.keyword("expression") || lexer.keyword("image")) {
        image.expression = lexer.expect_expression("an expression");
        return;
    }
    for (std::string part; !(part = lexer.image_name_component()).empty();) image.name.push_back(std::move(part));
    if (!image.name.empty() && (is_quote_byte(lexer.peek()) || lexer.peek() == '(')) {
        // In `show text _("Hi")` the last word belongs to the expression.
        if (image.name.size() == 1 || lexer.peek() != '(') image.name.emplace_back();
        image.name.back() += lexer.simple_expression().text;
    }
}

bool read_image_clause(LineLexer& lexer, ImageSpecifier& image) {
    if (starts_clause(lexer, "at", !image.at.empty())) {
        image.at = transform_list(lexer);
    } else if (starts_clause(lexer, "behind", !image.behind.empty())) {
        do {
            image.behind.push_back(lexer.image_name_component());
            if (image.behind.back().empty()) lexer.fail_expecting("an image tag");
        } while (lexer.symbol(","));
    } else {
        return name_clause(lexer, "as", image.as) || name_clause(lexer, "onlayer", image.layer) ||
               expression_clause(lexer, "zorder", image.zorder);
    }
    return true;
}

}  // namespace

void StoryParser::scene(LineLexer& lexer) { show_image(lexer, ShowStatement::Verb::scene); }

void StoryParser::show(LineLexer& lexer) {
    if (lexer.keyword("screen")) return show_screen(lexer, ShowScreenStatement::Verb::show);
    if (lexer.keyword("layer")) return show_layer(lexer, {.layer = lexer.expect_name("the name of a layer")});
    show_image(lexer, ShowStatement::Verb::show);
}

void StoryParser::hide(LineLexer& lexer) {
    if (lexer.keyword("screen")) return show_screen(lexer, ShowScreenStatement::Verb::hide);
    show_image(lexer, ShowStatement::Verb::hide);
}

void StoryParser::camera(LineLexer& lexer) {
    const std::string layer = lexer.image_name_component();
    show_layer(lexer, {.camera = true, .layer = layer.empty() ? "master" : layer});
}

void StoryParser::show_image(LineLexer& lexer, ShowStatement::Verb verb) {
    ShowStatement show{verb};
    read_image_name(lexer, show.image);
    if (verb != ShowStatement::Verb::scene && show.image.name.empty() && !show.image.expression) {
        lexer.fail_expecting("the name of an image");
    }
    while (read_image_clause(lexer, show.image) || expression_clause(lexer, "with", show.with)) {
    }
    if (verb == ShowStatement::Verb::hide) lexer.expect_end();
    show.atl = optional_atl(lexer);
    add(std::move(show));
}

void StoryParser::show_layer(LineLexer& lexer, LayerStatement layer) {
    if (lexer.keyword("at")) layer.at = transform_list(lexer);
    expression_clause(lexer, "with", layer.with);
    layer.atl = optional_atl(lexer);
    add(std::move(layer));
}

AtlPointer StoryParser::optional_atl(LineLexer& lexer) {
    if (lexer.peek() != ':') {
        lexer.expect_end();
        return nullptr;
    }
    // Older versions of Ren'Py let this block be empty, and games rely on it.
    lexer.expect_colon();
    return parse_atl(session_, lexer.line());
}

void StoryParser::show_screen(LineLexer& lexer, ShowScreenStatement::Verb verb) {
    ShowScreenStatement show{verb};
    if (!expression_clause(lexer, "expression", show.expression)) show.name = lexer.expect_word("the name of a screen");
    lexer.keyword("pass");
    show.arguments = lexer.arguments();
    do {
        if (lexer.keyword("nopredict")) show.predict = false;
    } while (name_clause(lexer, "as", show.as) || name_clause(lexer, "onlayer", show.layer) ||
             expression_clause(lexer, "zorder", show.zorder) || expression_clause(lexer, "with", show.with));
    lexer.expect_end();
    add(std::move(show));
}

void StoryParser::with(LineLexer& lexer) {
    WithStatement with{lexer.expect_expression("a transition")};
    lexer.expect_end();
    add(std::move(with));
}

void StoryParser::pause(LineLexer& lexer) {
    PauseStatement pause{lexer.simple_expression()};
    lexer.expect_end();
    add(std::move(pause));
}

void StoryParser::audio(LineLexer& lexer, AudioStatement::Verb verb) {
    AudioStatement audio{verb, lexer.expect_name("the name of a channel, such as 'music'")};
    const bool plays = verb != AudioStatement::Verb::stop;
    if (plays) audio.files = lexer.expect_expression("a file to play");
    while (!lexer.at_end()) {
        if (expression_clause(lexer, "fadeout", audio.fadeout)) continue;
        if (expression_clause(lexer, "channel", audio.channel_override)) continue;
        if (!plays) break;
        if (lexer.keyword("loop")) {
            audio.loop = true;
        } else if (lexer.keyword("noloop")) {
            audio.loop = false;
        } else if (lexer.keyword("if_changed")) {
            audio.if_changed = true;
        } else if (!expression_clause(lexer, "fadein", audio.fadein) &&
                   !expression_clause(lexer, "volume", audio.volume)) {
            break;
        }
    }
    lexer.expect_end();
    add(std::move(audio));
}

void StoryParser::voice(LineLexer& lexer) {
    VoiceStatement voice;
    if (!lexer.keyword("sustain")) voice.file = lexer.expect_expression("a file to play");
    lexer.expect_end();
    add(std::move(voice));
}

}  // namespace emaki
