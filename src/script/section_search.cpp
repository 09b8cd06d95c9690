#include "script/section_search.h"

#include <algorithm>
#include <bit>
#include <span>

#include "script/content_hash.h"

namespace emaki {
namespace {

using Entry = Program::Section::Entry;
using Kind = AnchorMatch::Kind;

/// A label of the engine's that only returns.
constexpr std::string_view kEndOfScript = "_end_of_script";

// A place scores for each neighbour found in order on its side, less for the far ones, and loses a little for each
// line that has come between. Equal text is worth less than similar text and the nearest neighbour together, so a
// corrected line is not lost to a twin beside it.
constexpr int nearest_neighbour_score = 48;
constexpr int score_lost_by_distance = 4;
constexpr int intruder_cost = 2;
constexpr int equal_score = 60;
constexpr int similar_score = 40;
constexpr int most_differing_bits = 18;
// One unrelated line in twenty is as alike as that, so one that is neither beside a neighbour nor between two must be
// more so.
constexpr int most_differing_bits_alone = 10;

/// For each gap between entries, from before the first to after the last: how well what leads up to it matches
/// `neighbours` (nearest first).
std::vector<int> approach_scores(const std::vector<Entry>& entries, std::span<const std::uint32_t> neighbours) {
    neighbours = neighbours.first(std::min(neighbours.size(), StatementAnchor::kNeighbours));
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
    Search(const Program& program, const Program::Section& section, const StatementAnchor& anchor)
        : program_(program),
          section_(section),
          entries_(section.entries),
          anchor_(anchor),
          before_(approach_scores(entries_, anchor.before)),
          after_(approach_scores({entries_.rbegin(), entries_.rend()}, anchor.after)) {
        std::ranges::reverse(after_);
    }

    SectionMatch run() {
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
        if (match.statement != nullptr && score > best_.score) best_ = {match, score};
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
        const int bits = std::popcount(difference);
        const auto is_neighbour = [&](std::size_t place, const std::vector<std::uint32_t>& side) {
            return place < entries_.size() && std::ranges::count(side, entries_[place].content) > 0;
        };
        const bool is_near = is_neighbour(at - 1, anchor_.before) || is_neighbour(at + 1, anchor_.after) ||
                             (before_[at] > 0 && after_[at + 1] > 0);
        if (bits > (is_near ? most_differing_bits : most_differing_bits_alone) && !is_between_its_neighbours(at))
            return;
        offer({Kind::edited, entry.statement}, at, at + 1, similar_score - std::min(bits, most_differing_bits));
    }

    [[nodiscard]] bool is_between_its_neighbours(std::size_t at) const {
        const auto is_nearest = [&](std::size_t place, const std::vector<std::uint32_t>& neighbours) {
            if (place >= entries_.size()) return neighbours.empty();
            return !neighbours.empty() && entries_[place].content == neighbours.front();
        };
        return is_nearest(at - 1, anchor_.before) && is_nearest(at + 1, anchor_.after);
    }

    /// What the story would do next from a gap.
    [[nodiscard]] const Statement* resume_at(std::size_t gap) const {
        if (gap < entries_.size() && entries_[gap].statement != nullptr) return entries_[gap].statement;
        if (gap == 0) return nullptr;
        const auto last = std::find_if(entries_.rend() - static_cast<std::ptrdiff_t>(gap), entries_.rend(),
                                       [](const Entry& entry) { return entry.statement != nullptr; });
        if (last == entries_.rend()) return nullptr;
        const Statement& statement = *last->statement;
        if (statement.is<JumpStatement>() || statement.is<ReturnStatement>()) return &statement;
        if (gap == entries_.size() && last == entries_.rbegin() && (last->is_mark || statement.next != nullptr))
            return last->is_mark ? &statement : statement.next;
        // The file ends here. Its last line may be shown again, but nothing may take effect twice.
        const Statement* end = program_.find_label(kEndOfScript);
        const bool only_shows = statement.is<SayStatement>() || statement.is<ShowStatement>() ||
                                statement.is<WithStatement>() || statement.is<LabelStatement>();
        return only_shows || end == nullptr ? &statement : end;
    }

    const Program& program_;
    const Program::Section& section_;
    const std::vector<Entry>& entries_;
    const StatementAnchor& anchor_;
    std::vector<int> before_;
    std::vector<int> after_;
    SectionMatch best_;
};

}  // namespace

SectionMatch search_section(const Program& program, const Program::Section& section, const StatementAnchor& anchor) {
    return Search(program, section, anchor).run();
}

}  // namespace emaki
