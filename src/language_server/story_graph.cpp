// The labels of a story, and the ways between them.
#include <algorithm>
#include <set>

#include "language_server/lexical.h"
#include "language_server/outline.h"
#include "language_server/requests.h"
#include "language_server/whole_program.h"
#include "story/ways_on.h"

namespace emaki::lsp {
namespace {

struct GraphEdge {
    std::string from;
    std::string to;
    std::string kind;
    std::string caption;

    int order = 0;  ///< As the script has them.

    bool operator<(const GraphEdge& other) const {
        return std::tie(from, to, kind, caption) < std::tie(other.from, other.to, other.kind, other.caption);
    }
};

/// The global label that a statement stands under, or "".
std::string node_of(const Statement& statement) {
    const std::string& name = statement.label != nullptr ? statement.label->as<LabelStatement>()->name : "";
    return name.substr(0, name.find('.'));
}

/// Follows the story from a label until it leaves, and keeps the last choice on the way.
void follow(const Statement& label, std::vector<bool>& seen, std::set<GraphEdge>& edges) {
    const std::string from = node_of(label);
    std::vector<std::pair<const Statement*, std::string_view>> pending{{&label, ""}};
    while (!pending.empty()) {
        const auto [at, caption] = pending.back();
        pending.pop_back();
        if (seen[at->index]) continue;
        seen[at->index] = true;
        std::vector<std::string_view> captions;
        if (const auto* menu = at->as<MenuStatement>()) {
            for (const MenuItem& item : menu->items) {
                if (!item.is_caption) captions.push_back(item.text);
            }
        }
        const auto* call = at->as<CallStatement>();
        const std::vector<const Statement*> ways = ways_on(*at);
        for (std::size_t way = 0; way < ways.size(); ++way) {
            const Statement* next = ways[way];
            if (next == nullptr) continue;
            // Past the end of a choice's block, the other choices lead there too.
            const bool leaves_choice =
                next->place.column < at->place.column && at->as<JumpStatement>() == nullptr && next == at->next;
            const std::string_view chosen = way < captions.size()                     ? captions[way]
                                            : leaves_choice && node_of(*next) == from ? ""
                                                                                      : caption;
            if (node_of(*next) == from) {
                pending.emplace_back(next, chosen);
            } else if (next->label != nullptr) {
                const char* kind = at->as<JumpStatement>() != nullptr    ? "jump"
                                   : call != nullptr && next != at->next ? "call"
                                                                         : "next";
                edges.insert({from, node_of(*next), kind, std::string(chosen), at->place.line});
            }
        }
    }
}

}  // namespace

Json story_graph(Project& project) {
    const Program program = whole_program(project, [](const Document& document) { return document.text(); });
    std::set<GraphEdge> edges;
    std::vector<bool> seen(program.statements().size());
    std::map<std::pair<const Document*, int>, std::string> by_last_line;
    Json labels = Json::array();
    for (const Statement* statement : program.statements()) {
        const auto* label = statement->as<LabelStatement>();
        if (label == nullptr || statement->label == nullptr) continue;
        follow(*statement, seen, edges);
        const Found* found = project.main_definition(project.symbols.find(Kind::label, label->name));
        if (label->name != node_of(*statement) || program.find_label(label->name) != statement || found == nullptr)
            continue;
        const int last_line = last_line_of_label(project, *found);
        by_last_line[{found->document, last_line}] = label->name;
        labels.push_back({{"name", label->name},
                          {"location", found->document->location(found->span)},
                          {"lastLine", last_line},
                          {"words", words_between(*found->document, found->span.line, last_line).words}});
    }
    // Python and links name labels too.
    project.each_mention([&](const Mention& mention) {
        if (project.symbols.kind(mention.occurrence->symbol) != Kind::label || mention.occurrence->defines) return;
        const std::vector<const LogicalLine*> around = mention.document->statements_at(mention.span().line);
        const auto owner = by_last_line.lower_bound({mention.document, mention.span().line});
        const Statement* from = owner != by_last_line.end() && owner->first.first == mention.document
                                    ? program.find_label(owner->second)
                                    : nullptr;
        const Statement* to = program.find_label(project.symbols.name(mention.occurrence->symbol));
        if (from == nullptr || to == nullptr || around.empty() || from->place.line > mention.span().line + 1) return;
        const std::string_view text = around.back()->text;
        const bool is_statement =
            (statement_word(text) == "jump" || statement_word(text) == "call") && text.find('"') == text.npos;
        if (is_statement || text.find("_label(") != text.npos || node_of(*to) == owner->second || to->label == nullptr)
            return;
        edges.insert({owner->second, node_of(*to), text.find("call") != text.npos ? "call" : "jump", "",
                      mention.span().line + 1});
    });
    Json ways = Json::array();
    std::vector<GraphEdge> ordered(edges.begin(), edges.end());
    std::ranges::stable_sort(ordered, {}, &GraphEdge::order);
    for (const GraphEdge& edge : ordered) {
        ways.push_back({{"from", edge.from}, {"to", edge.to}, {"kind", edge.kind}});
        if (!edge.caption.empty()) ways.back()["caption"] = edge.caption;
    }
    return {{"labels", std::move(labels)}, {"edges", std::move(ways)}};
}

}  // namespace emaki::lsp
