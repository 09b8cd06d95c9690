#include <algorithm>

#include "base/scoped_value.h"
#include "embed/placed.h"
#include "story/executor.h"

namespace emaki {
namespace {

bool waits(const Statement& statement);

bool waits(const StoryBlock& block) {
    return std::ranges::any_of(block, [](const Statement& statement) { return waits(statement); });
}

bool waits(const Statement& statement) {
    if (const auto* line = statement.as<SayStatement>()) return line->interact;
    if (const auto* choice = statement.as<IfStatement>())
        return std::ranges::any_of(choice->branches, [](const auto& branch) { return waits(branch.block); });
    return statement.is<MenuStatement>() || statement.is<PauseStatement>() || statement.is<CustomStatement>();
}

const StoryBlock& block_of(const Statement& translation) { return translation.as<TranslateStatement>()->block; }

}  // namespace

bool Executor::has_translations(const Story& story) {
    return !story.initialising_ &&
           (story.translator.has_strings || !story.program().translations().empty() || story.program().has_deferred());
}

Executor::Next Executor::run(const TranslateStatement& translation, const Statement& at) {
    return translation.language.empty() && !translation.block.empty() ? &translation.block.front() : at.next;
}

Executor::Next Executor::run(const TranslateStringsStatement& strings, const Statement& at) {
    const Object table = Object::dict();
    for (const auto& [place, old_text, new_text] : strings.entries) {
        // A fresh template changes nothing, and should not make a screen's constant texts dynamic.
        if (old_text == new_text && old_text.find("{#") == std::string::npos) continue;
        table.set(Object::string(old_text), Object::string(new_text));
        story_.translator.has_strings = true;
    }
    hooks_.translation.add_strings(strings.language, table);
    return at.next;
}

Executor::Next Executor::execute_translated(const Statement& statement) {
    Translator& translator = story_.translator;
    const TranslationIndex& index = translator.index(story_.program());
    const TranslationUnit* unit = index.unit_of(statement);
    // A call made by a translation returns into it.
    const Statement* around = index.translation_around(statement);
    if (around != nullptr) unit = index.find(around->as<TranslateStatement>()->identifier);
    const bool is_menu = around == nullptr && statement.is<MenuStatement>();
    if (unit == nullptr && !is_menu) return perform(statement);

    const auto kept = translator.built_index;  // The line may load a script, which replaces the index.
    for (bool again = false;; again = true) {
        const Translator::Line line{&story_.services_.interaction_loop.scene(), translator.language};
        const ScopedValue running(translator.line, &line);
        const ScopedValue held(translator.holds_checkpoints, again);
        try {
            if (around != nullptr && !again) return run_translation(*unit, *around, statement);
            const Statement* translation = unit != nullptr ? index.translation_of(*unit, line.language) : nullptr;
            if (translation == nullptr) return around != nullptr ? unit->first : perform(statement);
            // A menu runs the translation of its prompt itself.
            if (unit->last->is<MenuStatement>()) return is_menu ? perform(statement) : unit->last;
            return run_translation(*unit, *translation, block_of(*translation).front());
        } catch (const PythonError& error) {
            if (!error.is(*hooks_.translation.LanguageChanged)) throw;
        }
    }
}

Executor::Next Executor::run_translation(const TranslationUnit& unit, const Statement& translation,
                                         const Statement& first) {
    // Saves, rollback and seen text know the original alone.
    story_.runs_.back().position = unit.last;
    if (waits(block_of(translation))) story_.take_checkpoint();
    const std::optional<Next> elsewhere = run_block(translation, first);
    if (!elsewhere) return unit.last->next;
    // A call at the very end has nothing in the block to return to.
    CallStack::Frame& frame = story_.calls().frames().back();
    const TranslationIndex& index = story_.translator.index(story_.program());
    if (frame.caller != nullptr && frame.caller->next == nullptr && !frame.returns_to_caller &&
        index.translation_around(*frame.caller) == &translation) {
        frame.caller = unit.last;
    }
    return *elsewhere;
}

std::optional<Executor::Next> Executor::run_block(const Statement& translation, const Statement& first) {
    Translator& translator = story_.translator;
    const ScopedValue held(translator.holds_checkpoints, true);
    for (const Statement* statement = &first; statement != nullptr;) {
        const Statement* next = perform_apart(*statement);
        const bool leaves = next == nullptr
                                ? statement->is<ReturnStatement>()
                                : translator.index(story_.program()).translation_around(*next) != &translation;
        if (leaves) return next;
        statement = next;
    }
    return std::nullopt;
}

Executor::Next Executor::perform_apart(const Statement& statement) {
    return placed(statement.place, [&] {
        try {
            return perform(statement);
        } catch (const PythonError& error) {
            return story_.follow(error, statement);
        }
    });
}

bool Executor::translate_prompt(const Statement& menu) {
    if (!translating_) return false;
    Translator& translator = story_.translator;
    const TranslationIndex& index = translator.index(story_.program());
    const TranslationUnit* unit = index.unit_of(menu);
    const Statement* translation = unit != nullptr ? index.translation_of(*unit, translator.language) : nullptr;
    if (translation == nullptr) return false;
    if (run_block(*translation, block_of(*translation).front()))
        throw translation->place.error("the translation of a menu's prompt cannot jump, call or return");
    return true;
}

bool Executor::defer_style(const Statement& style) {
    if (!story_.initialising_) return false;
    // The engine's own styles come first, so that the game's Python can change them.
    if (is_stock(style) || !hooks_.translation.defers_styles()) return false;
    story_.services_.stage.styles.define(style.as<StyleStatement>()->name);
    story_.translator.deferred_styles.push_back(&style);
    return true;
}

void Executor::set_up_language() {
    Translator& translator = story_.translator;
    translator.style_changes.undo();
    std::vector<const Statement*> styles = translator.deferred_styles;
    // A copy, since their Python may load another language.
    for (const Statement* statement : std::vector(story_.program().translations())) {
        const auto* setup = statement->as<TranslateSetupStatement>();
        if (setup == nullptr || setup->language != translator.language || setup->block.empty()) continue;
        const Statement& inner = setup->block.front();
        if (inner.is<StyleStatement>()) {
            styles.push_back(&inner);
        } else {
            perform_apart(inner);
        }
    }
    StyleSheet& sheet = story_.services_.stage.styles;
    for (const Statement* style : styles) {
        translator.style_changes.before_change(sheet, sheet.define(style->as<StyleStatement>()->name));
        perform_apart(*style);
    }
    for (const Program::InitItem& item : story_.program().init_items()) {
        const auto* init = item.statement->as<InitStatement>();
        if (init == nullptr || init->block.empty() || !is_look(init->block.front())) continue;
        const auto& look = *init->block.front().as<StyleStatement>();
        sheet.define(look.name).set_base(settings_of(look));
    }
}

void Executor::redefine_gui() {
    for (const Program::InitItem& item : story_.program().init_items()) {
        const auto* init = item.statement->as<InitStatement>();
        if (init == nullptr) continue;
        for (const Statement& statement : init->block) {
            const auto* definition = statement.as<DefineStatement>();
            // Running `+=` again would add twice.
            if (definition != nullptr && definition->store == "gui" && !definition->is_default &&
                definition->op == DefineStatement::Operator::assign) {
                perform_apart(statement);
            }
        }
    }
}

}  // namespace emaki
