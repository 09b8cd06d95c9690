#include "script/anchor.h"

#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>

#include "script/content_hash.h"
#include "script/section_search.h"

namespace emaki {
namespace {

using Section = Program::Section;

const Section* section_under(const Program& program, std::string_view label) {
    const Statement* const statement = label.empty() ? nullptr : program.find_label(label);
    return statement != nullptr ? &program.section_of(*statement) : nullptr;
}

const Section* find_section(const Program& program, const StatementAnchor& anchor) {
    if (!anchor.label.empty()) return section_under(program, anchor.label);
    // A file with deferred translations is in parts.
    const auto likeness = [&](const Section& section) {
        const auto has = [&](std::uint32_t content) {
            return std::ranges::find(section.entries, content, &Section::Entry::content) != section.entries.end();
        };
        return std::pair(has(anchor.content),
                         std::ranges::count_if(anchor.before, has) + std::ranges::count_if(anchor.after, has));
    };
    const Section* best = nullptr;
    for (const Section& section : program.sections()) {
        if (section.label != nullptr || section.file->name() != anchor.file) continue;
        if (best == nullptr || (best->file != section.file && likeness(section) > likeness(*best))) best = &section;
    }
    return best;
}

bool is_flow(const Statement& statement) {
    return statement.is<JumpStatement>() || statement.is<ReturnStatement>() || statement.is<PassStatement>() ||
           statement.is<WithStatement>();
}

/// Looks beyond the anchor's own label. Routes are often copies of one another, so a likeness proves nothing. What does
/// is a witness: the statement or a neighbour that the game had only once, has only once, and has there.
class MoveSearch {
public:
    MoveSearch(const Program& program, const StatementAnchor& anchor, const AnchorHints& hints, const Section* home)
        : program_(program), anchor_(anchor), hints_(hints), home_(home), equals_(places_of(anchor.content)) {
        if (equals_.size() == 1 && (anchor.equals == 1 || (anchor.equals == 0 && home == nullptr)))
            candidate(equals_.front()).is_own = true;
        for (std::size_t at = 0; at < StatementAnchor::kNeighbours; ++at) {
            if (at < anchor.before.size()) hear(anchor.before[at], at);
            if (at < anchor.after.size()) hear(anchor.after[at], StatementAnchor::kNeighbours + at);
        }
    }

    AnchorMatch run(const SectionMatch& here) {
        using Kind = AnchorMatch::Kind;
        SectionMatch best = here;
        auto best_merit = merit(rank_at_home(here.match), home_, here);
        for (const Candidate& each : candidates_) {
            if (each.section == home_ || !may_be_in(*each.section)) continue;
            const SectionMatch there = search_section(program_, *each.section, anchor_);
            const Rank rank = rank_elsewhere(there.match, each);
            if (rank == kNone || merit(rank, each.section, there) <= best_merit) continue;
            best = there;
            best_merit = merit(rank, each.section, there);
        }
        if (best.match.kind == Kind::same || has_fewer_equals()) return best.match;
        const Statement* found = home_ != nullptr ? next_equal_from(here.match.statement) : only_copy();
        return found != nullptr ? AnchorMatch{Kind::same, found} : best.match;
    }

private:
    enum Rank { kNone, kUnproven, kNear, kEqualInDoubt, kEdited, kEqual };

    struct Candidate {
        const Section* section = nullptr;
        bool is_own = false;  // The witness is the statement itself.
        int weight = 0;       // Of the neighbours: a line of dialogue counts twice.
        int next = kNoNext;   // How far after the statement the first witness that follows it was.
    };
    static constexpr int kNoNext = StatementAnchor::kNeighbours;

    /// Of two edited statements the more alike wins. One that is gone gives way to the next that survived.
    [[nodiscard]] std::tuple<int, int, int> merit(Rank rank, const Section* section, const SectionMatch& found) const {
        const auto known = std::ranges::find(candidates_, section, &Candidate::section);
        if (rank == kEdited)
            return {rank, -std::popcount(content_sketch(*found.match.statement) ^ anchor_.sketch), found.score};
        return {rank, rank == kNear ? -known->next : 0, found.score};
    }

    [[nodiscard]] std::span<const Program::Occurrence> places_of(std::uint32_t content) const {
        return program_.occurrences(content, !anchor_.label.empty());
    }
    [[nodiscard]] bool has_fewer_equals() const { return std::ssize(equals_) < anchor_.equals; }
    [[nodiscard]] bool may_be_in(const Section& section) const {
        return !hints_.has_changed || hints_.has_changed(*section.file);
    }

    Candidate& candidate(const Program::Occurrence& place) {
        const Section* section = &program_.sections()[place.section];
        const auto known = std::ranges::find(candidates_, section, &Candidate::section);
        return known != candidates_.end() ? *known : candidates_.emplace_back(Candidate{section});
    }

    void hear(std::uint32_t content, std::size_t bit) {
        const auto places = places_of(content);
        if (places.size() != 1 || (anchor_.equals != 0 && (anchor_.unique_neighbours >> bit & 1) == 0)) return;
        const Section::Entry& entry = program_.sections()[places.front().section].entries[places.front().entry];
        if (entry.statement == nullptr || is_flow(*entry.statement)) return;
        if (!entry.is_mark && entry.statement->is<LabelStatement>()) return;
        Candidate& found = candidate(places.front());
        if (bit >= StatementAnchor::kNeighbours)
            found.next = std::min(found.next, static_cast<int>(bit - StatementAnchor::kNeighbours));
        found.weight += !entry.is_mark && entry.statement->is<SayStatement>() ? 2 : 1;
    }

    [[nodiscard]] Rank rank_at_home(const AnchorMatch& match) const {
        if (match.statement == nullptr) return kNone;
        if (match.kind != AnchorMatch::Kind::nearest) return match.kind == AnchorMatch::Kind::same ? kEqual : kEdited;
        return std::ranges::count(candidates_, home_, &Candidate::section) > 0 ? kNear : kUnproven;
    }

    [[nodiscard]] Rank rank_elsewhere(const AnchorMatch& match, const Candidate& candidate) const {
        if (match.kind == AnchorMatch::Kind::same) return has_fewer_equals() ? kEqualInDoubt : kEqual;
        if (match.statement == nullptr || candidate.weight < 2) return kNone;
        return match.kind == AnchorMatch::Kind::edited ? kEdited : kNear;
    }

    /// For a common line with no witness beside it: the story may run straight into it, from where it was.
    [[nodiscard]] const Statement* next_equal_from(const Statement* statement) const {
        constexpr int kMostSteps = 10'000;
        for (int steps = 0; statement != nullptr && !equals_.empty() && steps < kMostSteps; ++steps) {
            const std::uint32_t content = statement->content;
            if (content == anchor_.content) return starts_as_it_went_on(*statement) ? statement : nullptr;
            if (std::ranges::count(anchor_.after, content) > 0 || statement->is<ReturnStatement>()) break;
            const auto* jump = statement->as<JumpStatement>();
            statement = jump != nullptr ? jump->target.statement : statement->next;
        }
        return nullptr;
    }

    [[nodiscard]] bool starts_as_it_went_on(const Statement& statement) const {
        const Section& section = program_.section_of(statement);
        const std::vector<std::uint32_t> after = anchor_of(program_, statement).after;
        return &section != home_ && may_be_in(section) && after == anchor_.after;
    }

    /// For a renamed label whose every line is common: the one place that has all the same neighbours.
    [[nodiscard]] const Statement* only_copy() const {
        const Statement* found = nullptr;
        for (const Program::Occurrence& place : anchor_.equals > 0 ? equals_ : decltype(equals_)()) {
            const Section& section = program_.sections()[place.section];
            const auto is_at = [&](std::size_t at, std::uint32_t content) {
                return at < section.entries.size() && (at == 0 || section.entries[at].content == content);
            };
            bool alike = may_be_in(section) && !section.entries[place.entry].is_mark;
            for (std::size_t at = 0; at < anchor_.before.size(); ++at)
                alike = alike && is_at(place.entry - 1 - at, anchor_.before[at]);
            for (std::size_t at = 0; at < anchor_.after.size(); ++at)
                alike = alike && is_at(place.entry + 1 + at, anchor_.after[at]);
            if (alike && std::exchange(found, section.entries[place.entry].statement) != nullptr) return nullptr;
        }
        return found;
    }

    const Program& program_;
    const StatementAnchor& anchor_;
    const AnchorHints& hints_;
    const Section* home_;
    std::span<const Program::Occurrence> equals_;
    std::vector<Candidate> candidates_;
};

/// Returns its position among the section's entries.
std::size_t name_within(const Section& section, const Statement& statement, StatementAnchor& anchor) {
    anchor.content = statement.content;
    if (section.label != nullptr) {
        anchor.label = section.label->as<LabelStatement>()->name;
    } else {
        anchor.file = section.file->name();
    }
    std::size_t position = 0;
    int equals = 0;
    for (std::size_t at = 0; at < section.entries.size(); ++at) {
        const Section::Entry& entry = section.entries[at];
        if (entry.content != anchor.content || entry.is_mark) continue;
        ++equals;
        if (entry.statement != &statement) continue;
        position = at;
        anchor.ordinal = equals;
    }
    if (equals == 1) anchor.ordinal = 0;
    return position;
}

}  // namespace

StatementAnchor bare_anchor_of(const Program& program, const Statement& statement) {
    StatementAnchor anchor;
    name_within(program.section_of(statement), statement, anchor);
    return anchor;
}

StatementAnchor anchor_of(const Program& program, const Statement& statement) {
    const Section& section = program.section_of(statement);
    StatementAnchor anchor{.sketch = content_sketch(statement)};
    const std::size_t position = name_within(section, statement, anchor);
    const auto count = [&](std::uint32_t content) {
        return program.occurrences(content, section.label != nullptr).size();
    };
    const auto note = [&](std::vector<std::uint32_t>& side, std::size_t at, std::size_t bit) {
        if (at >= section.entries.size()) return;
        side.push_back(section.entries[at].content);
        anchor.unique_neighbours |= (count(side.back()) == 1 ? 1U : 0U) << bit;
    };
    anchor.equals = static_cast<std::int32_t>(count(anchor.content));
    for (std::size_t at = 0; at < StatementAnchor::kNeighbours; ++at) {
        note(anchor.before, position - 1 - at, at);
        note(anchor.after, position + 1 + at, StatementAnchor::kNeighbours + at);
    }
    return anchor;
}

AnchorMatch locate(const Program& program, const StatementAnchor& anchor, const AnchorHints& hints) {
    const Section* home = find_section(program, anchor);
    SectionMatch here = home != nullptr ? search_section(program, *home, anchor) : SectionMatch();
    const Section* successor = section_under(program, hints.successor);
    if (successor != nullptr && here.match.kind != AnchorMatch::Kind::same) {
        const SectionMatch there = search_section(program, *successor, anchor);
        if (home == nullptr || there.match.kind == AnchorMatch::Kind::same) home = successor, here = there;
    }
    if (here.match.kind == AnchorMatch::Kind::same && anchor.equals == 1) return here.match;
    return MoveSearch(program, anchor, hints, home).run(here);
}

}  // namespace emaki
