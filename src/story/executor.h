#pragma once

#include "story/labels.h"
#include "story/story.h"

namespace emaki {

/// Carries out one statement at a time. Those that wait for the player go through the same Python functions that
/// an author can call.
class Executor {
public:
    explicit Executor(Story& story)
        : story_(story),
          python_(story.services_.python),
          bridge_(story.services_.bridge),
          hooks_(story.services_.hooks) {}

    /// Returns the statement to go on with.
    const Statement* execute(const Statement& statement) {
        return translating_ ? execute_translated(statement) : perform(statement);
    }

    void run_python(const PythonStatement& block);
    /// Sets the variable unless the game's state has it already.
    void set_default(const DefineStatement& definition);
    Object make_transform(const AtlBlock& block, const ParameterList& parameters);
    /// A name that starts with a dot belongs to the label `scope`.
    [[nodiscard]] const Statement* find_target(std::string_view name, std::string_view scope) const;

    /// Runs the language's `translate python` and `translate style` statements, on the styles that init left.
    void set_up_language();
    /// Runs the `define gui.` statements again.
    void redefine_gui();

private:
    using Next = const Statement*;

    /// As written, whatever the language.
    Next perform(const Statement& statement);
    /// Whether it is in one of the engine's own scripts.
    [[nodiscard]] bool is_stock(const Statement& statement) const;

    // Flow, in executor.cpp.
    Next run(const PythonStatement& block, const Statement& at);
    Next run(const IfStatement& choice, const Statement& at);
    Next run(const WhileStatement& loop, const Statement& at);
    Next run(const LabelStatement& label, const Statement& at);
    Next run(const JumpStatement& jump, const Statement& at);
    Next run(const CallStatement& call, const Statement& at);
    Next run(const ReturnStatement& end, const Statement& at);
    void take_arguments(const LabelStatement& label, const CallArguments& arguments);
    Next target_of(const JumpTarget& target);

    // What the player sees and hears, in executor_staging.cpp.
    Next run(const SayStatement& line, const Statement& at);
    Next run(const MenuStatement& menu, const Statement& at);
    Next run(const ShowStatement& show, const Statement& at);
    Next run(const WithStatement& with, const Statement& at);
    Next run(const ShowScreenStatement& show, const Statement& at);
    Next run(const PauseStatement& pause, const Statement& at);
    Next run(const WindowStatement& window, const Statement& at);
    Next run(const AudioStatement& sound, const Statement& at);
    Next run(const LayerStatement& layer, const Statement& at);
    Next run(const NvlStatement& nvl, const Statement& at);
    Next run(const VoiceStatement& voice, const Statement& at);
    Object speaker(const Code& who);
    void say(const SayStatement& line);
    void show(const ShowStatement& show);

    // Definitions, in executor_init.cpp.
    Next run(const DefineStatement& definition, const Statement& at);
    Next run(const ImageStatement& image, const Statement& at);
    Next run(const TransformStatement& transform, const Statement& at);
    Next run(const StyleStatement& style, const Statement& at);
    Next run(const ScreenStatement& screen, const Statement& at);

    // What Python parses, in executor_custom.cpp.
    Next run(const CustomStatement& custom, const Statement& at);
    Next run(const RawStatement& raw, const Statement& at);

    // Languages, in executor_translation.cpp.
    static bool has_translations(const Story& story);
    static Next run(const TranslateStatement& translation, const Statement& at);
    Next run(const TranslateStringsStatement& strings, const Statement& at);
    Next execute_translated(const Statement& statement);
    Next run_translation(const TranslationUnit& unit, const Statement& translation, const Statement& first);
    /// Returns where to go on, if the block jumps, calls or returns.
    std::optional<Next> run_block(const Statement& translation, const Statement& first);
    /// Outside the story's own loop, with errors at the statement's own place.
    Next perform_apart(const Statement& statement);
    /// Says the translation of a menu's prompt, if it has one.
    bool translate_prompt(const Statement& menu);
    /// Keeps a `style` statement for after init, if `config.defer_styles` asks for that.
    bool defer_style(const Statement& style);
    /// Whether it is a style of the engine's own look, whose properties depend on the language.
    [[nodiscard]] bool is_look(const Statement& statement) const;
    Settings settings_of(const StyleStatement& source);

    /// `pass`, and statements that do nothing when the story reaches them.
    template <class Idle>
    static Next run(const Idle& /*statement*/, const Statement& at) {
        return at.next;
    }

    Story& story_;
    Interpreter& python_;
    Bridge& bridge_;
    const StoryHooks& hooks_;
    Object return_name_;
    FlowWatchers watchers_{hooks_.flow};
    unsigned jumps_ = 0;
    bool translating_ = has_translations(story_);
};

}  // namespace emaki
