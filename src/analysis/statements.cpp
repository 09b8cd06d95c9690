#include "analysis/statements.h"

#include <fmt/format.h>

#include <algorithm>

#include "script/characters.h"
#include "script/testcase_tree.h"
#include "story/language.h"
#include "story/shown_text.h"

namespace emaki {
namespace {

class StatementChecker {
public:
    StatementChecker(Inspection& inspection, AssetChecker& assets)
        : inspection_(inspection),
          engine_(inspection.engine),
          assets_(assets),
          code_(inspection, assets),
          texts_(inspection, assets, code_),
          display_(inspection, assets, code_, texts_) {}

    void check(const Statement& statement) {
        inspection_.attempt(statement.place, "python",
                            [&] { statement.visit([&](const auto& node) { visit(node, statement.place); }); });
    }

    void finish() {
        code_.finish();
        texts_.finish();
    }

private:
    void expressions(std::initializer_list<const Code*> parts) {
        for (const Code* part : parts) code_.expression(*part, {});
    }

    void layer(const std::string& name, const Place& place) {
        if (!name.empty()) inspection_.expect(NameKind::layer, name, place);
    }

    /// The tag of the speaker's images, or "".
    const std::string& speaker(const Code& who) {
        const bool is_name = end_of_word(who.text, 0) == who.text.size();
        const auto [entry, is_new] = speakers_.try_emplace(who.text);
        if (is_new && is_name) {
            const std::optional<std::string> tag = inspection_.hooks.image_tag_of(who.text);
            entry->second = {tag.has_value(), tag.value_or("")};
        }
        if (!is_name) code_.expression(who, {});
        if (is_name && !entry->second.defined) inspection_.doubt(NameKind::character, who.text, who.place);
        return entry->second.tag;
    }

    void visit(const SayStatement& line, const Place& place) {
        if (line.who) {
            const std::string& tag = speaker(line.who);
            for (const auto* attributes : {&line.attributes, &line.temporary_attributes}) {
                if (!tag.empty() && !attributes->empty()) assets_.spoken(tag, *attributes, place);
            }
        }
        code_.arguments(line.arguments, {});
        code_.expression(line.with, {});
        constexpr std::size_t kLongestExtended = 10'000;
        if (line.who.text != "extend" || said_.size() > kLongestExtended) said_.clear();
        texts_.dialogue(line.what, place, said_);
        said_ += line.what;
    }

    void visit(const MenuStatement& menu, const Place& /*place*/) {
        expressions({&menu.set, &menu.with});
        code_.arguments(menu.arguments, {});
        if (menu.prompt) visit(*menu.prompt, menu.prompt_place);
        for (const MenuItem& item : menu.items) {
            texts_.dialogue(item.text, item.place);
            code_.expression(item.condition, {});
            code_.arguments(item.arguments, {});
        }
    }

    void visit(const PythonStatement& python, const Place& /*place*/) {
        if (!python.hide) return code_.block(python.code, {python.store});
        code_.hidden_block(python.code, {python.store});
    }

    void visit(const IfStatement& choice, const Place& /*place*/) {
        for (const IfStatement::Branch& branch : choice.branches) code_.expression(branch.condition, {});
    }

    void visit(const WhileStatement& loop, const Place& /*place*/) { code_.expression(loop.condition, {}); }
    void visit(const LabelStatement& label, const Place& /*place*/) { code_.parameters(label.parameters, {}); }
    void visit(const ReturnStatement& end, const Place& /*place*/) { code_.expression(end.value, {}); }
    void visit(const WithStatement& with, const Place& /*place*/) { code_.expression(with.transition, {}); }
    void visit(const PauseStatement& pause, const Place& /*place*/) { code_.expression(pause.seconds, {}); }
    void visit(const WindowStatement& window, const Place& /*place*/) { code_.expression(window.value, {}); }
    void visit(const NvlStatement& nvl, const Place& /*place*/) { code_.expression(nvl.transition, {}); }
    void visit(const JumpStatement& jump, const Place& place) { target(jump.target, {}, place); }
    void visit(const CallStatement& call, const Place& place) { target(call.target, call.arguments, place); }

    void target(const JumpTarget& target, const Code& arguments, const Place& place) {
        code_.arguments(arguments, {});
        if (target.expression) {
            code_.expression(target.expression, {});
            const Object name = code_.constant(target.expression);
            if (!name) inspection_.computes_labels = true;
            if (name && !name.text().starts_with('.')) inspection_.expect(NameKind::label, name.text(), place);
        } else if (target.statement == nullptr) {
            inspection_.doubt(NameKind::label, target.label, place);
        } else if (!arguments) {
            const ParameterList& list = target.statement->as<LabelStatement>()->parameters;
            if (!list.parameters.empty())
                check_bare_call(inspection_, list, fmt::format("label '{}'", target.label), place);
        }
    }

    void visit(const ShowStatement& show, const Place& place) {
        const ImageSpecifier& image = show.image;
        expressions({&image.expression, &image.zorder, &show.with});
        for (const Code& transform : image.at) code_.expression(transform, {});
        if (show.atl) display_.atl(*show.atl);
        layer(image.layer, place);
        if (!image.as.empty()) {
            inspection_.excuse(NameKind::tag, image.as);
            inspection_.excuse(NameKind::image, image.as);
        }
        if (image.expression) {
            inspection_.excuse(NameKind::tag, image.expression.text);
            if (const Object constant = code_.constant(image.expression)) {
                const Value shown = engine_.bridge.to_value(constant);
                const ImageName name = split_image_name(shown.text());
                const bool is_name = !name.empty() && shown.text().find_first_of(".[#:|") == std::string_view::npos;
                is_name ? assets_.shown(name, place) : assets_.displayable(shown, place);
            }
        } else if (image.name.empty()) {
            return;
        } else if (show.verb == ShowStatement::Verb::hide) {
            if (image.as.empty()) inspection_.doubt(NameKind::tag, image.name.front(), place);
        } else if (ends_in_text(inspection_.engine.stage.images, image.name)) {
            shown_text(image.name, place);
        } else {
            inspection_.excuse(NameKind::tag, image.name.front());
            assets_.shown(image.name, place);
        }
    }

    /// `show text "Hello"`
    void shown_text(const ImageName& name, const Place& place) {
        inspection_.excuse(NameKind::tag, name.front());
        if (name.front() != "text" && name.front() != "vtext") assets_.shown({name.front()}, place);
        code_.expression({name.back(), place}, {});
        if (is_quote_byte(name.back().front())) texts_.check(inspection_.hooks.string_value(name.back()), place, {});
    }

    void visit(const LayerStatement& statement, const Place& place) {
        layer(statement.layer, place);
        code_.expression(statement.with, {});
        for (const Code& transform : statement.at) code_.expression(transform, {});
        if (statement.atl) display_.atl(*statement.atl);
    }

    void visit(const ShowScreenStatement& show, const Place& place) {
        expressions({&show.expression, &show.zorder, &show.with});
        code_.arguments(show.arguments, {});
        layer(show.layer, place);
        if (!show.as.empty()) inspection_.excuse(NameKind::screen, show.as);
        if (show.expression) return;
        if (show.verb != ShowScreenStatement::Verb::hide) return display_.screen_call(show.name, show.arguments, place);
        inspection_.expect(NameKind::hidden_screen, show.name, place);
    }

    /// The value of a sound's name in the `audio` store, or of a constant.
    Object sound_value(const Code& files) {
        const Object named = engine_.python.store("audio").find(files.text.c_str());
        const bool is_name = files && end_of_word(files.text, 0) == files.text.size() && !is_digit_byte(files.text[0]);
        if (!is_name) code_.expression(files, {"audio"});
        if (is_name && !named) inspection_.expect(NameKind::sound, files.text, files.place);
        return named ? named : code_.constant(files);
    }

    void visit(const AudioStatement& sound, const Place& place) {
        expressions({&sound.channel_override, &sound.fadein, &sound.fadeout, &sound.volume});
        const Object files = sound_value(sound.files);
        if (sound.channel_override) return;
        if (!engine_.audio.has_channel(sound.channel)) inspection_.doubt(NameKind::channel, sound.channel, place);
        if (files) assets_.sound(engine_.bridge.to_value(files), sound.channel, sound.files.place);
    }

    void visit(const VoiceStatement& voice, const Place& /*place*/) {
        if (const Object file = sound_value(voice.file))
            assets_.sound(inspection_.hooks.voice_file(file), "voice", voice.file.place);
    }

    void character(const DefineStatement& definition) {
        if (definition.value.text.find("Character") == std::string::npos) return;
        const PropGroups groups =
            prop_group::kStyle | find_widget_type("text")->groups | find_widget_type("window")->groups;
        for (const Object& properties : inspection_.hooks.character_properties(definition.store, definition.name)) {
            inspection_.attempt(definition.value.place, "unknown_property", [&] {
                Settings settings;
                engine_.bridge.read_properties(properties, groups, "a character", settings);
                settings.erase(Prop::style);
                assets_.settings(settings, definition.value.place);
            });
        }
    }

    void visit(const DefineStatement& definition, const Place& place) {
        expressions({&definition.index, &definition.value});
        if (definition.store == "config" && definition.name == "main_menu_music") {
            if (const Object music = code_.constant(definition.value))
                assets_.sound(engine_.bridge.to_value(music), "music", definition.value.place);
        }
        if (definition.store.empty() || definition.store == "character") character(definition);
        if (definition.store == "config") return code_.sets_config(definition.name, place);
        if (definition.store.empty() || definition.store == "audio") code_.bind(definition.name, {});
        if (definition.store == "character") inspection_.excuse(NameKind::character, definition.name);
        if (definition.store == "gui") code_.sets_gui(definition.name, place);
        if (definition.store == "gui" && definition.name.ends_with("font")) {
            const Object font = engine_.python.store("gui").find(definition.name.c_str());
            const Object written = code_.constant(definition.value);
            if (font && written && is_quote_byte(definition.value.text.front()) && font.text() == written.text())
                assets_.font(font.text(), definition.value.place);
        }
    }

    void visit(const ImageStatement& image, const Place& place) {
        const std::string name = join_image_name(image.name);
        // If its definition failed, that has been told.
        inspection_.excuse(NameKind::image, name);
        inspection_.excuse(NameKind::tag, image.name.front());
        code_.expression(image.value, {});
        if (image.atl) display_.atl(*image.atl);
        assets_.definition(name, image.value ? image.value.place : place);
    }

    void visit(const RawStatement& raw, const Place& place) {
        if (raw.error) return;
        const std::string_view header = raw.line.text.substr(0, raw.line.text.rfind(':'));
        ImageName name = split_image_name(header);
        name.erase(name.begin());
        assets_.definition(join_image_name(name), place);
    }

    void visit(const TransformStatement& transform, const Place& /*place*/) {
        code_.parameters(transform.parameters, {.in_screen = true});
        display_.atl(*transform.atl);
    }

    void visit(const StyleStatement& style, const Place& place) { display_.style(style, place); }

    void visit(const ScreenStatement& screen, const Place& /*place*/) {
        if (!screen.screen->tag.empty()) inspection_.excuse(NameKind::hidden_screen, screen.screen->tag);
        display_.screen(*screen.screen);
    }

    void visit(const TranslateStringsStatement& strings, const Place& /*place*/) {
        for (const auto& entry : strings.entries) texts_.translation(entry.old_text, entry.new_text, entry.place);
    }

    void visit(const TestCaseStatement& statement, const Place& /*place*/) { test(*statement.test); }

    /// Its mistakes are notes: the game plays all the same, and Ren'Py's tests had another syntax before 8.5.
    void test(const TestCase& test) {
        for (const TestCase& child : test.children) this->test(child);
        if (test.errors.empty()) return;
        const ScriptError& first = test.errors.front();
        inspection_.report({test.place.file, first.where().line, first.where().column}, "test_syntax",
                           fmt::format("the test '{}' cannot be run: {}", test.name, first.problem()), Severity::note);
    }

    void visit(const CustomStatement& custom, const Place& place) {
        if (custom.phase != CustomStatement::Phase::execute) return;
        // Only its own parser knows which of its words are labels.
        const auto indent_of = [&](int line) { return place.file->line(line).find_first_not_of(" \t"); };
        const std::string& text = place.file->text();
        for (int line = place.line; line == place.line || indent_of(line) > indent_of(place.line); ++line) {
            const std::string_view words = place.file->line(line);
            if (words.data() == nullptr || words.data() + words.size() >= text.data() + text.size()) break;
            each_word(words, [&](std::string_view word) { inspection_.mentioned.emplace(word); });
        }
        inspection_.attempt(place, "lint", [&] { inspection_.hooks.lint_statement(parsed_object(custom)); });
    }

    template <class Other>
    void visit(const Other& /*statement*/, const Place& /*place*/) {}

    struct Speaker {
        bool defined = false;
        std::string tag;
    };

    Inspection& inspection_;
    const Engine& engine_;
    AssetChecker& assets_;
    CodeChecker code_;
    TextChecker texts_;
    DisplayChecker display_;
    StringMap<Speaker> speakers_;
    std::string said_;  // The line so far, for `extend`.
};

}  // namespace

void check_statements(Inspection& inspection, AssetChecker& assets, Progress& progress) {
    const Program& program = inspection.engine.story.program();
    std::vector<const SourceFile*> engine_files;
    for (const ParsedFile& file : program.files()) {
        if (file.from_engine) engine_files.push_back(file.source.get());
    }
    StatementChecker checker(inspection, assets);
    const SourceFile* file = nullptr;
    bool from_engine = false;
    // A copy, since a statement's `lint` may load a script.
    for (const Statement* statement : std::vector(program.statements())) {
        if (std::exchange(file, statement->place.file) != statement->place.file) {
            from_engine = std::ranges::count(engine_files, file) > 0;
            if (progress.due()) progress.show(fmt::format("checking {}", file->name()));
        }
        if (!from_engine) checker.check(*statement);
    }
    checker.finish();
}

}  // namespace emaki
