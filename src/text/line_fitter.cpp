#include "text/line_fitter.h"

#include <algorithm>
#include <limits>

#include "text/text_boundaries.h"

namespace emaki {
namespace {

/// Evening out lines takes time that can grow as the square of this.
constexpr std::size_t kMaxEvenBreaks = 4000;
/// In square units, as the cost of a line's slack is.
constexpr double kCostOfALine = 100000;

}  // namespace

float measure_line(const StyledText& text, LetterRange letters) {
    float width = 0;
    float overhang = 0;
    for (int letter = letters.begin; letter < letters.end; ++letter) {
        if (text.is_ruby(letter)) continue;
        width += text.letters[letter].advance;
        overhang = text.letters[letter].overhang;
    }
    return width + overhang;
}

LetterRange without_trailing_blanks(const StyledText& text, LetterRange letters) {
    while (letters.end > letters.begin && text.is_blank(letters.end - 1)) --letters.end;
    return letters;
}

LineFitter::Break LineFitter::break_at(const StyledText& text, int letter) const {
    const int end = without_trailing_blanks(text, {paragraph_.begin, letter}).end;
    const float overhang = end > paragraph_.begin && !text.is_ruby(end - 1) ? text.letters[end - 1].overhang : 0;
    return {letter, x_[end - paragraph_.begin] + overhang, x_[letter - paragraph_.begin]};
}

float LineFitter::room_after(const Break& start) const {
    return start.letter == paragraph_.begin ? room_.first : room_.rest;
}

float LineFitter::slack(const Break& start, const Break& end) const {
    return room_after(start) - (end.end_x - start.start_x);
}

/// Adds breaks where the word from the last break to `end` fills a line.
void LineFitter::split_word(const StyledText& text, int end) {
    const int last = without_trailing_blanks(text, {breaks_.back().letter, end}).end;
    std::optional<Break> fitting;
    for (int letter = breaks_.back().letter + 1; letter <= last; ++letter) {
        if (letter < last && (text.letters[letter].continues || text.is_ruby(letter) || text.is_blank(letter)))
            continue;
        const Break here = break_at(text, letter);
        if (fitting && slack(breaks_.back(), here) < 0) breaks_.push_back(*fitting);
        fitting = here;
    }
}

void LineFitter::find_breaks(const StyledText& text, const TextStyle& style) {
    x_.assign(1, 0);
    for (int letter = paragraph_.begin; letter < paragraph_.end; ++letter) {
        x_.push_back(x_.back() + (text.is_ruby(letter) ? 0 : text.letters[letter].advance));
    }
    // Text in a box with no room for one letter is meant to stick out of it.
    const bool may_split = room_.break_long_words && room_.rest >= style.size;
    breaks_.assign(1, {paragraph_.begin});
    const auto add = [&](int letter) {
        const Break next = break_at(text, letter);
        if (may_split && slack(breaks_.back(), next) < 0) split_word(text, letter);
        breaks_.push_back(next);
    };
    for (const int letter : boundaries_.line_starts(text, paragraph_, style.language)) {
        if (!text.is_blank(letter)) add(letter);
    }
    add(paragraph_.end);
}

void LineFitter::link_greedily() {
    int start = 0;
    for (int end = 1; end < std::ssize(part_); ++end) {
        if (slack(part_[start], part_[end]) < 0) start = end - 1;
        part_[end].previous = start;
    }
}

void LineFitter::link_evenly(bool last_line_counts) {
    for (int end = 1; end < std::ssize(part_); ++end) {
        const bool counts = last_line_counts || end + 1 < std::ssize(part_);
        part_[end].cost = std::numeric_limits<double>::infinity();
        part_[end].previous = end - 1;
        for (int start = end - 1; start >= 0; --start) {
            const double spare = slack(part_[start], part_[end]);
            if (spare < 0 && start < end - 1) {
                start = std::min(start, 1);  // Only the first line, with its own indent, may still fit.
                continue;
            }
            const double cost = part_[start].cost + kCostOfALine + (counts && spare > 0 ? spare * spare : 0);
            if (cost < part_[end].cost) {
                part_[end].cost = cost;
                part_[end].previous = start;
            }
        }
    }
}

/// Goes on from the start of the last line so far up to `end`. The letters before `fixed_end` stay on that line.
void LineFitter::fit_part(const StyledText& text, int fixed_end, int end, LineFitting fitting) {
    part_.assign(1, break_at(text, line_starts_.empty() ? paragraph_.begin : line_starts_.back()));
    const auto first = std::ranges::lower_bound(breaks_, std::max(fixed_end, part_[0].letter + 1), {}, &Break::letter);
    for (auto next = first; next->letter < end; ++next) part_.push_back(*next);
    part_.push_back(break_at(text, end));
    // A word that grows past the edge has to move after all.
    if (slack(part_[0], part_[1]) < 0 && first[-1].letter > part_[0].letter) part_.insert(part_.begin() + 1, first[-1]);
    if (slack(part_[0], part_.back()) >= 0) return;

    if (fitting == LineFitting::kGreedy || part_.size() > kMaxEvenBreaks) {
        link_greedily();
    } else {
        link_evenly(fitting == LineFitting::kSubtitle);
    }
    const auto known = std::ssize(line_starts_);
    for (int at = part_.back().previous; at > 0; at = part_[at].previous) line_starts_.push_back(part_[at].letter);
    std::reverse(line_starts_.begin() + known, line_starts_.end());
}

std::span<const int> LineFitter::wrap(const StyledText& text, LetterRange paragraph, const TextStyle& style,
                                      LineRoom room) {
    line_starts_.clear();
    if (style.layout == LineFitting::kNoBreak || paragraph.begin == paragraph.end ||
        !(measure_line(text, without_trailing_blanks(text, paragraph)) > room.first)) {
        return {};
    }
    paragraph_ = paragraph;
    room_ = room;
    find_breaks(text, style);
    // Each part is fitted as it was when it ended the text, before `extend` added the next.
    int fixed_end = paragraph.begin;
    for (auto seam = std::ranges::upper_bound(text.seams, fixed_end); seam != text.seams.end() && *seam < paragraph.end;
         ++seam) {
        if (*seam > fixed_end) fit_part(text, fixed_end, *seam, style.layout);
        fixed_end = *seam;
    }
    fit_part(text, fixed_end, paragraph.end, style.layout);
    return line_starts_;
}

}  // namespace emaki
