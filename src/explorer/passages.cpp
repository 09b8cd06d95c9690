#include "explorer/passages.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <map>

#include "platform/child_process.h"
#include "platform/scratch_folder.h"
#include "platform/utf8_path.h"

namespace emaki::explore {
namespace {

/// Past these, a graph is no use to a reader, and Graphviz takes minutes.
constexpr std::size_t kMostDetailedPassages = 400;
constexpr std::size_t kMostLabelPassages = 500;

bool begins_label(const Statement& statement) {
    const auto* label = statement.as<LabelStatement>();
    return label != nullptr && label->origin != LabelStatement::Origin::call_from &&
           label->origin != LabelStatement::Origin::custom;
}

/// Cuts the story up in the order written.
class PassageSplitter {
public:
    explicit PassageSplitter(const Exploration& exploration) : exploration_(exploration), map_(*exploration.map) {}

    /// At labels, scenes, choices, and the conditions that matter to the route.
    void cut_finely() {
        bool has_content = false;
        for (const Statement* statement : map_.statements()) {
            const auto* show = statement->as<ShowStatement>();
            if (begins_label(*statement) || begins_file(*statement)) {
                open(Passage::Kind::label, label_of(*statement), *statement);
            } else if (const auto cut = cuts_.find(statement); cut != cuts_.end()) {
                open(cut->second.first, cut->second.second, *statement);
            } else if (show != nullptr && show->verb == ShowStatement::Verb::scene && has_content) {
                open(Passage::Kind::scene, std::string(statement->source), *statement);
            }
            has_content = (has_content && graph.passages.back().first != statement) || statement->is<SayStatement>() ||
                          is_pictured_scene(*statement);
            add(*statement);
            plan_cuts(*statement);
        }
    }

    void cut_at_labels() {
        graph = {.shows_choices = false};
        const auto labels =
            std::ranges::count_if(map_.statements(), [](const Statement* one) { return begins_label(*one); });
        const std::size_t run = labels / kMostLabelPassages + 1;
        std::size_t count = 0;
        for (const Statement* statement : map_.statements()) {
            if (graph.passages.empty() ||
                (begins_label(*statement) ? count++ % run == 0 && count > 1 : run == 1 && begins_file(*statement)))
                open(Passage::Kind::label, label_of(*statement) + (run > 1 ? " …" : ""), *statement);
            add(*statement);
        }
    }

    void link() {
        std::map<std::pair<int, int>, bool> links;
        const auto join = [&](const Statement* from, const Statement* to) {
            if (!owners_.contains(from) || !owners_.contains(to) || owners_[from] == owners_[to]) return;
            links[{owners_[from], owners_[to]}] |= map_.is_reached(*from) && map_.is_reached(*to);
        };
        for (const Statement* statement : map_.statements()) {
            for (const Statement* next : successors_of(*statement)) {
                // What is no part of the story, such as a `define`, is passed through.
                while (next != nullptr && !map_.contains(*next)) next = next->next;
                join(statement, next);
            }
        }
        for (const auto& [from, to] : exploration_.leaps) join(from, to);
        for (const auto& [ends, played] : links) graph.links.push_back({ends.first, ends.second, played});
    }

    void mark() {
        for (const Ending& ending : exploration_.endings)
            graph.passages[owners_.at(ending.last)].endings.push_back(&ending);
        std::map<std::pair<std::string_view, int>, int> by_line;
        for (const Statement* statement : map_.statements())
            by_line[{statement->place.file->name(), statement->place.line}] = owners_.at(statement);
        for (const Fault& fault : exploration_.faults) {
            const auto found = by_line.find({fault.finding.where().file, fault.finding.where().line});
            if (found != by_line.end() && fault.finding.severity == Severity::error)
                ++graph.passages[found->second].errors;
        }
    }

    PassageGraph graph;

private:
    [[nodiscard]] bool begins_file(const Statement& statement) const {
        return graph.passages.empty() || graph.passages.back().first->place.file != statement.place.file;
    }

    [[nodiscard]] bool is_pictured_scene(const Statement& statement) const {
        return statement.is<ShowStatement>() && exploration_.thumbnails.contains(&statement);
    }

    void open(Passage::Kind kind, std::string title, const Statement& first) {
        graph.passages.push_back({kind, std::move(title), &first});
    }

    void add(const Statement& statement) {
        Passage& passage = graph.passages.back();
        owners_[&statement] = static_cast<int>(graph.passages.size()) - 1;
        ++passage.statements;
        passage.reached += map_.is_reached(statement) ? 1 : 0;
        const auto thumbnail = exploration_.thumbnails.find(&statement);
        if (thumbnail == exploration_.thumbnails.end()) return;
        // A scene's own picture says more than that of the label before it.
        if (passage.thumbnail == nullptr || (graph.shows_choices && is_pictured_scene(statement)))
            passage.thumbnail = &thumbnail->second;
    }

    /// An `if` that only varies a few lines, all of which were reached, stays inside its passage.
    [[nodiscard]] bool matters(const Statement& statement) const {
        const auto* choice = statement.as<IfStatement>();
        if (choice == nullptr) return statement.is<MenuStatement>();
        return std::ranges::any_of(choice->branches, [&](const IfStatement::Branch& branch) {
            return std::ranges::any_of(branch.block, [&](const Statement& inner) {
                return !map_.is_reached(inner) || inner.is<JumpStatement>() || inner.is<ReturnStatement>() ||
                       inner.is<CallStatement>() || is_pictured_scene(inner) || begins_label(inner) || matters(inner);
            });
        });
    }

    void plan_cuts(const Statement& statement) {
        if (!matters(statement)) return;
        const auto kind = statement.is<MenuStatement>() ? Passage::Kind::choice : Passage::Kind::condition;
        for (const Branch& branch : branches_of(statement)) {
            if (branch.entry != statement.next) cuts_[branch.entry] = {kind, branch.caption};
        }
        if (statement.next != nullptr && statement.next->index > statement.index)
            cuts_.try_emplace(statement.next, Passage::Kind::sequel, label_of(*statement.next) + ", continued");
    }

    const Exploration& exploration_;
    const StoryMap& map_;
    std::unordered_map<const Statement*, int> owners_;
    std::unordered_map<const Statement*, std::pair<Passage::Kind, std::string>> cuts_;
};

constexpr float kPixelsInAnInch = 72;

/// Reads Graphviz's `plain` format, whose y axis points up.
GraphLayout read_layout(std::istream& plain, const PassageGraph& graph) {
    GraphLayout layout{.centres = std::vector<Vec2>(graph.passages.size())};
    const auto read_point = [&] {
        Vec2 point;
        plain >> point.x >> point.y;
        return Vec2{point.x * kPixelsInAnInch, layout.size.y - point.y * kPixelsInAnInch};
    };
    std::map<std::pair<int, int>, std::vector<Vec2>> curves;
    for (std::string word, rest; plain >> word; std::getline(plain, rest)) {
        int first = 0;
        int second = 0;
        int count = 0;
        if (word == "graph") {
            plain >> word >> layout.size.x >> layout.size.y;
            layout.size = layout.size * kPixelsInAnInch;
        } else if (word == "node" && plain >> first) {
            layout.centres.at(first) = read_point();
        } else if (word == "edge" && plain >> first >> second >> count) {
            std::generate_n(std::back_inserter(curves[{first, second}]), count, read_point);
        }
    }
    for (const PassageGraph::Link& link : graph.links) layout.curves.push_back(curves[{link.from, link.to}]);
    return layout;
}

}  // namespace

PassageGraph passages_of(const Exploration& exploration) {
    PassageSplitter splitter(exploration);
    splitter.cut_finely();
    if (splitter.graph.passages.size() > kMostDetailedPassages) splitter.cut_at_labels();
    splitter.link();
    splitter.mark();
    return std::move(splitter.graph);
}

GraphLayout lay_out_graph(const PassageGraph& graph, std::span<const Vec2> sizes) {
    const ScratchFolder folder;
    const std::filesystem::path input = folder.path() / "story.dot";
    const std::filesystem::path output = folder.path() / "story.plain";
    std::ofstream dot(input);
    // The limits bound the search for a tidy order.
    dot << "digraph { nodesep=0.3; ranksep=0.45; nslimit=4; nslimit1=4; mclimit=0.5;\n"
           "node [shape=box, fixedsize=true, label=\"\"]; edge [arrowhead=none];\n";
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        dot << fmt::format("{} [width={}, height={}];\n", index, sizes[index].x / kPixelsInAnInch,
                           sizes[index].y / kPixelsInAnInch);
    }
    for (const PassageGraph::Link& link : graph.links) dot << fmt::format("{} -> {};\n", link.from, link.to);
    dot << "}\n";
    dot.close();
    if (run_program({"dot", "-Tplain", "-o", to_utf8(output), to_utf8(input)}) != 0)
        throw std::runtime_error("'dot' has failed");
    std::ifstream plain(output);
    return read_layout(plain, graph);
}

}  // namespace emaki::explore
