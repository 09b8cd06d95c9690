#include "explorer/result_table.h"

#include <fmt/core.h>

#include <algorithm>

namespace emaki::explore {

/// One line that fails for many values is one fault, and one file that is missing at many lines is one too.
std::string ResultTable::key_of(const Diagnostic& finding) {
    if (finding.code != codes::kException && finding.code != "overflow") return finding.body();
    std::string_view sort;
    if (finding.code == codes::kException) sort = finding.subject.empty() ? finding.message : finding.subject;
    return fmt::format("{}:{} {} {}", finding.where().file, finding.where().line, finding.code, sort);
}

bool ResultTable::add(Diagnostic finding, const Arrival& arrival, Caveats caveats) {
    return add_entry({.finding = std::move(finding), .caveats = caveats, .arrivals = {arrival}});
}

bool ResultTable::add(Ending ending, const Arrival& arrival, Caveats caveats) {
    return add_entry({.ending = std::move(ending), .caveats = caveats, .arrivals = {arrival}});
}

void ResultTable::add(Fault fault) {
    add_entry({.finding = std::move(fault.finding), .caveats = fault.caveats, .route = std::move(fault.route)});
}

void ResultTable::add(Ending ending) {
    add_entry({.ending = {ending.last, std::move(ending.label), std::move(ending.how)},
               .caveats = ending.caveats,
               .route = std::move(ending.route)});
}

bool ResultTable::add_entry(Entry found) {
    const auto [place, is_new] = entries.try_emplace(
        found.finding ? key_of(*found.finding) : fmt::format("{} {}", found.ending.last->index, found.ending.label));
    Entry& entry = place->second;
    if (is_new || found.caveats.rank() < entry.caveats.rank()) {
        entry = std::move(found);
    } else if (found.caveats.rank() == entry.caveats.rank() && !found.arrivals.empty()) {
        const Arrival& arrival = found.arrivals.front();
        if (graph_.depth_of(arrival) < graph_.depth_of(entry.arrivals.front()))
            entry.finding = std::move(found.finding);
        note_arrival(entry, arrival);
    }
    return is_new;
}

/// A state's depth may yet fall, so more than the nearest are kept.
void ResultTable::note_arrival(Entry& entry, const Arrival& arrival) const {
    constexpr std::size_t kMostArrivals = 64;
    std::vector<Arrival>& arrivals = entry.arrivals;
    if (std::ranges::count(arrivals, arrival.state, &Arrival::state) > 0) return;
    const auto depth = [&](const Arrival& each) { return graph_.depth_of(each); };
    arrivals.insert(std::ranges::find_if(arrivals, [&](const Arrival& each) { return depth(each) > depth(arrival); }),
                    arrival);
    if (arrivals.size() > kMostArrivals) arrivals.pop_back();
}

void ResultTable::choose_ways() {
    for (auto& [key, entry] : entries) {
        const auto depth = [&](const Arrival& arrival) { return graph_.depth_of(arrival); };
        for (const Arrival& arrival : graph_.path_to(*std::ranges::min_element(entry.arrivals, {}, depth)))
            entry.turns.push_back(arrival.turn);
    }
}

void ResultTable::write_to(Exploration& exploration, bool dice) const {
    for (const auto& [key, entry] : entries) {
        Route route = entry.route;
        for (const Turn& turn : entry.turns) {
            route.push_back(graph_.step_of(turn));
            if (!dice) route.back().dice.reset();
        }
        if (entry.finding) {
            exploration.faults.push_back({*entry.finding, std::move(route), entry.caveats});
        } else {
            const Ending& ending = entry.ending;
            exploration.endings.push_back({ending.last, ending.label, ending.how, std::move(route), entry.caveats});
        }
    }
    std::ranges::stable_sort(exploration.faults, {}, [](const Fault& fault) {
        return std::tie(fault.finding.where().file, fault.finding.where().line);
    });
    std::ranges::stable_sort(exploration.endings, {}, [](const Ending& ending) { return ending.last->index; });
}

}  // namespace emaki::explore
