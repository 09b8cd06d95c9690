#include "explorer/forcing.h"

#include <algorithm>

namespace emaki::explore {
namespace {

/// Empty unless the statement calls a screen by its name.
std::string_view source_of_called_screen(const Program& program, const Statement& call) {
    const auto* shown = call.as<ShowScreenStatement>();
    for (const Statement* statement : program.statements()) {
        const auto* defined = shown != nullptr ? statement->as<ScreenStatement>() : nullptr;
        if (defined == nullptr || defined->screen->name != shown->name) continue;
        const SourceFile& file = *statement->place.file;
        const std::string_view first = file.line(statement->place.line);
        const char* end = first.data() + first.size();
        for (int number = statement->place.line + 1; end + 1 < file.text().data() + file.text().size(); ++number) {
            const std::string_view line = file.line(number);
            const std::size_t indent = line.find_first_not_of(" \t");
            if (indent <= first.find_first_not_of(" \t") && line[indent] != '#') break;
            end = line.data() + line.size();
        }
        return {first.data(), end};
    }
    return {};
}

bool needs_arguments(const LabelStatement& label) {
    return std::ranges::any_of(label.parameters.parameters, [](const Parameter& parameter) {
        return !parameter.default_value && parameter.kind != Parameter::Kind::extra_positional &&
               parameter.kind != Parameter::Kind::extra_keywords;
    });
}

}  // namespace

Forcing::Forcing(const Program& program, const StoryMap& map, const OfferHooks& hooks, bool from_the_end)
    : program_(program),
      map_(map),
      hooks_(hooks),
      from_the_end_(from_the_end),
      nearest_(program.statements().size(), -1) {}

void Forcing::note_question(const Statement& statement, int state) {
    if (asked_.insert(&statement).second) questions_.emplace_back(&statement, state);
}

std::optional<Forcing::Push> Forcing::next() {
    while (true) {
        while (planned_.empty() && !questions_.empty()) {
            plan_answers(*questions_.front().first, questions_.front().second);
            questions_.pop_front();
        }
        if (planned_.empty()) {
            plan_labels();
            if (planned_.empty()) plan_branches();
            if (from_the_end_) std::ranges::reverse(planned_);
        }
        if (planned_.empty()) return std::nullopt;
        Push push = std::move(planned_.front());
        planned_.pop_front();
        if (push.move.kind == Move::Kind::give || !map_.is_reached(*program_.find_statement(push.move.text)))
            return push;
    }
}

bool Forcing::is_wanted(const Statement& label) const {
    const auto* named = label.as<LabelStatement>();
    return named != nullptr && map_.is_reachable(label) && map_.contains(label) && !map_.is_reached(label) &&
           !tried_.contains(&label) && !needs_arguments(*named) && program_.find_label(named->name) == &label;
}

void Forcing::plan_entry(const Statement& entry, int state, bool is_called) {
    if (state < 0) return;
    tried_.insert(&entry);
    planned_.push_back({state, {is_called ? Move::Kind::call : Move::Kind::jump, program_.name_of(entry)}});
}

void Forcing::plan_branches() {
    for (const Statement* statement : map_.statements()) {
        for (const Branch& branch : map_.is_reached(*statement) ? branches_of(*statement) : std::vector<Branch>()) {
            const Statement* entry = branch.entry;
            if (entry != nullptr && map_.contains(*entry) && !map_.is_reached(*entry) && !tried_.contains(entry))
                plan_entry(*entry, state_near(*statement), false);
        }
    }
}

void Forcing::plan_answers(const Statement& question, int state) {
    const std::string_view source = source_of_called_screen(program_, question);
    const auto is_missed = [&](const Statement* later) {
        return map_.is_reachable(*later) && !map_.is_reached(*later);
    };
    if (std::ranges::any_of(statements_from(program_, &question), is_missed)) {
        for (std::string& result : hooks_.sample_results(code_after(program_, &question), source))
            planned_.push_back({state, {Move::Kind::give, std::move(result)}});
    }
    for (std::size_t at = 0; (at = source.find_first_of("\"'", at)) != std::string_view::npos;) {
        const std::size_t first = ++at;
        const Statement* label = program_.find_label(source.substr(first, source.find_first_of("\"'", first) - first));
        if (label != nullptr && is_wanted(*label))
            plan_entry(*label, state, source.substr(0, first - 1).ends_with("Call("));
    }
}

const Statement* Forcing::reached_before(const Statement& label) const {
    std::unordered_set<const Statement*> met{&label};
    for (std::deque<const Statement*> pending{&label}; !pending.empty(); pending.pop_front()) {
        const auto [first, end] = predecessors_.equal_range(pending.front());
        for (auto at = first; at != end; ++at) {
            if (map_.is_reached(*at->second)) return at->second;
            if (!is_wanted(*at->second) && met.insert(at->second).second) pending.push_back(at->second);
        }
    }
    return nullptr;
}

/// Failing its own, that of the nearest statement that is written before it, or else after it.
int Forcing::state_near(const Statement& statement) const {
    const auto is_known = [](int state) { return state >= 0; };
    const auto before = std::find_if(nearest_.rend() - statement.index - 1, nearest_.rend(), is_known);
    if (before != nearest_.rend()) return *before;
    const auto after = std::ranges::find_if(nearest_, is_known);
    return after != nearest_.end() ? *after : -1;
}

void Forcing::plan_labels() {
    if (predecessors_.empty()) {
        for (const Statement* statement : map_.statements()) {
            for (const Statement* next : successors_of(*statement)) predecessors_.emplace(next, statement);
        }
    }
    std::vector<const Statement*> wanted;
    std::ranges::copy_if(map_.statements(), std::back_inserter(wanted),
                         [&](const Statement* one) { return is_wanted(*one); });
    const auto is_called = [&](const Statement* label) {
        const auto [first, end] = predecessors_.equal_range(label);
        return std::any_of(first, end, [&](const auto& entry) {
            const auto* call = entry.second->template as<CallStatement>();
            return call != nullptr && call->target.statement == label;
        });
    };
    // Those at the edge of what is known come first, since the story itself may lead on from them to the rest.
    std::vector<std::pair<const Statement*, const Statement*>> entries;
    for (const Statement* label : wanted) {
        if (const Statement* before = reached_before(*label)) entries.emplace_back(label, before);
    }
    // Then those that only a string names, and last any one of a circle.
    for (const Statement* label : entries.empty() ? wanted : std::vector<const Statement*>()) {
        if (!predecessors_.contains(label)) entries.emplace_back(label, label);
    }
    if (entries.empty() && !wanted.empty()) entries.emplace_back(wanted.front(), wanted.front());
    for (const auto& [label, near] : entries) plan_entry(*label, state_near(*near), is_called(label));
}

}  // namespace emaki::explore
