#pragma once

#include <vector>

#include "text/styled_text.h"

namespace emaki {

class TextBoundaries;

/// The width that a paragraph's lines may take.
struct LineRoom {
    float first = 0;
    float rest = 0;
    bool break_long_words = true;
};

/// The width of `letters` on one line.
float measure_line(const StyledText& text, LetterRange letters);

/// `letters` without the spaces at their end.
LetterRange without_trailing_blanks(const StyledText& text, LetterRange letters);

/// Decides where a paragraph's lines end.
class LineFitter {
public:
    explicit LineFitter(TextBoundaries& boundaries) : boundaries_(boundaries) {}

    /// The first letter of each line but the first. Valid until the next call.
    std::span<const int> wrap(const StyledText& text, LetterRange paragraph, const TextStyle& style, LineRoom room);

private:
    /// A place where one line may end and the next start. Distances are from the paragraph's start.
    struct Break {
        int letter = 0;
        float end_x = 0;    // of the line before
        float start_x = 0;  // of the line after
        double cost = 0;    // of the best lines that lead here
        int previous = 0;   // the break before, on that way
    };

    [[nodiscard]] Break break_at(const StyledText& text, int letter) const;
    [[nodiscard]] float room_after(const Break& start) const;
    [[nodiscard]] float slack(const Break& start, const Break& end) const;
    void find_breaks(const StyledText& text, const TextStyle& style);
    void split_word(const StyledText& text, int end);
    void fit_part(const StyledText& text, int fixed_end, int end, LineFitting fitting);
    void link_greedily();
    void link_evenly(bool last_line_counts);

    TextBoundaries& boundaries_;
    LetterRange paragraph_;
    LineRoom room_;
    std::vector<float> x_;  // by letter of the paragraph
    std::vector<Break> breaks_;
    std::vector<Break> part_;
    std::vector<int> line_starts_;
};

}  // namespace emaki
