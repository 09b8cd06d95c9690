#include "script/anchor.h"

#include <algorithm>
#include <bit>
#include <span>

#include "script/content_hash.h"
#include "script/program.h"

namespace emaki {
namespace {

using Entry = Program::Section::Entry;
using Kind = AnchorMatch::Kind;

constexpr std::size_t neighbours_kept = 8;

// A place scores for each neighbour found in order on its side, less for the far ones, and loses a little for each
// line that has come between. Equal text is worth less than similar text and the nearest neighbour together, so a
// corrected line is not lost to a twin beside it.
constexpr int nearest_neighbour_score = 48;
constexpr int score_lost_by_distance = 4;
constexpr int intruder_cost = 2;
constexpr int equal_score = 60;
constexpr int similar_score = 40;
constexpr int most_differing_bits = 18;

/// For each gap between entries, from before the first to after the last: how well what leads up to it matches
/// `neighbours` (nearest first).
std::vector<int> approach_scores(const std::vector<Entry>& entries, std::span<const std::uint32_t> neighbours) {
    neighbours = neighbours.first(std::min(neighbours.size(), neighbours_kept));
    // best[n]: the score so far if only the neighbours from the n-th outwards may be used.
    std::vector<int> best(neighbours.size() + 1);
    std::vector<int> scores{0};
    for (const Entry& entry : entries) {
        for (std::size_t n = 0; n < neighbours.size(); ++n) {
            const int worth = nearest_neighbour_score - static_cast<int>(n) * score_lost_by_distance;
            best[n] = std::max(best[n] - intruder_cost, entry.content == neighbours[n] ? best[n + 1] + worth : 0);
        }
        for (std::size_t n = neighbours.size(); n-- > 0;) best[n] = std::max(best[n], best[n + 1]);
        scores.push_back(best[0]);
    }
    return scores;
}

/// Looks for an anchor in one section.
class Search {
public:
    struct Result {
        AnchorMatch match;
        int score = 0;
        int score_after = 0;
    };

    Search(const Program::Section& section, const StatementAnchor& anchor)
        : section_(section),
          entries_(section.entries),
          anchor_(anchor),
          before_(approach_scores(entries_, anchor.before)),
          after_(approach_scores({entries_.rbegin(), entries_.rend()}, anchor.after)) {
        std::ranges::reverse(after_);
    }

    Result run() {
        try_equal_statements();
        if (anchor_.ordinal == 0 && best_.match.statement != nullptr) return best_;
        for (std::size_t at = 0; at < entries_.size(); ++at) try_as_edited(at);
        // Backwards, so that of equally good gaps the one next to a survivor wins.
        for (std::size_t gap = entries_.size() + 1; gap-- > 0;) {
            if (before_[gap] + after_[gap] > best_.score) offer({Kind::nearest, resume_at(gap)}, gap, gap, 0);
        }
        if (best_.match.kind == Kind::nearest) prefer_reworded_menu();
        if (best_.match.statement == nullptr && section_.label != nullptr)
            best_.match = {Kind::nearest, section_.label};
        return best_;
    }

private:
    void offer(AnchorMatch match, std::size_t gap_before, std::size_t gap_after, int own_score) {
        const int score = before_[gap_before] + after_[gap_after] + own_score;
        if (match.statement != nullptr && score > best_.score) best_ = {match, score, after_[gap_after]};
    }

    /// A menu whose choices were all reworded is known only by their blocks, and the story must not land in one.
    void prefer_reworded_menu() {
        const auto landed = std::ranges::find_if(
            entries_, [&](const Entry& entry) { return !entry.is_mark && entry.statement == best_.match.statement; });
        if (landed == entries_.end()) return;
        for (auto entry = std::make_reverse_iterator(landed); entry != entries_.rend(); ++entry) {
            if (std::ranges::count(anchor_.before, entry->content) > 0) return;
            if (entry->is_mark || entry->statement->as<MenuStatement>() == nullptr) continue;
            if ((content_sketch(*entry->statement) ^ anchor_.sketch) >> sketch_text_bits == 0)
                best_.match = {Kind::edited, entry->statement};
            return;
        }
    }

    void try_equal_statements() {
        int ordinal = 0;
        for (std::size_t at = 0; at < entries_.size(); ++at) {
            if (entries_[at].is_mark || entries_[at].content != anchor_.content) continue;
            const int tie_breaker = ++ordinal == anchor_.ordinal ? 1 : 0;
            offer({Kind::same, entries_[at].statement}, at, at + 1, equal_score + tie_breaker);
        }
    }

    void try_as_edited(std::size_t at) {
        const Entry& entry = entries_[at];
        if (entry.is_mark || before_[at] + after_[at + 1] + similar_score <= best_.score) return;
        const auto holds_it = [&](const auto& hashes) { return std::ranges::count(hashes, entry.content) > 0; };
        if (holds_it(anchor_.before) || holds_it(anchor_.after)) return;

        const std::uint64_t difference = content_sketch(*entry.statement) ^ anchor_.sketch;
        if (difference >> sketch_text_bits != 0) return;
        if (const int bits = std::popcount(difference); bits <= most_differing_bits) {
            offer({Kind::edited, entry.statement}, at, at + 1, similar_score - bits);
        } else if (is_between_its_neighbours(at)) {
            offer({Kind::edited, entry.statement}, at, at + 1, similar_score - most_differing_bits);
        }
    }

    [[nodiscard]] bool is_between_its_neighbours(std::size_t at) const {
        const auto is_nearest = [&](std::size_t place, const std::vector<std::uint32_t>& neighbours) {
            if (place >= entries_.size()) return neighbours.empty();
            return !neighbours.empty() && entries_[place].content == neighbours.front();
        };
        return is_nearest(at - 1, anchor_.before) && is_nearest(at + 1, anchor_.after);
    }

    /// What the story would do next from a gap; at the very end, what it did last.
    [[nodiscard]] const Statement* resume_at(std::size_t gap) const {
        for (std::size_t count = std::min(gap + 1, entries_.size()); count > 0; --count) {
            if (entries_[count - 1].statement != nullptr) return entries_[count - 1].statement;
        }
        return nullptr;
    }

    const Program::Section& section_;
    const std::vector<Entry>& entries_;
    const StatementAnchor& anchor_;
    std::vector<int> before_;
    std::vector<int> after_;
    Result best_;
};

const Program::Section* find_section(const Program& program, const StatementAnchor& anchor) {
    if (!anchor.label.empty()) {
        const Statement* const label = program.find_label(anchor.label);
        return label != nullptr ? &program.section_of(*label) : nullptr;
    }
    for (const Program::Section& section : program.sections()) {
        if (section.label == nullptr && section.file->name() == anchor.file) return &section;
    }
    return nullptr;
}

}  // namespace

StatementAnchor anchor_of(const Program& program, const Statement& statement) {
    const Program::Section& section = program.section_of(statement);
    const std::vector<Entry>& entries = section.entries;
    StatementAnchor anchor{.content = content_hash(statement), .sketch = content_sketch(statement)};
    if (section.label != nullptr) {
        anchor.label = section.label->as<LabelStatement>()->name;
    } else {
        anchor.file = section.file->name();
    }

    std::size_t position = 0;
    int equals = 0;
    for (std::size_t at = 0; at < entries.size(); ++at) {
        if (entries[at].content != anchor.content || entries[at].is_mark) continue;
        ++equals;
        if (entries[at].statement != &statement) continue;
        position = at;
        anchor.ordinal = equals;
    }
    if (equals == 1) anchor.ordinal = 0;

    for (std::size_t distance = 1; distance <= neighbours_kept; ++distance) {
        if (distance <= position) anchor.before.push_back(entries[position - distance].content);
        if (position + distance < entries.size()) anchor.after.push_back(entries[position + distance].content);
    }
    return anchor;
}

AnchorMatch locate(const Program& program, const StatementAnchor& anchor) {
    const Program::Section* const section = find_section(program, anchor);
    if (section == nullptr) return {};
    const Search::Result here = Search(*section, anchor).run();

    // A label added above the statement has taken it, and the lines after it, into the next section.
    const Program::Section* const next = section + 1;
    if (here.match.kind == Kind::nearest && section != &program.sections().back() && next->file == section->file) {
        const Search::Result there = Search(*next, anchor).run();
        if (there.match.kind == Kind::same && here.score_after == 0 && there.score_after > 0) return there.match;
    }
    return here.match;
}

}  // namespace emaki
