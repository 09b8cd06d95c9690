#include "language_server/story_reader.h"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/display_checker.h"
#include "base/scoped_value.h"
#include "language_server/display_reader.h"
#include "language_server/lexical.h"
#include "language_server/test_reader.h"
#include "script/characters.h"

namespace emaki::lsp {
namespace {

class StoryReader {
public:
    explicit StoryReader(PassageBuilder& out) : out_(out), code_(out), display_(out, code_) {}

    void read(const StoryBlock& block) {
        for (const Statement& statement : block) {
            source_ = statement.source;
            statement.visit([&](const auto& node) { visit(node); });
        }
    }

    /// For a line that is not understood: any of its words may be a name.
    void unread(const LogicalLine& line) {
        each_lexeme(line.text, [&](Lexeme lexeme, std::string_view piece) {
            if (lexeme == Lexeme::string) code_.string(first_string_body(piece), {});
            if (lexeme == Lexeme::word) code_.string(piece, {});
        });
        if (line.text.starts_with('$') || statement_word(line.text) == "label") out_.excuse_words(line.text);
        for (const LogicalLine& inner : line.block) unread(inner);
    }

private:
    [[nodiscard]] WordFinder past(std::string_view keyword) const { return WordFinder(source_).past(keyword); }
    void expressions(std::initializer_list<const Code*> parts) {
        for (const Code* part : parts) code_.expression(*part);
    }

    void speaker(const SayStatement& line, WordFinder& words) {
        const std::string& who = line.who.text;
        if (end_of_word(who, 0) != who.size()) {
            code_.expression(line.who, {.strings = {Meaning::text}});
            words = WordFinder(words.rest().substr(std::min(who.size(), words.rest().size())));
            return;
        }
        const std::string_view at = words.next(who);
        const Symbol variable = out_.symbol(Kind::variable, who);
        out_.expect(NameKind::character, out_.use(Kind::variable, "character." + who, at, variable), at, variable);
        for (const auto* attributes : {&line.attributes, &line.temporary_attributes}) {
            std::string_view last;
            for (const std::string& attribute : *attributes) {
                const std::string word = attribute.substr(attribute.starts_with('-') ? 1 : 0);
                last = words.next(word);
                out_.use(Kind::spoken, fmt::format("{} {}", who, word), last);
            }
            if (last.empty()) continue;
            out_.expect(NameKind::image,
                        out_.symbol(Kind::spoken, fmt::format("{} {}", who, fmt::join(*attributes, " "))),
                        joined(at, last));
        }
    }

    void say(const SayStatement& line, std::string_view source) {
        // A monologue is a statement for each paragraph.
        const bool is_first = std::exchange(last_line_, source.data()) != source.data();
        WordFinder words(source);
        if (is_first && line.who) speaker(line, words);
        if (is_first) {
            body_ = first_string_body(words.rest());
            code_.dialogue(body_, source);
            code_.arguments(line.arguments, line.who.text);
            code_.expression(line.with);
        }
        const bool extends = line.who.text == "extend";
        if (!extends) said_.clear();
        // What it extends may lie in another passage.
        if (!extends || !said_.empty()) code_.check_text(line.what, joined(source, body_), said_);
        if (!extends || !said_.empty()) said_ += line.what;
        if (counts_words_)
            out_.passage.words.emplace_back(out_.span_of(source).line, out_.stock.word_counter.count(line.what));
    }

    void visit(const SayStatement& line) { say(line, source_); }

    void visit(const MenuStatement& menu) {
        expressions({&menu.set, &menu.with});
        code_.arguments(menu.arguments, "choice");
        if (menu.prompt) say(*menu.prompt, text_from(menu.prompt_place));
        for (const MenuItem& item : menu.items) {
            const std::string_view source = text_from(item.place);
            const std::string_view body = first_string_body(source);
            code_.dialogue(body, source);
            code_.check_text(item.text, joined(source.substr(0, 1), body));
            code_.arguments(item.arguments, "choice");
            code_.expression(item.condition);
            read(item.block);
        }
    }

    void visit(const LabelStatement& label) {
        using Origin = LabelStatement::Origin;
        const char* keyword = label.origin == Origin::menu ? "menu" : label.origin == Origin::label ? "label" : "from";
        const std::string_view source =
            label.origin == Origin::call_from ? source_.substr(source_.rfind(')') + 1) : source_;
        out_.label(label.name, WordFinder(source).past(keyword).next_path(), true);
        Definition& definition = out_.passage.definitions.back();
        definition.detail = label.parameters.source.text;
        definition.bare_call_problem = bare_call_problem(label.parameters, fmt::format("label '{}'", label.name));
        code_.parameters(label.parameters, label.name);
        read(label.block);
    }

    void target(const JumpTarget& target, const Code& arguments, std::string_view keyword) {
        if (target.expression) {
            const std::string& text = target.expression.text;
            const bool is_constant = first_string_body(text).size() + 2 == text.size();
            code_.expression(target.expression,
                             {.strings = is_constant ? StringUse{Meaning::label, true} : StringUse()});
            if (!is_constant) out_.fact(Kind::computed, "label");
        } else {
            const std::string_view at = past(keyword).next_path();
            out_.expect(NameKind::label, out_.label(target.label, at), joined(source_, at), 0, !arguments);
        }
        code_.arguments(arguments, target.label);
    }

    void visit(const JumpStatement& jump) { target(jump.target, {}, "jump"); }
    void visit(const CallStatement& call) { target(call.target, call.arguments, "call"); }
    void visit(const ReturnStatement& end) { code_.expression(end.value); }
    void visit(const WithStatement& with) { code_.expression(with.transition); }
    void visit(const PauseStatement& pause) { code_.expression(pause.seconds); }
    void visit(const WindowStatement& window) { code_.expression(window.value); }
    void visit(const NvlStatement& nvl) { code_.expression(nvl.transition); }
    void visit(const PassStatement& /*pass*/) {}
    void visit(const InitStatement& init) { read(init.block); }
    void visit(const TranslateSetupStatement& setup) { read(setup.block); }
    void visit(const StyleStatement& style) { display_.style(style, source_); }
    void visit(const ScreenStatement& screen) { display_.screen(*screen.screen, source_); }
    void visit(const TestCaseStatement& test) { read_test(out_, code_, *test.test); }

    void visit(const IfStatement& choice) {
        for (const IfStatement::Branch& branch : choice.branches) {
            code_.expression(branch.condition);
            read(branch.block);
        }
    }

    void visit(const WhileStatement& loop) {
        code_.expression(loop.condition);
        read(loop.block);
    }

    void visit(const PythonStatement& python) {
        if (!python.store.empty()) {
            out_.fact(Kind::store, python.store);
            out_.excuse_words(python.store);
        }
        python.hide ? code_.hidden_block(python.code, python.store) : code_.block(python.code, {python.store});
    }

    void image_name(const ShowStatement& show, WordFinder& words) {
        const ImageName& name = show.image.name;
        const bool is_text = name.size() > 1 && (name[0] == "text" || name[0] == "vtext" ||
                                                 name.back().find_first_of("\"'(") != std::string::npos);
        std::string_view at;
        for (const std::string& part : std::span(name).first(name.size() - (is_text ? 1 : 0))) {
            const std::string_view found = words.next(part);
            at = at.empty() ? found : joined(at, found);
        }
        const Symbol image = out_.image(at);
        if (is_text) {
            const std::string_view rest = without_outer_spaces(words.rest());
            code_.expression({name.back(), out_.file.place_of(rest.data())},
                             {.strings = {Meaning::text}, .is_checked = false});
        }
        if (show.verb != ShowStatement::Verb::hide) {
            out_.fact(Kind::tag, name[0]);
            if (!is_text) out_.expect(NameKind::image, image, joined(source_, at));
        } else if (show.image.as.empty()) {
            out_.expect(NameKind::tag, out_.symbol(Kind::tag, name[0]), joined(source_, at));
        }
    }

    void visit(const ShowStatement& show) {
        const ImageSpecifier& image = show.image;
        WordFinder words(source_);
        words.next(statement_word(source_));
        if (!image.name.empty()) image_name(show, words);
        if (image.expression) out_.fact(Kind::tag, image.expression.text);
        code_.expression(image.expression, {.strings = {Meaning::displayable}});
        if (!image.as.empty()) {
            out_.define(Sort::assigned, Kind::tag, image.as, WordFinder(words).past("as").next(image.as));
            out_.fact(Kind::image, image.as);
        }
        words.next("behind");
        for (const std::string& tag : image.behind) out_.use(Kind::tag, tag, words.next(tag));
        for (const Code& transform : image.at) code_.expression(transform);
        expressions({&image.zorder, &show.with});
        atl(show.atl);
    }

    void atl(const AtlPointer& block) {
        code_.begin_locals();
        display_.atl(block);
        code_.end_locals();
    }

    void visit(const LayerStatement& layer) {
        for (const Code& transform : layer.at) code_.expression(transform);
        code_.expression(layer.with);
        atl(layer.atl);
    }

    void visit(const ShowScreenStatement& show) {
        const bool hides = show.verb == ShowScreenStatement::Verb::hide;
        if (!show.name.empty()) {
            const std::string_view at = past("screen").next(show.name);
            out_.expect(hides ? NameKind::hidden_screen : NameKind::screen, out_.use(Kind::screen, show.name, at),
                        joined(source_, at), 0, !hides && !show.arguments);
        }
        if (!show.as.empty()) out_.fact(Kind::screen, show.as);
        if (show.expression) out_.fact(Kind::computed, "screen");
        code_.expression(show.expression, {.strings = {Meaning::screen}});
        code_.arguments(show.arguments, show.name);
        expressions({&show.zorder, &show.with});
    }

    void sound(const Code& files, bool must_exist) {
        const std::size_t before = out_.passage.expectations.size();
        code_.expression(files, {.store = "audio", .strings = {Meaning::sound, must_exist}});
        if (files && end_of_word(files.text, 0) == files.text.size() && out_.passage.expectations.size() > before)
            out_.passage.expectations.back().kind = NameKind::sound;
    }

    void visit(const AudioStatement& audio) {
        sound(audio.files, !audio.channel_override);
        expressions({&audio.channel_override, &audio.fadein, &audio.fadeout, &audio.volume});
    }

    void visit(const VoiceStatement& voice) { sound(voice.file, true); }

    void visit(const TranslateStatement& translation) {
        const ScopedValue counts(counts_words_, translation.language.empty());
        read(translation.block);
    }

    void visit(const TranslateStringsStatement& strings) {
        for (const TranslateStringsStatement::Entry& entry : strings.entries) {
            const std::string_view old_text = first_string_body(text_from(entry.place));
            if (old_text.empty()) continue;
            const std::string_view after = text_from(out_.file.place_of(old_text.data())).substr(old_text.size());
            code_.dialogue(old_text, {}, false);
            code_.dialogue(first_string_body(WordFinder(after).past("new").rest()), {}, false);
        }
    }

    void visit(const RawStatement& raw) {
        if (!raw.error) return display_.layered_image(raw.line);
        if (!out_.grammar.has_unknown_statements) out_.report(*raw.error, "syntax");
        out_.excuse_words(source_.substr(0, source_.find('"')));
        unread(raw.line);
    }

    void visit(const CustomStatement& custom) {
        unread(*static_cast<const LogicalLine*>(custom.parsed.get()));
        out_.fact(Kind::computed, "label");
        for (const StoryBlock& block : custom.blocks) read(block);
    }

    void visit(const DefineStatement& define) {
        const bool is_whole = !define.index && define.op == DefineStatement::Operator::assign;
        const Sort plain = !is_whole ? Sort::assigned : define.is_default ? Sort::variable : Sort::constant;
        code_
            .declare(sort_of_value(define.value.text, plain), define.store, define.name,
                     past(define.is_default ? "default" : "define"))
            .detail = define.value.text;
        if (define.store == "config") {
            for (const std::string& added : out_.stock.hooks.read_grammar(source_)) out_.fact(Kind::grammar, added);
        }
        code_.expression(define.index);
        const Meaning meaning = define.store == "audio" ? Meaning::sound : Meaning::unknown;
        code_.expression(define.value, {.store = define.store, .strings = {meaning}});
    }

    void visit(const ImageStatement& image) {
        WordFinder words = past("image");
        std::string_view at = words.next(image.name.front());
        for (const std::string& part : std::span(image.name).subspan(1)) at = joined(at, words.next(part));
        out_.image(at, true);
        std::string& detail = out_.passage.definitions.back().detail;
        detail = image.value.text;
        // An animation is known by its first picture.
        for (const AtlStatement& statement :
             image.atl ? std::span(image.atl->statements) : std::span<const AtlStatement>()) {
            const auto* line = std::get_if<AtlInterpolation>(&statement.node);
            if (detail.empty() && line != nullptr && !line->expressions.empty())
                detail = line->expressions[0].value.text;
        }
        code_.expression(image.value, {.strings = {Meaning::displayable, true}});
        atl(image.atl);
    }

    void visit(const TransformStatement& transform) {
        code_.declare(Sort::transform, transform.store, transform.name, past("transform")).detail =
            transform.parameters.source.text;
        code_.begin_locals();
        code_.parameters(transform.parameters, transform.name);
        display_.atl(transform.atl);
        code_.end_locals();
    }

    PassageBuilder& out_;
    CodeReader code_;
    DisplayReader display_;
    std::string_view source_;
    const char* last_line_ = nullptr;
    std::string_view body_;  // Of that line.
    std::string said_;       // The line so far, for `extend`.
    bool counts_words_ = true;
};

/// The parser drops a line that it cannot read, with its block. What they would define must not seem to be missing.
void excuse_dropped(PassageBuilder& out, std::span<const LogicalLine> lines, int error_line, bool is_dropped) {
    for (const LogicalLine& line : lines) {
        const int last = line.place.line + static_cast<int>(std::ranges::count(line.text, '\n'));
        const bool has_error = line.place.line <= error_line && error_line <= last;
        if (has_error || is_dropped)
            out.excuse_words(line.text.substr(0, last > line.place.line ? line.text.npos : line.text.find('"')));
        if (has_error) StoryReader(out).unread(line);
        excuse_dropped(out, line.block, error_line, is_dropped || has_error);
    }
}

}  // namespace

Passage read_passage(Stock& stock, const Grammar& grammar, const std::shared_ptr<const SourceFile>& file,
                     std::span<const LogicalLine> lines, LinesScope scope) {
    Passage passage;
    PassageBuilder out(stock, grammar, *file, lines.front().place.line - 1, passage);
    std::vector<ScriptError> errors;
    StoryReader(out).read(parse_lines(file, lines, grammar.options, scope, errors));
    for (const ScriptError& error : errors) {
        if (!grammar.has_unknown_statements) out.report(error, "syntax");
        excuse_dropped(out, lines, error.where().line, false);
    }
    std::ranges::stable_sort(passage.occurrences, {}, &Occurrence::span);
    passage.scope_after = std::move(scope);
    return passage;
}

Passage read_module(Stock& stock, const Grammar& grammar, const SourceFile& file, std::string_view name) {
    Passage passage;
    PassageBuilder out(stock, grammar, file, 0, passage);
    out.fact(Kind::store, name);
    CodeReader(out).block({file.text(), {&file, 1, 1}}, {.store = name, .is_checked = false});
    std::ranges::stable_sort(passage.occurrences, {}, &Occurrence::span);
    return passage;
}

}  // namespace emaki::lsp
