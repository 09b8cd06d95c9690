#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/color.h"
#include "language_server/lexical.h"
#include "language_server/passage_builder.h"
#include "language_server/requests.h"
#include "text/markup.h"

namespace emaki::lsp {

Json document_color(const Request& request) {
    const SourceFile& source = request.document.source();
    Json colors = Json::array();
    const auto add = [&](std::string_view text) {
        const std::optional<Color> color = parse_color(text);
        if (!color) return;
        const Place place = source.place_of(text.data());
        colors.push_back(
            {{"range", request.document.range({place.line - 1, place.column - 1, static_cast<int>(text.size())})},
             {"color",
              {{"red", color->r / 255.0},
               {"green", color->g / 255.0},
               {"blue", color->b / 255.0},
               {"alpha", color->a / 255.0}}}});
    };
    each_lexeme(source.text(), [&](Lexeme lexeme, std::string_view piece) {
        if (lexeme != Lexeme::string) return;
        const std::string_view body = first_string_body(piece);
        if (body.starts_with('#')) add(body);
        each_markup(body, [&](std::string_view markup) {
            const TextTag tag = split_text_tag(markup.substr(1, markup.size() - 2));
            if (markup[0] == '{' && tag.argument && (tag.name == "color" || tag.name == "outlinecolor"))
                add(*tag.argument);
        });
    });
    return colors;
}

Json color_presentation(const Request& request) {
    const auto byte = [&](const char* channel) {
        return std::lround(std::clamp(request.params.at("color").at(channel).get<double>(), 0.0, 1.0) * 255);
    };
    std::string text = fmt::format("#{:02x}{:02x}{:02x}", byte("red"), byte("green"), byte("blue"));
    if (byte("alpha") < 255) text += fmt::format("{:02x}", byte("alpha"));
    return Json::array({{{"label", text}, {"textEdit", {{"range", request.params.at("range")}, {"newText", text}}}}});
}

}  // namespace emaki::lsp
