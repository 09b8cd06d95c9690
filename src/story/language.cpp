#include "story/language.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/scoped_value.h"
#include "embed/error_report.h"
#include "story/executor.h"
#include "story/loader.h"

namespace emaki {

Language::Language(const StoryServices& services, Story& story, std::shared_ptr<Program> program, Loader load)
    : python_(services.python),
      hooks_(services.hooks.language),
      story_(story),
      program_(std::move(program)),
      load_(std::move(load)) {
    forget_additions();
}

const ParseOptions& Language::options() {
    const std::vector<Object> added = hooks_.language_additions();
    for (const Object& name : added.at(0).items()) options_.custom_statements.insert(name.text());
    for (const Object& name : added.at(1).items()) options_.atl.warpers.insert(name.text());
    for (const auto& [name, shape] : added.at(2).pairs()) {
        using enum ScreenStatementShape::Children;
        const std::vector<Object> counts = shape.items();
        const double children = counts.at(1).as_number();
        options_.custom_screen_statements[name.text()] = {static_cast<int>(counts.at(0).as_number()),
                                                          children == 0 ? none : (children == 1 ? one : many)};
    }
    extended_ = std::ranges::any_of(added, &Object::truthy);
    return options_;
}

void Language::note_futures() {
    for (const ParsedFile& file : program_->files()) {
        if (std::ranges::count(file.python_futures, "annotations") > 0) python_.postpone_annotations(*file.source);
    }
}

void Language::run_early(std::span<const Statement* const> blocks) {
    note_futures();
    for (const Statement* early : blocks) {
        try {
            Executor(story_).run_python(*early->as<PythonStatement>());
        } catch (const PythonError& error) {
            if (!error.is_failure()) throw;
            story_.fail_init(ScriptError(diagnose_error(python_, error, early->place)));
        } catch (const ScriptError& error) {
            story_.fail_init(error);
        }
    }
}

void Language::forget_additions() {
    options_ = stock_parse_options();
    options_.read_custom = [this](CustomSource& source) { return read_custom(source); };
}

bool Language::run_early_again() {
    try {
        const ScopedValue early(early_, true);
        run_early(program_->early_python());
    } catch (const ScriptError&) {
        // The likelier cause is a mistake that left out what the code needs.
        if (!program_->errors().empty()) refuse_mistakes(*program_, false);
        throw;
    }
    options();
    return extended_;
}

void Language::run_early() {
    if (run_early_again()) {
        reload();
    } else if (!story_.on_init_mistake) {
        refuse_mistakes(*program_);
    }
}

void Language::reload() {
    std::shared_ptr<Program> program = load_(options());
    if (!story_.on_init_mistake) refuse_mistakes(*program);
    story_.replace_program(program_ = std::move(program));
    note_futures();
}

std::string Language::add_script(std::string name, std::string text) {
    if (early_) throw GameError("a script cannot be loaded from `python early`: use an init block");
    // A statement's name holds its file's.
    const auto taken = [&](const std::string& wanted) {
        return std::ranges::any_of(program_->files(),
                                   [&](const ParsedFile& file) { return file.source->name() == wanted; });
    };
    const std::string given = name;
    for (int count = 2; taken(name); ++count) name = fmt::format("{} ({})", given, count);

    ParsedFile file = parse_script(name, std::move(text), options());
    if (!file.errors.empty()) throw ScriptError(file.errors.front());
    added_scripts.insert_or_assign(std::move(name), story_.is_initialising());
    const Program::Addition added = program_->add(std::move(file));
    if (!added.errors.empty()) throw ScriptError(added.errors.front());
    const StoryBlock& statements = program_->files().back().statements;
    const Statement* first = statements.empty() ? nullptr : &statements.front();  // Its code may add more files.
    run_early(added.early_python);
    for (const Program::InitItem& item : added.init_items) {
        const StoryBlock& block = item.statement->as<InitStatement>()->block;
        if (!block.empty()) story_.run(program_->name_of(block.front()));
    }
    return first != nullptr ? program_->name_of(*first) : std::string();
}

const AtlBlock& Language::read_atl(const ScriptLine& header) {
    atl_leases_.push_back(python_.lease(header.line->place.file));
    // The options stay as they are, since a parse that uses them may be under way.
    return *atl_blocks_.emplace_back(header, parse_atl_block(*header.line, options_)).second;
}

CustomReading Language::read_custom(CustomSource& source) {
    const OpenStatement open{std::make_shared<CustomSource*>(nullptr)};
    const ScopedValue reading(*open.source, &source);
    try {
        const Object parsed = call_parser({source.file, std::make_shared<const LogicalLine>(source.line)}, open);
        const Object kind = parsed.attr("kind");
        constexpr double kLargestPriority = 1e9;
        return {.parsed = std::make_shared<const Object>(parsed),
                .label = parsed.attr("label").text(),
                .post_label = parsed.attr("post_label").text(),
                .at_init = kind.attr("init").truthy(),
                .has_init_phase = kind.attr("execute_init").truthy(),
                .has_post_phase = kind.attr("post_execute").truthy(),
                .translatable = kind.attr("translatable").truthy(),
                .init_priority = static_cast<int>(
                    std::clamp(kind.attr("init_priority").as_number(), -kLargestPriority, kLargestPriority))};
    } catch (const PythonError& error) {
        throw ScriptError(diagnose_statement_error(python_, error, source.line.place));
    }
}

}  // namespace emaki
