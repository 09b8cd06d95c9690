#pragma once

#include "script/parser.h"
#include "story/loader.h"
#include "story/prediction.h"
#include "support/test_python.h"
#include "support/test_stage.h"

namespace emaki {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using Lines = std::vector<std::string>;
/// Pairs of a name and a text.
using Scripts = std::vector<std::pair<std::string, std::string>>;

/// It is never freed, since the interpreter keeps what it has compiled from it.
inline std::shared_ptr<const Program> link_scripts(const Scripts& scripts) {
    static auto* const programs = new std::vector<std::shared_ptr<const Program>>;
    std::vector<ParsedFile> parsed;
    for (const auto& [name, text] : scripts) parsed.push_back(parse_script(name, text, stock_parse_options()));
    auto program = std::make_shared<const Program>(std::move(parsed));
    refuse_mistakes(*program);
    return programs->emplace_back(std::move(program));
}

struct NoPlayer final : InputSource {
    void wait(double /*deadline*/, bool /*settled*/, Inbox& /*inbox*/) override {
        throw std::logic_error("these tests have no player");
    }
    void hold(double /*time*/) override {}
};

/// A story with fake hooks, in which nothing waits. Its scripts have `note(value)`, which adds to the transcript as a
/// line of dialogue does; the dict `config`; and `Jump`, `Call` and `Return` to raise.
class StoryFixture : public StageFixture {
protected:
    StoryFixture() {
        reset_store();
        fake_flow();
        fake_definitions();
        fake_statements();
        fake_staging();
        fake_snapshots();
        interaction_loop.scene().set_layers({"master"});
    }

    /// Runs the init code and the defaults.
    void load_files(const Scripts& scripts) {
        story.replace_program(link_scripts(scripts));
        story.run_init();
        story.reset_game();
    }
    void load(const std::string& script) { load_files({{"story.rpy", script}}); }

    /// Plays from `start`, and returns the transcript.
    Lines play(const std::string& script) {
        load(script);
        story.begin("start");
        return std::exchange(transcript, {});
    }
    std::string problem_in(const std::string& script) {
        return problem_of([&] { play(script); });
    }

    Lines transcript;
    /// The entries that the menus are answered with, in turn. After the last, nothing is chosen.
    std::deque<std::size_t> answers;
    /// Runs while a line is on screen.
    std::function<void(std::string_view what)> on_line = [](std::string_view /*what*/) {};

    Interpreter& python = test_python();
    StoryHooks hooks;
    ScreenHooks screen_hooks;
    Params params;
    NoPlayer player;
    Bridge bridge{python, log, {}};
    Display display{params, surfaces, fonts, log};
    AudioSystem audio{files, clock, log, nullptr};
    Interpolator interpolator{python, {}};
    SmoothChanges smooth_changes{clock};
    ScreenLibrary screens{bridge, screen_hooks};
    ScreenRunner runner{bridge, screens, interpolator, screen_hooks};
    InteractionLoop interaction_loop{
        {stage, bridge, screens, runner, smooth_changes}, {}, display, player, audio, files, params};
    Staging staging{stage, interaction_loop, hooks.staging};
    StoryServices services{python, bridge, stage, screens, interaction_loop, staging, audio, hooks};
    Story story{services, link_scripts({})};

private:
    void reset_store() {
        for (const Object& name : python.globals().items()) {
            if (!name.text().starts_with("__")) python.globals().erase(name);
        }
        python.globals().set("note", make_function([this](FunctionArguments arguments) {
                                 transcript.push_back(Object::borrow(arguments[0]).text());
                                 return Object::none();
                             }));
        run_python(R"(
config = {"label_overrides": {}, "label_callbacks": [], "statement_callbacks": [], "python_callbacks": []}
def _pack_arguments(*positional, **keywords):
    return positional, keywords
class Jump(BaseException):
    def __init__(self, label):
        self.label = label
class Call(BaseException):
    def __init__(self, label, *positional, from_current=False, **keywords):
        self.label, self.positional, self.keywords, self.from_current = label, positional, keywords, from_current
class Return(BaseException):
    def __init__(self, value):
        self.value = value
)");
    }

    void fake_flow() {
        FlowHooks& flow = hooks.flow;
        flow.JumpException = python_value("Jump");
        flow.CallException = python_value("Call");
        flow.ReturnException = python_value("Return");
        flow.StatementEdited = python_value("type('Edited', (BaseException,), {})");
        flow.config_variables = python_value("config");
        flow.reset_game = [] {};
        flow.label_reached = [](auto /*name*/, bool /*jumped*/) {};
        flow.story_failed = [](const Diagnostic& /*error*/) { return false; };
    }

    void fake_definitions() {
        DefinitionHooks& definitions = hooks.definitions;
        definitions.define = [this](auto store, auto name, const auto& /*index*/, auto /*assignment*/,
                                    const Object& value) { python.store(store).set(name, value); };
        definitions.prepare_default = [](auto /*store*/) { return false; };
        definitions.needs_default = [this](auto store, auto name) {
            return !python.store(store).find(Object::name(name));
        };
        definitions.set_default = [this](auto store, auto name, const Object& value) {
            python.store(store).set(name, value);
        };
        definitions.after_defaults = [] {};
        definitions.define_image = [this](StringSpan name, const Object& displayable) {
            stage.images.define({name.begin(), name.end()}, bridge.to_value(displayable));
        };
        hooks.translation.defers_styles = [] { return false; };
    }

    void fake_statements() {
        hooks.statements.speakers = [] { return Object::none(); };
        hooks.statements.say_statement = [this](const Object& who, std::string_view what, const auto&... /*rest*/) {
            transcript.push_back((who.is_none() ? "" : who.text() + ": ") + std::string(what));
            on_line(what);
        };
        // A menu is noted as "open|(closed)|<caption>".
        hooks.statements.menu_statement = [this](std::span<const MenuEntry> entries,
                                                 const std::function<void()>& say_prompt, const auto&... /*rest*/) {
            if (say_prompt) say_prompt();
            std::string line;
            for (const auto& [text, is_caption, open, arguments] : entries) {
                const std::string shown(text);
                line += (line.empty() ? "" : "|") + (is_caption ? '<' + shown + '>' : open ? shown : '(' + shown + ')');
            }
            transcript.push_back(line);
            if (answers.empty()) return std::optional<std::size_t>();
            const std::optional answer = answers.front();
            answers.pop_front();
            return answer;
        };
    }

    void fake_staging() {
        StagingHooks& fakes = hooks.staging;
        fakes.adjust_attributes = [](StringSpan name, bool /*is_new*/) {
            const Value words = std::vector<Value>(name.begin(), name.end());
            return Value(std::vector<Value>{words, words});
        };
        fakes.tag_defaults = [](auto /*tag*/) { return Value(); };
        fakes.replaced_staging = [](auto /*verb*/) { return Object::none(); };
        fakes.before_scene = [] {};
        fakes.layer_cleared = [](auto /*layer*/) {};
        fakes.after_staging = [](bool /*before_line*/) {};
    }

    void fake_snapshots() {
        hooks.snapshots.changing_stores = [this] { return std::vector{python.globals()}; };
        hooks.snapshots.before_snapshot = [] {};
        hooks.snapshots.after_restore = [] {};
        hooks.tracking.tracking_of = [](const Object& type) {
            using enum StoreRecorder::Tracking;
            const std::string name = type.attr("__name__").text();
            return static_cast<int>(name == "dict" || name == "list" ? kContents : kSpared);
        };
    }
};

}  // namespace emaki
