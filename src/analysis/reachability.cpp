#include "analysis/reachability.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/overloaded.h"
#include "script/translation_source.h"

namespace emaki {

bool is_called_by_engine(std::string_view name) {
    constexpr std::string_view kNames[] = {"start",      "splashscreen", "before_main_menu", "main_menu",   "quit",
                                           "after_load", "before_load",  "after_warp",       "hide_windows"};
    return name.starts_with('_') || name.ends_with("_screen") || std::ranges::count(kNames, name) > 0;
}

namespace {

bool is_always(const Code& condition) { return !condition || condition.text == "True"; }

class ReachableSet {
public:
    explicit ReachableSet(const Program& program) : reached_(program.statements().size()) {}

    [[nodiscard]] bool reached(const Statement& statement) const { return reached_[statement.index]; }

    void from(const Statement* start) {
        for (add(start); !pending_.empty();) {
            const Statement& at = *pending_.back();
            pending_.pop_back();
            if (falls_through(at)) add(at.next);
        }
    }

private:
    void add(const Statement* statement) {
        if (statement == nullptr || reached_[statement->index]) return;
        reached_[statement->index] = true;
        pending_.push_back(statement);
    }

    /// Adds the statement's other successors.
    bool falls_through(const Statement& at) {
        const auto enter = [&](const StoryBlock& block) { add(block.empty() ? at.next : &block.front()); };
        return at.visit(Overloaded{
            [&](const JumpStatement& jump) {
                add(jump.target.statement);
                return false;
            },
            [&](const CallStatement& call) {
                add(call.target.statement);
                return true;
            },
            [](const ReturnStatement& /*end*/) { return false; },
            [&](const IfStatement& choice) {
                for (const IfStatement::Branch& branch : choice.branches) enter(branch.block);
                return !choice.branches.back().condition.empty();
            },
            [&](const WhileStatement& loop) {
                enter(loop.block);
                return !is_always(loop.condition);
            },
            [&](const MenuStatement& menu) {
                // With no choice left, a menu is passed over.
                bool has_choice = false;
                for (const MenuItem& item : menu.items) {
                    if (item.is_caption) continue;
                    enter(item.block);
                    has_choice = has_choice || is_always(item.condition);
                }
                return !has_choice || !menu.set.empty();
            },
            [&](const CustomStatement& custom) {
                std::ranges::for_each(custom.blocks, enter);
                return true;
            },
            [&](const TranslateStatement& translation) {
                if (translation.language.empty()) enter(translation.block);
                return true;
            },
            [](const auto& /*other*/) { return true; },
        });
    }

    std::vector<bool> reached_;
    std::vector<const Statement*> pending_;
};

/// Whether losing it would matter. A `return` after a `jump` is a habit, and definitions act at init time.
bool is_story(const Statement& statement) {
    if (const auto* python = statement.as<PythonStatement>()) return !python->early;
    // A string above a file's labels describes the file.
    if (const auto* line = statement.as<SayStatement>()) return line->who || statement.label != nullptr;
    // A statement of the game's own may act at init time alone.
    if (const auto* custom = statement.as<CustomStatement>())
        return statement.label != nullptr && custom->blocks.empty();
    return statement.as<ReturnStatement>() == nullptr && statement.as<TranslateStatement>() == nullptr &&
           statement.as<PassStatement>() == nullptr && statement.as<LabelStatement>() == nullptr &&
           statement.as<InitStatement>() == nullptr && statement.as<RawStatement>() == nullptr &&
           statement.as<TranslateSetupStatement>() == nullptr && statement.as<TestCaseStatement>() == nullptr;
}

class Mentions {
public:
    Mentions(const StringSet& whole, bool computes_labels) : whole_(whole) {
        if (!computes_labels) return;
        for (const std::string_view text : whole) {
            starts_.emplace(text.substr(0, text.find_first_of("%{")));
            ends_.emplace(text.substr(text.rfind('}') + 1));
        }
    }

    [[nodiscard]] bool cover(std::string_view label) const {
        const std::size_t dot = label.find('.');
        if (whole_.contains(label) || (dot != std::string_view::npos && whole_.contains(label.substr(dot))))
            return true;
        constexpr std::size_t kShortestPart = 2;
        for (std::size_t size = kShortestPart; size <= label.size() && !starts_.empty(); ++size) {
            if (starts_.contains(label.substr(0, size)) || ends_.contains(label.substr(label.size() - size)))
                return true;
        }
        return false;
    }

private:
    const StringSet& whole_;
    StringSet starts_;
    StringSet ends_;
};

}  // namespace

std::vector<Diagnostic> find_unreachable(const Program& program, const StringSet& mentioned, bool computes_labels) {
    ReachableSet reachable(program);
    const Mentions mentions(mentioned, computes_labels);
    for (const auto& [name, statement] : program.labels()) {
        const bool is_custom = statement->as<LabelStatement>()->origin == LabelStatement::Origin::custom;
        if (is_custom || is_called_by_engine(name) || mentions.cover(name)) reachable.from(statement);
    }
    const auto enter = [&](const StoryBlock& block) { reachable.from(block.empty() ? nullptr : &block.front()); };
    for (const Statement* statement : program.statements()) {
        if (statement->place.file->name().starts_with("emaki/")) reachable.from(statement);
        if (const auto* init = statement->as<InitStatement>()) enter(init->block);
        // When its blocks run, if ever, is its own affair.
        if (const auto* custom = statement->as<CustomStatement>()) std::ranges::for_each(custom->blocks, enter);
        if (const auto* setup = statement->as<TranslateSetupStatement>()) enter(setup->block);
        if (const auto* translation = statement->as<TranslateStatement>();
            translation != nullptr && !translation->language.empty())
            enter(translation->block);
    }

    std::vector<Diagnostic> findings;
    const Statement* start = nullptr;  // Of the stretch that has not been reached.
    bool told = false;
    for (const Statement* statement : program.statements()) {
        const auto* label = statement->as<LabelStatement>();
        if (reachable.reached(*statement)) {
            // An init block in the middle of a stretch does not end it.
            if (statement->label != nullptr) start = nullptr;
            continue;
        }
        const bool is_heading = label != nullptr && label->origin == LabelStatement::Origin::label;
        if (is_heading || start == nullptr || start->place.file != statement->place.file) {
            start = statement;
            told = false;
        }
        if (told || !is_story(*statement)) continue;
        told = true;
        const auto* heading = start->as<LabelStatement>();
        if (heading != nullptr && heading->origin == LabelStatement::Origin::label) {
            findings.push_back(
                {start->place.location(), "unreachable",
                 fmt::format("the label '{}' is unreachable{}", heading->name,
                             computes_labels ? ", unless a jump works its name out" : ": nothing leads to it"),
                 computes_labels ? Severity::note : Severity::warning});
        } else {
            findings.push_back({statement->place.location(), "unreachable", "this statement is unreachable",
                                is_translation_file(*statement->place.file) ? Severity::note : Severity::warning});
        }
    }
    return findings;
}

}  // namespace emaki
