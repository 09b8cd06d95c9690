#include "script/program.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "script/content_hash.h"
#include "script/deferred_translations.h"
#include "script/script_names.h"

namespace emaki {
namespace {

/// Files are ordered by path without the extension, so "a.rpy" comes before "a b.rpy" and "a/b.rpy".
std::string_view order_key(const ParsedFile& file) { return script_stem(file.source->name()); }

/// Libraries come first and mods last, each ordered without its own folder: "game/libs/plants/aloe" as "aloe".
std::tuple<int, std::string_view, std::string_view> load_order(const ParsedFile& file) {
    std::string_view name = order_key(file);
    if (file.shelf != 0) {
        name.remove_prefix(name.find('/', name.find(file.shelf < 0 ? "libs/" : "mods/")) + 1);
        name.remove_prefix(name.find('/') + 1);
    }
    return {file.shelf, name, order_key(file)};
}

}  // namespace

class Program::Linker {
public:
    explicit Linker(Program& program) : program_(program) {}

    void link(std::span<ParsedFile> files) {
        for (ParsedFile& file : files) {
            file_ = &file;
            file_section_ = section_ = start_section(nullptr);
            link_block(file.statements, nullptr);
        }
        for (JumpTarget* target : targets_) target->statement = program_.find_label(target->label);
    }

private:
    std::uint32_t start_section(const Statement* label) {
        program_.sections_.push_back({label, file_->source.get(), {}});
        return program_.sections_.size() - 1;
    }

    void link_block(StoryBlock& block, const Statement* after) {
        for (std::size_t at = 0; at < block.size(); ++at) {
            Statement& statement = block[at];
            const auto* label = statement.as<LabelStatement>();
            if (label != nullptr && label->origin == LabelStatement::Origin::label)
                section_ = start_section(&statement);
            Section& section = program_.sections_[section_];
            section.entries.push_back({&statement, statement.content});
            statement.label = section.label;
            statement.index = static_cast<int>(program_.statements_.size());
            statement.next = at + 1 < block.size() ? &block[at + 1] : after;
            program_.statements_.push_back(&statement);
            program_.section_numbers_.push_back(section_);
            if (statement.is_folded()) continue;
            statement.visit([&]<class Kind>(const Kind& /*node*/) { link_node(statement, *statement.as<Kind>()); });
        }
    }

    void link_branch(const Statement& owner, std::string_view heading, StoryBlock& block, const Statement* after) {
        program_.sections_[section_].entries.push_back({&owner, branch_hash(heading), true});
        link_block(block, after);
        program_.sections_[section_].entries.push_back({after, branch_hash(":"), true});
    }

    /// Links a block that the story does not flow into, so that it is no part of the label around it.
    void link_apart(StoryBlock& block) {
        const std::uint32_t outer = std::exchange(section_, file_section_);
        link_block(block, nullptr);
        section_ = outer;
    }

    template <class Node>
    void link_node(Statement& /*statement*/, Node& /*node*/) {}

    void link_node(Statement& statement, LabelStatement& label) {
        declare(label.name, statement);
        link_block(label.block, statement.next);
        if (!label.block.empty()) statement.next = &label.block.front();
    }

    void link_node(Statement& /*statement*/, JumpStatement& jump) { targets_.push_back(&jump.target); }
    void link_node(Statement& /*statement*/, CallStatement& call) { targets_.push_back(&call.target); }

    void link_node(Statement& statement, MenuStatement& menu) {
        for (MenuItem& item : menu.items) {
            if (!item.is_caption) link_branch(statement, item.text, item.block, statement.next);
        }
    }

    void link_node(Statement& statement, IfStatement& choice) {
        for (auto& branch : choice.branches)
            link_branch(statement, branch.condition.text, branch.block, statement.next);
    }

    void link_node(Statement& statement, WhileStatement& loop) {
        link_branch(statement, loop.condition.text, loop.block, &statement);
    }

    void link_node(Statement& statement, PythonStatement& python) {
        if (python.early) program_.early_python_.push_back(&statement);
    }

    void link_node(Statement& statement, InitStatement& init) {
        program_.init_items_.push_back({init.priority, &statement});
        link_apart(init.block);
    }

    void link_node(Statement& statement, RawStatement& raw) {
        if (raw.error) program_.raw_statements_.push_back(&statement);
    }

    void link_node(Statement& statement, CustomStatement& custom) {
        for (StoryBlock& block : custom.blocks) link_branch(statement, "", block, statement.next);
    }

    void link_node(Statement& statement, TranslateStatement& translate) {
        program_.translations_.push_back(&statement);
        if (translate.language.empty()) {
            link_block(translate.block, statement.next);
        } else {
            link_apart(translate.block);
        }
    }

    void link_node(Statement& statement, TranslateSetupStatement& setup) {
        program_.translations_.push_back(&statement);
        link_apart(setup.block);
    }

    void link_node(Statement& statement, TestCaseStatement& /*test*/) { program_.testcases_.push_back(&statement); }

    void declare(const std::string& name, const Statement& statement) {
        const auto [entry, is_new] = program_.labels_.emplace(name, &statement);
        if (file_->from_engine && is_new) replaceable_.insert(name);
        if (is_new) return;
        if (!file_->from_engine && replaceable_.erase(name) > 0) {
            entry->second = &statement;
            return;
        }
        const Place& first = entry->second->place;
        program_.errors_.push_back(statement.place.error(
            fmt::format("the label '{}' is already defined at {}:{}", name, first.file->name(), first.line)));
    }

    Program& program_;
    const ParsedFile* file_ = nullptr;
    std::uint32_t file_section_ = 0;
    std::uint32_t section_ = 0;
    std::vector<JumpTarget*> targets_;
    StringSet replaceable_;
};

Program::Program(std::vector<ParsedFile> files) : files_(std::move(files)) { link_all(); }

void Program::link_all() {
    std::ranges::stable_sort(files_, [](const ParsedFile& a, const ParsedFile& b) {
        return a.from_engine || b.from_engine ? !b.from_engine : load_order(a) < load_order(b);
    });
    for (const ParsedFile& file : files_) errors_.insert(errors_.end(), file.errors.begin(), file.errors.end());
    // "a.rpy" and "a_ren.py" would share their private names.
    for (std::size_t at = 1; at < files_.size(); ++at) {
        if (order_key(files_[at]) != order_key(files_[at - 1]) ||
            files_[at].source->name() == files_[at - 1].source->name())
            continue;
        errors_.emplace_back(SourceLocation{files_[at].source->name(), 1},
                             fmt::format("a game cannot have both this file and {}", files_[at - 1].source->name()));
    }
    has_deferred_ = !deferred_languages().empty();
    Linker(*this).link(files_);
    std::ranges::stable_sort(init_items_, {}, &InitItem::priority);
}

std::vector<ParsedFile> Program::exchange(std::vector<ParsedFile> fresh, const StringSet& gone) {
    StringMap<std::vector<ParsedFile*>> coming;
    for (ParsedFile& file : fresh) coming[file.source->name()].push_back(&file);
    std::vector<ParsedFile> taken;
    for (ParsedFile& file : std::exchange(files_, {})) {
        const auto found = coming.find(file.source->name());
        (found != coming.end() || gone.contains(file.source->name()) ? taken : files_).push_back(std::move(file));
        if (found == coming.end()) continue;
        for (ParsedFile* successor : std::exchange(found->second, {})) files_.push_back(std::move(*successor));
    }
    for (ParsedFile& file : fresh) {
        if (file.source) files_.push_back(std::move(file));
    }
    const auto clear = [](auto&... lists) { (lists.clear(), ...); };
    clear(errors_, statements_, labels_, init_items_, early_python_, raw_statements_, testcases_, translations_,
          sections_, section_numbers_, found_by_place_, occurrences_);
    link_all();
    return taken;
}

std::set<std::string> Program::deferred_languages() const {
    std::set<std::string> languages;
    for (const ParsedFile& file : files_) {
        for (const auto& [language, text] : file.deferred) languages.insert(language);
    }
    return languages;
}

void Program::load_language(const std::string& language) {
    // By index, since the list grows.
    for (std::size_t at = 0, count = files_.size(); at < count; ++at) {
        if (!files_[at].deferred.contains(language)) continue;
        ParsedFile blocks = deferred_part(files_[at], language);
        files_[at].deferred.erase(language);
        add(std::move(blocks));
    }
}

void Program::load_languages_of(std::string_view file) {
    for (const ParsedFile* found = find_file(file); found != nullptr && !found->deferred.empty();
         found = find_file(file)) {
        load_language(std::string(found->deferred.begin()->first));
    }
}

const ParsedFile* Program::find_file(std::string_view name) const {
    const auto found =
        std::ranges::find_if(files_, [&](const ParsedFile& file) { return file.source->name() == name; });
    return found != files_.end() ? &*found : nullptr;
}

Program::Addition Program::add(ParsedFile file) {
    occurrences_.clear();
    const auto old_errors = std::ssize(errors_);
    const auto old_raw = std::ssize(raw_statements_);
    const auto old_early = std::ssize(early_python_);
    const auto old_items = std::ssize(init_items_);
    Linker(*this).link({&files_.emplace_back(std::move(file)), 1});
    Addition added{{errors_.begin() + old_errors, errors_.end()},
                   {early_python_.begin() + old_early, early_python_.end()},
                   {init_items_.begin() + old_items, init_items_.end()}};
    for (const Statement* raw : std::span(raw_statements_).subspan(old_raw))
        added.errors.push_back(*raw->as<RawStatement>()->error);
    std::ranges::stable_sort(added.init_items, {}, &InitItem::priority);
    std::ranges::stable_sort(init_items_, {}, &InitItem::priority);
    return added;
}

/// Several statements may stand at one place: each after the first adds a "+".
std::string Program::name_of(const Statement& statement) const {
    if (const auto* label = statement.as<LabelStatement>()) return label->name;
    const Place& place = statement.place;
    std::string name = name_of_place(place);
    if (!holds(statement)) return name;
    for (int index = statement.index - 1; index >= 0; --index) {
        const Place& earlier = statements_[index]->place;
        if (earlier.file != place.file || earlier.line < place.line) break;
        if (earlier.line == place.line && earlier.column == place.column) name += '+';
    }
    found_by_place_.emplace(name, &statement);
    return name;
}

const Statement* Program::find_statement(std::string_view name) const {
    if (const Statement* label = find_label(name)) return label;
    if (const auto found = found_by_place_.find(name); found != found_by_place_.end()) return found->second;
    const std::size_t last_colon = name.rfind(':');
    if (last_colon == std::string_view::npos) return nullptr;
    const int line = std::atoi(std::string(name.substr(name.rfind(':', last_colon - 1) + 1)).c_str());
    const std::string_view place = name.substr(0, name.find_last_not_of('+') + 1);
    std::size_t to_pass = name.size() - place.size();
    for (const Statement* statement : statements_) {
        if (statement->place.line == line && name_of_place(statement->place) == place && to_pass-- == 0)
            return found_by_place_[std::string(name)] = statement;
    }
    return nullptr;
}

const Statement* Program::find_label(std::string_view name) const {
    const auto found = labels_.find(name);
    return found != labels_.end() ? found->second : nullptr;
}

std::span<const Program::Occurrence> Program::occurrences(std::uint32_t content, bool under_label) const {
    const auto key_of = [](std::uint64_t hash, bool labelled) { return hash << 1 | (labelled ? 1 : 0); };
    if (occurrences_.empty()) {
        for (std::uint32_t number = 0; number < sections_.size(); ++number) {
            const Section& section = sections_[number];
            for (std::uint32_t at = 0; at < section.entries.size(); ++at)
                occurrences_.push_back({key_of(section.entries[at].content, section.label != nullptr), number, at});
        }
        std::ranges::sort(occurrences_, {}, &Occurrence::key);
    }
    const std::uint64_t key = key_of(content, under_label);
    return {std::ranges::lower_bound(occurrences_, key, {}, &Occurrence::key),
            std::ranges::upper_bound(occurrences_, key, {}, &Occurrence::key)};
}

bool Program::is_stock(const Place& place) const {
    return std::ranges::any_of(
        files(), [&](const ParsedFile& file) { return file.from_engine && file.source.get() == place.file; });
}

}  // namespace emaki
