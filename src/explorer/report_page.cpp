#include "explorer/report_page.h"

#include <fmt/core.h>

#include <algorithm>

#include "explorer/passages.h"

namespace emaki::explore {
namespace {

// These agree with resources/report.css.
constexpr float kBoxWidth = 176;
constexpr float kBoxTextHeight = 44;
constexpr float kBoxPictureHeight = 99;
constexpr float kBoxMarkHeight = 20;

std::string escaped(std::string_view text) {
    std::string safe;
    for (const char byte : text) {
        const bool is_markup = std::string_view("<>&\"'").find(byte) != std::string_view::npos;
        safe += is_markup ? fmt::format("&#{};", static_cast<int>(byte)) : std::string(1, byte);
    }
    return safe;
}

std::string image_tag(const std::string& jpeg) {
    const Object bytes = Object::bytes(jpeg);
    return fmt::format(R"(<img alt="" src="data:image/jpeg;base64,{}">)",
                       Object::import("base64").attr("b64encode")({bytes}).attr("decode")({}).text());
}

std::string place_text(const Statement& statement) {
    return escaped(fmt::format("{}:{}", statement.place.file->name(), statement.place.line));
}

std::string route_html(const Route& route) {
    return route.empty() ? "" : fmt::format(R"(<p class="route">{}</p>)", escaped(describe_route(route)));
}

Vec2 size_of(const Passage& passage) {
    const int marks = (passage.endings.empty() ? 0 : 1) + (passage.errors > 0 ? 1 : 0);
    return {kBoxWidth,
            kBoxTextHeight + (passage.thumbnail != nullptr ? kBoxPictureHeight : 0) + marks * kBoxMarkHeight};
}

std::string box_html(const Passage& passage, Vec2 centre) {
    constexpr const char* kClasses[] = {"label", "scene", "choice", "condition", "sequel"};
    const Vec2 size = size_of(passage);
    const bool whole = passage.reached == passage.statements;
    const std::string coverage = passage.reached == 0 ? "not reached"
                                 : whole              ? fmt::format("line {}", passage.first->place.line)
                                         : fmt::format("{} of {} reached", passage.reached, passage.statements);
    std::string marks;
    for (const Ending* ending : passage.endings) marks += (marks.empty() ? "Ending: " : ", ") + escaped(ending->label);
    if (!marks.empty()) marks = fmt::format(R"(<div class="mark ending" title="{0}">{0}</div>)", marks);
    if (passage.errors > 0) {
        marks += fmt::format(R"(<a class="mark error" href="#findings">{} error{}</a>)", passage.errors,
                             passage.errors == 1 ? "" : "s");
    }
    return fmt::format(
        R"(<div class="box {} {}" style="left:{:.0f}px;top:{:.0f}px;height:{:.0f}px" title="{}&#10;{}">{}<b>{}</b><small>{}</small>{}</div>)"
        "\n",
        kClasses[static_cast<int>(passage.kind)],
        passage.reached == 0 ? "unreached"
        : whole              ? "whole"
                             : "partly",
        centre.x - size.x / 2, centre.y - size.y / 2, size.y, escaped(passage.title), place_text(*passage.first),
        passage.thumbnail != nullptr ? image_tag(*passage.thumbnail) : "", escaped(passage.title), coverage, marks);
}

std::string graph_html(const PassageGraph& graph) {
    std::vector<Vec2> sizes;
    std::ranges::transform(graph.passages, std::back_inserter(sizes), size_of);
    GraphLayout layout;
    try {
        layout = lay_out_graph(graph, sizes);
    } catch (const std::runtime_error& error) {
        const std::string notice = fmt::format("The report has no graph, which needs Graphviz: {}", error.what());
        fmt::print(stderr, "{}\n", notice);
        return fmt::format("<p>{}</p>\n", escaped(notice));
    }
    std::string html = fmt::format(
        R"(<p class="key"><span class="whole">reached</span><span class="partly">partly reached</span>)"
        R"(<span class="unreached">not reached</span>{2}</p><div class="graph"><div style="width:{0:.0f}px;height:{1:.0f}px">)"
        R"(<svg width="{0:.0f}" height="{1:.0f}"><marker id="tip" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" )"
        R"(markerHeight="6" orient="auto"><path d="M0 0L8 4L0 8z"/></marker>)",
        layout.size.x, layout.size.y, graph.shows_choices ? "" : "The story is large, so only its labels are drawn.");
    for (std::size_t link = 0; link < graph.links.size(); ++link) {
        std::string path;
        for (std::size_t point = 0; point < layout.curves[link].size(); ++point) {
            const Vec2 at = layout.curves[link][point];
            path += fmt::format("{}{:.1f} {:.1f}", point == 0 ? "M" : point == 1 ? "C" : " ", at.x, at.y);
        }
        html += fmt::format("<path class=\"{}\" d=\"{}\"/>\n", graph.links[link].played ? "link" : "link idle", path);
    }
    html += "</svg>\n";
    for (std::size_t index = 0; index < graph.passages.size(); ++index)
        html += box_html(graph.passages[index], layout.centres[index]);
    return html + "</div></div>\n";
}

/// Those that the graph has no room for.
std::string scenes_html(const Exploration& exploration, const PassageGraph& graph, bool has_graph) {
    std::string html;
    for (const Statement* statement : exploration.map->statements()) {
        const auto thumbnail = exploration.thumbnails.find(statement);
        if (thumbnail == exploration.thumbnails.end() || statement->as<ShowStatement>() == nullptr) continue;
        if (has_graph && std::ranges::count(graph.passages, &thumbnail->second, &Passage::thumbnail) > 0) continue;
        html += fmt::format("<figure>{}<figcaption>{}<small>{}</small></figcaption></figure>\n",
                            image_tag(thumbnail->second), escaped(statement->source), place_text(*statement));
    }
    return html.empty() ? html : fmt::format("<h2>More scenes</h2><div class=\"scenes\">\n{}</div>\n", html);
}

std::string findings_html(const Exploration& exploration) {
    constexpr const char* kClasses[] = {"error", "warning", "note"};
    std::string html;
    for (const Fault& fault : exploration.faults) {
        html +=
            fmt::format("<li class=\"{}\"><pre>{}</pre>{}</li>\n", kClasses[static_cast<int>(fault.finding.severity)],
                        escaped(finding_text(fault.finding)), route_html(fault.route));
    }
    return html.empty() ? html : fmt::format("<h2 id=\"findings\">Findings</h2><ul>\n{}</ul>\n", html);
}

std::string endings_html(const Exploration& exploration) {
    std::string html;
    for (const Ending& ending : exploration.endings) {
        html += fmt::format("<li class=\"ending\"><b>{}</b> <small>{}</small>{}</li>\n", escaped(ending.label),
                            place_text(*ending.last), route_html(ending.route));
    }
    return html.empty() ? html : fmt::format("<h2>Endings</h2><ul>\n{}</ul>\n", html);
}

std::string gaps_html(const StoryMap& map) {
    std::string html;
    for (const Gap& gap : gaps_in(map)) {
        html += fmt::format("<tr><td>{}–{}<td>{}<td>{}<td><code>{}</code><td>{}\n", place_text(*gap.first),
                            gap.last_line, escaped(label_of(*gap.first)), gap.statements, escaped(gap.first->source),
                            gap.reachable ? "" : "nothing leads here");
    }
    if (html.empty()) return html;
    return fmt::format("<h2>Not reached</h2><table><tr><th>Lines<th>Label<th>Statements<th>The first<th>\n{}</table>\n",
                       html);
}

}  // namespace

std::string report_page(const Exploration& exploration, std::string_view title, std::string_view style_sheet) {
    std::string html = fmt::format(R"(<!DOCTYPE html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>The routes of {0}</title><style>
{1}</style>
<h1>The routes of {0}</h1><p class="summary">{2}</p>
)",
                                   escaped(title), style_sheet, escaped(summary_of(exploration)));
    html += endings_html(exploration) + findings_html(exploration);
    if (exploration.map == nullptr || exploration.map->statements().empty()) return html;
    const PassageGraph graph = passages_of(exploration);
    const std::string picture = graph_html(graph);
    const bool has_graph = picture.find("<svg") != std::string::npos;
    return html + "<h2>The story</h2>" + picture + scenes_html(exploration, graph, has_graph) +
           gaps_html(*exploration.map);
}

}  // namespace emaki::explore
