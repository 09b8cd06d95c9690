#include "text/markup.h"

#include <cmath>

#include "base/errors.h"
#include "base/log.h"
#include "files/game_files.h"
#include "fuzz/target.h"
#include "support/temp_folder.h"
#include "text/font_library.h"
#include "text/typesetter.h"

namespace emaki {
namespace {

struct EmptyGame {
    TempFolder folder;
    GameFiles files{folder.path()};
    Log log{[](const Diagnostic&) {}};
    FontLibrary fonts{files, log};
    Typesetter typesetter{fonts};
};

/// The length of the markup chooses among the ways to set it.
void check_layout(std::string_view markup) {
    static EmptyGame game;
    TextStyle style{.size = 20};
    style.vertical = markup.size() % 7 == 0;
    style.justify = markup.size() % 5 == 0;
    style.layout = static_cast<decltype(style.layout)>(markup.size() % 4);
    const TextOptions options{.max_width = markup.size() % 3 == 0 ? 15.0F : 150.0F, .carets = true};
    const TextLayout layout = game.typesetter.layout(markup, style, options);
    require_that(std::isfinite(layout.size.x) && std::isfinite(layout.size.y), "a text has a size");
    for (const PlacedGlyph& glyph : layout.glyphs) {
        require_that(std::isfinite(glyph.pen.x) && std::isfinite(glyph.pen.y), "a glyph has a place");
        require_that(glyph.index < std::ssize(layout.carets) && glyph.link < std::ssize(layout.links),
                     "a glyph belongs to a character and a link that exist");
    }
    const TypingTimeline& typing = layout.typing;
    const double seconds = typing.seconds_between(0, typing.length, 30);
    require_that(seconds >= 0 && typing.shown_after(0, 2 * seconds + 1, 30) == typing.length, "typing comes to an end");
}

void check_markup(std::string_view markup) {
    // A word joiner after a bracket is the mark of typed text, and is not shown.
    require_that(markup.find("[\u2060") != std::string_view::npos || plain_text(escape_markup(markup)) == markup,
                 "escaped text shows as it is");
    try {
        const std::string shown = plain_text(markup);
        require_that(shown.size() <= markup.size(), "tags add no text");
        const std::string kept = filter_text_tags(markup, TagFilter::kDeny, {});
        require_that(kept == markup, "a filter that denies nothing keeps everything");
    } catch (const GameError&) {
        require_that(check_text_tags(markup).has_value(), "the check finds what cannot be read");
        return;
    }
    static_cast<void>(check_text_tags(markup, {"mine"}, {"dot"}, true));
    try {
        check_layout(markup);
    } catch (const GameError&) {
        return;
    }
}

}  // namespace
}  // namespace emaki

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    emaki::check_markup(emaki::as_text(data, size));
    return 0;
}
