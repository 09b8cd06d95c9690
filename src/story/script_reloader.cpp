#include "story/script_reloader.h"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "embed/error_report.h"
#include "embed/paths.h"
#include "embed/placed.h"
#include "files/game_files.h"
#include "story/atl_keys.h"
#include "story/python_syntax.h"

namespace emaki {
namespace {

using Reach = Redefinition::Reach;

/// The lines of a statement's block.
std::string_view block_text(const Statement& statement) {
    const SourceFile& file = *statement.place.file;
    const std::string_view first = file.line(statement.place.line);
    const std::size_t indent = first.find_first_not_of(" \t");
    const char* end = first.data() + first.size();
    for (int number = statement.place.line + 1; end + 1 < file.text().data() + file.text().size(); ++number) {
        const std::string_view line = file.line(number);
        const std::size_t start = line.find_first_not_of(" \t");
        if (start <= indent && line[start] != '#') break;
        end = line.data() + line.size();
    }
    const std::string_view text(first.data(), end);
    return text.substr(0, text.find_last_not_of(" \t\n") + 1);
}

bool same_parameters(const TransformStatement& a, const TransformStatement& b) {
    return std::ranges::equal(a.parameters.parameters, b.parameters.parameters, {}, &Parameter::name, &Parameter::name);
}

/// The transform or image of the same name, of which the last defined is in use.
const Statement* namesake(const Program& program, const Statement& old) {
    const auto* transform = old.as<TransformStatement>();
    const auto* image = old.as<ImageStatement>();
    const Statement* found = nullptr;
    for (const Program::InitItem& item : program.init_items()) {
        for (const Statement& other : item.statement->as<InitStatement>()->block) {
            const auto* other_transform = other.as<TransformStatement>();
            const auto* other_image = other.as<ImageStatement>();
            if (transform != nullptr && other_transform != nullptr && transform->name == other_transform->name &&
                transform->store == other_transform->store) {
                found = same_parameters(*transform, *other_transform) ? &other : nullptr;
            } else if (image != nullptr && other_image != nullptr && image->name == other_image->name) {
                found = &other;
            }
        }
    }
    return found;
}

/// Puts the styles of the `fresh` files in the place of those that the program no longer holds, in init order.
void follow_deferred_styles(std::vector<const Statement*>& deferred, const Program& program,
                            std::span<const SourceFile* const> fresh) {
    std::erase_if(deferred, [&](const Statement* style) { return !program.holds(*style); });
    std::map<int, int> priorities;  // By the index at which each init block starts.
    for (const auto& [priority, init] : program.init_items()) {
        priorities.emplace(init->index, priority);
        if (std::ranges::count(fresh, init->place.file) == 0) continue;
        for (const Statement& statement : init->as<InitStatement>()->block) {
            if (statement.is<StyleStatement>()) deferred.push_back(&statement);
        }
    }
    std::ranges::sort(deferred, {}, [&](const Statement* style) {
        return std::pair(std::prev(priorities.upper_bound(style->index))->second, style->index);
    });
}

bool has_translations(const Program* file) { return !file->translations().empty(); }

}  // namespace

void follow_search_path(const DefinitionHooks& hooks, GameFiles& files) { files.set_search_path(hooks.search_path()); }

ScriptReloader::Outcome ScriptReloader::revise(const ScriptEdit& edit, std::string& mistake) {
    Exchange exchange;
    Redefinition plan;
    volatile bool began_to_run = false;  // Otherwise clang 21 crashes on it, for WebAssembly.
    Outcome outcome = Outcome::kApplied;
    try {
        try {
            if (!read(edit, exchange) && edit.at_least == Reach::kLooks) return Outcome::kUnchanged;
            plan = plan_for(exchange, edit.at_least);
            const bool anew = plan.reach == Reach::kLanguage;
            const auto check = [&] {
                refuse_mistakes(story_.program());
                check_new_python(services_.python, story_.program(), exchange.fresh, exchange.old);
            };
            if (anew) {
                language_.forget_additions();
                put_in(parse_sources(edit.all, workers_, stock_parse_options()), {}, exchange);
            }
            // `python early` may yet give the mistakes a meaning.
            if (!anew || story_.program().early_python().empty()) check();
            // Init code may load a script that has the place.
            if (!anew && !edit.may_start_over && language_.added_scripts.empty()) story_.check_places();
            began_to_run = true;
            redefine(plan, exchange, [&] {
                if (!anew) return;
                parse_anew(edit, exchange);
                check();
            });
            try {
                story_.check_places();
            } catch (const ScriptError&) {
                if (!edit.may_start_over) throw;
                outcome = Outcome::kPlaceIsGone;
            }
            if (outcome == Outcome::kApplied) rehearse(plan);
        } catch (const PythonError& error) {
            throw ScriptError(diagnose_error(services_.python, error));
        }
    } catch (const GameError& error) {
        mistake = error.what();
        if (exchange.old.empty() && exchange.fresh.empty() && !began_to_run) return Outcome::kRefused;
        const Exchange undone = take_out(exchange);
        // An unfinished run of init code has left its traces, which only a whole one removes.
        const Reach reach = plan.reach >= Reach::kInit ? plan.reach : Reach::kLooks;
        if (began_to_run) redefine(plan_for(undone, std::max(reach, edit.at_least)), undone, [] {});
        settle({}, false);
        return Outcome::kRefused;
    }
    const bool translated = !story_.translator.language.empty() && std::ranges::any_of(exchange.old, has_translations);
    settle(exchange, plan.reach != Reach::kLooks || translated);
    return outcome;
}

bool ScriptReloader::read(const ScriptEdit& edit, Exchange& exchange) {
    const Program& program = story_.program();
    StringSet gone;
    for (const ParsedFile& file : program.files()) {
        if (!language_.added_scripts.contains(file.source->name())) gone.insert(file.source->name());
    }
    for (const ScriptSource& source : edit.all) gone.erase(source.name);
    std::vector<ParsedFile> files = parse_sources(edit.changed, workers_, language_.options());
    std::erase_if(files, [&](const ParsedFile& file) {
        const ParsedFile* known = program.find_file(file.source->name());
        return known != nullptr && !known->is_partial && file.errors.empty() &&
               known->source->text() == file.source->text();
    });
    if (files.empty() && gone.empty()) return false;
    put_in(std::move(files), gone, exchange);
    return true;
}

void ScriptReloader::put_in(std::vector<ParsedFile> files, const StringSet& gone, Exchange& exchange) {
    services_.hooks.redefinition.before_edit();
    for (const ParsedFile& file : files) exchange.fresh.push_back(file.source.get());
    for (ParsedFile& file : language_.program().exchange(std::move(files), gone)) {
        const bool was_fresh = std::erase(exchange.fresh, file.source.get()) > 0;
        const Program& retired = story_.retired.add(std::move(file));
        if (!was_fresh) exchange.old.push_back(&retired);
    }
    story_.retired.fresh = exchange.fresh;
    story_.snapshot_recorder().follow(story_.shared_program());
    story_.translator.built_index.reset();
    language_.note_futures();
}

ScriptReloader::Exchange ScriptReloader::take_out(const Exchange& exchange) {
    StringSet gone;
    for (const SourceFile* file : exchange.fresh) gone.insert(file->name());
    std::vector<ParsedFile> files;
    for (const Program* file : exchange.old) {
        // The engine's scripts are in the order given, so each must be replaced where it stands.
        gone.erase(source_of(*file).name());
        files.push_back(story_.retired.take_back(source_of(*file)));
    }
    Exchange undone;
    put_in(std::move(files), gone, undone);
    return undone;
}

Redefinition ScriptReloader::plan_for(const Exchange& exchange, Reach at_least) const {
    const std::vector<const Statement*>& deferred = story_.translator.deferred_styles;
    Redefinition plan = plan_redefinition(exchange.old, exchange.fresh, story_.program(), !deferred.empty());
    plan.reach = std::max(plan.reach, at_least);
    // Only running init code finds a style that is inside an `if`.
    for (const Program* file : exchange.old) {
        auto nested = std::ranges::count_if(deferred, [&](const Statement* style) { return file->holds(*style); });
        for (const Program::InitItem& item : file->init_items()) {
            for (const Statement& statement : item.statement->as<InitStatement>()->block)
                nested -= statement.is<StyleStatement>() ? std::ranges::count(deferred, &statement) : 0;
        }
        if (nested > 0) plan.reach = std::max(plan.reach, Reach::kInit);
    }
    return plan;
}

void ScriptReloader::parse_anew(const ScriptEdit& edit, Exchange& exchange) {
    const ParseOptions& options = language_.options();
    if (std::ranges::any_of(services_.hooks.language.language_additions(), &Object::truthy))
        put_in(parse_sources(edit.all, workers_, options), {}, exchange);
}

void ScriptReloader::redefine(const Redefinition& plan, const Exchange& exchange,
                              const std::function<void()>& after_early) {
    const bool all = plan.reach >= Reach::kInit;
    const bool sets_variables = plan.reach != Reach::kLooks || present_;
    const Reach reach = sets_variables ? std::max(plan.reach, Reach::kVariables) : plan.reach;
    if (sets_variables && !present_) present_ = story_.snapshot_recorder().present(nullptr, {});
    services_.hooks.redefinition.before_redefining(static_cast<int>(reach));
    if (all) {
        run_all_init(plan, after_early);
    } else {
        run_definitions(plan, exchange);
    }
    if (sets_variables) revise_game_state();
    const bool atl_differs = rebind_atl(exchange);
    services_.hooks.redefinition.after_redefining(!plan.styles.empty());
    services_.interaction_loop.follow_edit(all || atl_differs || plan.changes_pictures || moved_pictures_);
    moved_pictures_ = false;
    if (sets_variables) story_.run_defaults();
}

void ScriptReloader::run_all_init(const Redefinition& plan, const std::function<void()>& after_early) {
    StringSet loaded;
    std::erase_if(language_.added_scripts, [&](const auto& entry) {
        if (entry.second) loaded.insert(entry.first);
        return entry.second;
    });
    if (!loaded.empty()) {
        Exchange dropped;
        put_in({}, loaded, dropped);
        for (const Program* file : dropped.old) dropped_.push_back(&source_of(*file));
    }
    services_.stage.styles.reset();
    services_.stage.images.clear();
    services_.screens.forget_all();
    story_.translator.has_strings = false;
    story_.translator.deferred_styles.clear();
    story_.translator.style_changes = {};
    if (plan.reach == Reach::kLanguage) language_.forget_additions();

    story_.define_early();
    language_.run_early_again();
    after_early();
    story_.run_init();
    follow_search_path(services_.hooks.definitions, files_);
}

void ScriptReloader::run_definitions(const Redefinition& plan, const Exchange& exchange) {
    Translator& translator = story_.translator;
    const bool defers = !translator.deferred_styles.empty();
    if (defers) follow_deferred_styles(translator.deferred_styles, story_.program(), exchange.fresh);
    StyleSheet& styles = services_.stage.styles;
    if (!plan.styles.empty()) std::exchange(translator.style_changes, {}).undo();
    for (const std::string& name : plan.styles) {
        if (!defers) styles.reset(styles.define(name));
    }
    for (const Statement* statement : plan.statements) {
        if (const auto* screen = statement->as<ScreenStatement>()) services_.screens.forget(screen->screen->name);
    }
    for (const Statement* statement : plan.statements) {
        if (!defers || statement->as<StyleStatement>() == nullptr) story_.redefine(*statement);
    }
}

void ScriptReloader::revise_game_state() {
    Bridge& bridge = services_.bridge;
    const std::vector<Object> changes = services_.hooks.redefinition.find_successors();
    std::vector<std::pair<Object, Object>> successors;
    for (const Object& pair : changes.at(0).items()) successors.emplace_back(pair.items().at(0), pair.items().at(1));
    std::vector<std::pair<Value, Value>> transforms;
    for (const Object& pair : changes.at(1).items())
        transforms.emplace_back(bridge.to_value(pair.items().at(0)), bridge.to_value(pair.items().at(1)));

    story_.snapshot_recorder().rewrite_variables([&](StoreRecorder& recorder) {
        services_.hooks.redefinition.take_new_definitions();
        recorder.substitute(successors);
    });
    story_.snapshot_recorder().recorder().restore(std::exchange(present_, nullptr)->store);
    each_scene([&](SceneLists& scene) { moved_pictures_ |= scene.substitute_transforms(transforms); });
}

bool ScriptReloader::rebind_atl(const Exchange& exchange) {
    std::unordered_map<const AtlBlock*, const Statement*> owners;
    for (const Program* file : exchange.old) {
        for (const Statement* statement : file->statements()) {
            if (const AtlBlock* block = atl_of(*statement)) owners.emplace(block, statement);
        }
    }
    bool differs = false;
    services_.bridge.rebind_atl([&](const AtlBlock& block) {
        const auto owner = owners.find(&block);
        if (owner == owners.end()) return &block;
        const Statement& old = *owner->second;
        const Statement* heir = namesake(story_.program(), old);
        if (old.is<ShowStatement>() || old.is<LayerStatement>()) {
            const AnchorMatch match = story_.retired.find_again(story_.program(), old);
            heir = match.kind != AnchorMatch::Kind::nearest ? match.statement : nullptr;
        }
        if (heir == nullptr || atl_of(*heir) == nullptr) return &block;
        differs = differs || block_text(old) != block_text(*heir);
        return atl_of(*heir);
    });
    return differs;
}

void ScriptReloader::rehearse(const Redefinition& plan) {
    for (const std::string& name : plan.edited_screens) {
        if (Screen* screen = services_.screens.find(name))
            placed(screen->definition().place, [&] { screen->function_for(Object::dict()); });
    }
    services_.interaction_loop.rehearse();
}

void ScriptReloader::settle(const Exchange& exchange, bool lines_differ) {
    std::vector<const SourceFile*> replaced = std::exchange(dropped_, {});
    for (const Program* file : exchange.old) replaced.push_back(&source_of(*file));
    story_.follow_edit(replaced, lines_differ);
    std::vector<std::string> layers;
    for (const Layer& layer : services_.interaction_loop.scene().layers()) layers.push_back(layer.name);
    each_scene([&](SceneLists& scene) {
        scene.set_layers(layers);
        scene.remove_screens_not_in(services_.screens);
    });
    services_.hooks.redefinition.after_edit();
    story_.retired.sweep(story_.program(), services_.bridge);
}

void ScriptReloader::each_scene(const std::function<void(SceneLists&)>& visit) {
    services_.interaction_loop.each_scene(visit);
    for (const auto& snapshot : story_.snapshot_recorder().snapshots()) visit(snapshot->scene);
}

}  // namespace emaki
