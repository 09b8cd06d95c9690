#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "base/errors.h"
#include "base/log.h"
#include "files/game_files.h"
#include "support/temp_folder.h"
#include "text/font_library.h"
#include "text/typesetter.h"

namespace emaki {

/// An empty game whose text is DejaVu Sans at 20. A test that expects warnings takes them out of `warnings`.
class TextFixture : public testing::Test {
protected:
    void TearDown() override { EXPECT_THAT(warnings, testing::IsEmpty()); }

    TextLayout lay(std::string_view markup, float max_width = 5000) {
        options.max_width = max_width;
        return typesetter.layout(markup, style, options);
    }

    /// The message of the GameError that `markup` raises.
    std::string problem_with(std::string_view markup) {
        try {
            lay(markup);
        } catch (const GameError& error) {
            return error.what();
        }
        return "no problem";
    }

    /// The index of the first drawn character of each line.
    static std::vector<int> line_starts(const TextLayout& layout) {
        std::vector<int> starts;
        float baseline = -1;
        for (const PlacedGlyph& glyph : layout.glyphs) {
            if (glyph.pen.y > baseline) starts.push_back(glyph.index);
            baseline = glyph.pen.y;
        }
        return starts;
    }

    static PlacedGlyph glyph_at(const TextLayout& layout, int index) {
        for (const PlacedGlyph& glyph : layout.glyphs) {
            if (glyph.index == index) return glyph;
        }
        ADD_FAILURE() << "no glyph for character " << index;
        return {};
    }

    TempFolder folder;
    GameFiles files{folder.path()};
    std::vector<std::string> warnings;
    Log log{[this](const Diagnostic& warning) { warnings.push_back(warning.text()); }};
    FontLibrary fonts{files, log};
    Typesetter typesetter{fonts};
    TextStyle style{.size = 20};
    TextOptions options;
};

inline std::ostream& operator<<(std::ostream& out, Vec2 value) { return out << value.x << ", " << value.y; }

}  // namespace emaki
