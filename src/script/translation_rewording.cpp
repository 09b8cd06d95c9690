#include "script/translation_rewording.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <tuple>

#include "base/nearest_name.h"
#include "base/string_map.h"

namespace emaki {
namespace {

constexpr std::size_t kLongestCompared = 4000;

using LetterCounts = std::array<int, 64>;

LetterCounts count_letters(std::string_view text) {
    LetterCounts counts{};
    for (const unsigned char byte : text) ++counts[byte % counts.size()];
    return counts;
}

/// At most the edit distance, and far cheaper.
std::size_t least_distance(const LetterCounts& a, const LetterCounts& b) {
    return std::transform_reduce(a.begin(), a.end(), b.begin(), 0, std::plus(),
                                 [](int one, int other) { return std::abs(one - other); }) /
           2;
}

/// Each run of three bytes, sorted, with ASCII letters in lower case.
std::vector<std::uint32_t> trigrams_of(std::string_view text) {
    std::vector<std::uint32_t> trigrams;
    std::uint32_t last = ' ';
    for (const unsigned char byte : text.substr(0, kLongestCompared)) {
        last = (last << 8 | (byte >= 'A' && byte <= 'Z' ? byte | 0x20U : byte)) & 0xFFFFFFU;
        trigrams.push_back(last);
    }
    std::ranges::sort(trigrams);
    return trigrams;
}

/// Dice's coefficient. Unrelated sentences have about 0.1.
double likeness(const std::vector<std::uint32_t>& a, const std::vector<std::uint32_t>& b) {
    std::vector<std::uint32_t> shared;
    std::ranges::set_intersection(a, b, std::back_inserter(shared));
    return shared.empty() ? 0 : 2.0 * static_cast<double>(shared.size()) / static_cast<double>(a.size() + b.size());
}

bool agree(std::string_view a, std::string_view b) { return a.empty() || b.empty() || a == b; }

class RewordingMatcher {
public:
    RewordingMatcher(std::vector<Wording>& earlier, std::vector<Wording>& now) : earlier_(earlier), now_(now) {
        for (const Wording& line : now) groups_.insert(line.group);
    }

    void run() {
        constexpr double kAlikeInPlace = 0.35;
        constexpr double kAlikeElsewhere = 0.6;
        pair_corrections();
        for (const Rivals& gap : gaps()) pair_alike(gap, kAlikeInPlace);
        for (const auto& [name, group] : by_group()) pair_alike(group, kAlikeElsewhere);
        for (const Rivals& gap : gaps()) pair_in_order(gap);
        pair_appended();
    }

private:
    /// Lines with no match yet that may be one another.
    struct Rivals {
        std::vector<int> old;
        std::vector<int> fresh;
    };
    using Candidate = std::tuple<double, bool, int, int>;  // how far apart, whether it moved, fresh, old

    void pair(int old, int fresh) {
        if (earlier_[old].match >= 0 || now_[fresh].match >= 0) return;
        earlier_[old].match = fresh;
        now_[fresh].match = old;
    }

    void pair_nearest(std::vector<Candidate>& candidates) {
        std::ranges::sort(candidates);
        for (const auto& [distance, moved, fresh, old] : candidates) pair(old, fresh);
    }

    [[nodiscard]] bool same_speaker(int old, int fresh) const {
        return agree(earlier_[old].speaker, now_[fresh].speaker);
    }

    /// A label that is gone may have been renamed.
    [[nodiscard]] bool same_passage(int old, int fresh) const {
        const Wording& line = earlier_[old];
        return line.has_place && agree(line.file, now_[fresh].file) &&
               (agree(line.group, now_[fresh].group) || !groups_.contains(line.group));
    }

    [[nodiscard]] StringMap<Rivals> by_group() const {
        StringMap<Rivals> groups;
        for (int old = 0; old < std::ssize(earlier_); ++old) {
            if (earlier_[old].match < 0) groups[earlier_[old].group].old.push_back(old);
        }
        for (int fresh = 0; fresh < std::ssize(now_); ++fresh) {
            const auto group = groups.find(now_[fresh].group);
            if (now_[fresh].match < 0 && group != groups.end()) group->second.fresh.push_back(fresh);
        }
        return groups;
    }

    /// An unchanged text may have moved anywhere. A corrected one stays within its group.
    void pair_corrections() {
        constexpr std::size_t kBytesForEachEdit = 6;
        constexpr std::size_t kGrace = 4;  // So that a short line may have a typo.
        StringMap<std::vector<int>> by_text;
        for (int old = 0; old < std::ssize(earlier_); ++old) {
            if (earlier_[old].match < 0) by_text[earlier_[old].text].push_back(old);
        }
        std::vector<Candidate> candidates;
        for (int fresh = 0; fresh < std::ssize(now_); ++fresh) {
            const auto equal = by_text.find(now_[fresh].text);
            if (now_[fresh].match >= 0 || equal == by_text.end()) continue;
            for (const int old : equal->second) {
                const bool moved = earlier_[old].group != now_[fresh].group;
                const bool same = same_speaker(old, fresh);
                if (same || !moved) candidates.emplace_back(same ? 0 : 1, moved, fresh, old);
            }
        }
        pair_nearest(candidates);

        candidates.clear();
        for (const auto& [name, group] : by_group()) {
            std::vector<LetterCounts> counts;
            counts.reserve(group.old.size());
            for (const int old : group.old) counts.push_back(count_letters(earlier_[old].text));
            for (const int fresh : group.fresh) {
                const std::string& text = now_[fresh].text;
                if (text.size() > kLongestCompared) continue;
                // One edit makes another word of a very short one.
                const std::size_t allowed = text.size() > kGrace ? (text.size() + kGrace) / kBytesForEachEdit : 0;
                const LetterCounts own = count_letters(text);
                for (std::size_t at = 0; at < counts.size(); ++at) {
                    if (least_distance(own, counts[at]) > allowed) continue;
                    const int old = group.old[at];
                    const std::size_t distance = edit_distance(text, earlier_[old].text);
                    if (distance <= allowed)
                        candidates.emplace_back(static_cast<double>(distance), !same_speaker(old, fresh), fresh, old);
                }
            }
        }
        pair_nearest(candidates);
    }

    /// The lines with no match between two of `now_`. Either bound may be -1, for none.
    [[nodiscard]] std::vector<int> free_between(int before, int after, std::string_view file) const {
        constexpr int kWidestGap = 200;
        std::vector<int> lines;
        const auto is_free = [&](int at) { return at >= 0 && at < std::ssize(now_) && now_[at].match < 0; };
        if (before < 0 && after < 0) {
            for (int at = 0; at < std::ssize(now_); ++at) {
                if (is_free(at) && now_[at].file == file) lines.push_back(at);
            }
        } else if (before >= 0 && before < after && after - before <= kWidestGap) {
            for (int at = before + 1; at < after; ++at) {
                if (is_free(at)) lines.push_back(at);
            }
        } else if (before >= 0) {
            for (int at = before + 1; is_free(at); ++at) lines.push_back(at);
        } else {
            for (int at = after - 1; is_free(at); --at) lines.push_back(at);
            std::ranges::reverse(lines);
        }
        return lines;
    }

    /// Each run of earlier lines with no match, and what stands in its place now.
    [[nodiscard]] std::vector<Rivals> gaps() const {
        std::vector<Rivals> found;
        for (int start = 0, end = 0; start < std::ssize(earlier_); start = std::max(end, start + 1)) {
            const auto in_list = [&](int at) {
                return at >= 0 && at < std::ssize(earlier_) && earlier_[at].list == earlier_[start].list;
            };
            Rivals gap;
            for (end = start; in_list(end) && earlier_[end].match < 0; ++end) {
                if (earlier_[end].has_place) gap.old.push_back(end);
            }
            if (gap.old.empty()) continue;
            gap.fresh = free_between(in_list(start - 1) ? earlier_[start - 1].match : -1,
                                     in_list(end) ? earlier_[end].match : -1, earlier_[gap.old.front()].file);
            if (is_too_large(gap)) continue;
            std::erase_if(gap.fresh, [&](int fresh) {
                return std::ranges::none_of(gap.old, [&](int old) { return same_passage(old, fresh); });
            });
            std::erase_if(gap.old, [&](int old) {
                return std::ranges::none_of(gap.fresh, [&](int fresh) { return same_passage(old, fresh); });
            });
            found.push_back(std::move(gap));
        }
        return found;
    }

    static bool is_too_large(const Rivals& rivals) {
        constexpr std::size_t kMostPairs = 1'000'000;
        return rivals.old.size() * rivals.fresh.size() > kMostPairs;
    }

    void pair_alike(const Rivals& rivals, double least) {
        if (is_too_large(rivals)) return;
        std::vector<std::vector<std::uint32_t>> trigrams;
        trigrams.reserve(rivals.fresh.size());
        for (const int fresh : rivals.fresh) trigrams.push_back(trigrams_of(now_[fresh].text));
        std::vector<Candidate> candidates;
        for (const int old : rivals.old) {
            const std::vector<std::uint32_t> own = trigrams_of(earlier_[old].text);
            for (std::size_t at = 0; at < trigrams.size(); ++at) {
                const int fresh = rivals.fresh[at];
                if (!same_passage(old, fresh) || !same_speaker(old, fresh)) continue;
                if (const double alike = likeness(own, trigrams[at]); alike >= least)
                    candidates.emplace_back(1 - alike, false, fresh, old);
            }
        }
        pair_nearest(candidates);
    }

    /// Where a speaker has as many lines in a gap as before, each is the one that stood there.
    void pair_in_order(const Rivals& gap) {
        StringMap<Rivals> by_speaker;
        const bool knows_speakers =
            std::ranges::none_of(gap.old, [&](int old) { return earlier_[old].speaker.empty(); });
        for (const int old : gap.old) by_speaker[knows_speakers ? earlier_[old].speaker : ""].old.push_back(old);
        for (const int fresh : gap.fresh) by_speaker[knows_speakers ? now_[fresh].speaker : ""].fresh.push_back(fresh);
        for (const auto& [speaker, lines] : by_speaker) {
            if (lines.old.size() != lines.fresh.size()) continue;
            for (std::size_t at = 0; at < lines.old.size(); ++at) {
                if (same_passage(lines.old[at], lines.fresh[at])) pair(lines.old[at], lines.fresh[at]);
            }
        }
    }

    /// What was added to the end of a list has other neighbours there than in the script. Its line number tells more.
    void pair_appended() {
        constexpr int kFurthestShift = 30;
        std::vector<bool> appended(earlier_.size());
        for (int old = 0, furthest = 0; old < std::ssize(earlier_); ++old) {
            if (old > 0 && earlier_[old].list != earlier_[old - 1].list) furthest = 0;
            appended[old] = earlier_[old].line > 0 && earlier_[old].line <= furthest;
            furthest = std::max(furthest, earlier_[old].line);
        }
        for (const auto& [name, group] : by_group()) {
            if (is_too_large(group)) continue;
            const int shift = group.old.size() > 1 ? 0 : kFurthestShift;
            for (const int old : group.old) {
                if (!appended[old]) continue;
                std::vector<int> nearby;
                std::ranges::copy_if(group.fresh, std::back_inserter(nearby), [&](int fresh) {
                    return same_passage(old, fresh) && same_speaker(old, fresh) &&
                           std::abs(now_[fresh].line - earlier_[old].line) <= shift;
                });
                if (nearby.size() == 1) pair(old, nearby.front());
            }
        }
    }

    std::vector<Wording>& earlier_;
    std::vector<Wording>& now_;
    StringSet groups_;
};

}  // namespace

void match_rewordings(std::vector<Wording>& earlier, std::vector<Wording>& now) {
    RewordingMatcher(earlier, now).run();
}

std::optional<std::string> label_part(std::string_view identifier) {
    constexpr std::size_t kDigits = 8;
    const auto last_part = [&] { return identifier.substr(identifier.rfind('_') + 1); };
    if (last_part().size() < kDigits && last_part().find_first_not_of("0123456789") == std::string_view::npos)
        identifier = identifier.substr(0, identifier.rfind('_'));
    if (last_part().size() != kDigits || last_part().find_first_not_of("0123456789abcdef") != std::string_view::npos)
        return std::nullopt;
    return std::string(identifier.substr(0, identifier.size() - kDigits));
}

}  // namespace emaki
