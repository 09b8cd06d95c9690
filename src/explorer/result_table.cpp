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

std::string ResultTable::key_of(const Ending& ending) { return fmt::format("{} {}", ending.last->index, ending.label); }

bool ResultTable::add(Diagnostic finding, const Arrival& arrival, Caveats caveats) {
    const auto [place, is_new] = entries.try_emplace(key_of(finding));
    Entry& entry = place->second;
    const bool is_better =
        is_new || caveats.rank() < entry.caveats.rank() ||
        (caveats.rank() == entry.caveats.rank() && graph_.depth_of(arrival) < graph_.depth_of(entry.arrivals.front()));
    if (is_better) entry.finding = std::move(finding);
    note_arrival(entry, arrival, caveats);
    return is_new;
}

bool ResultTable::add(Ending ending, const Arrival& arrival, Caveats caveats) {
    const auto [place, is_new] = entries.try_emplace(key_of(ending));
    if (is_new) place->second.ending = std::move(ending);
    note_arrival(place->second, arrival, caveats);
    return is_new;
}

/// A state's depth may yet fall, so more than the nearest are kept.
void ResultTable::note_arrival(Entry& entry, const Arrival& arrival, Caveats caveats) const {
    constexpr std::size_t kMostArrivals = 64;
    std::vector<Arrival>& arrivals = entry.arrivals;
    if (arrivals.empty() || caveats.rank() < entry.caveats.rank()) {
        arrivals.clear();
        entry.caveats = caveats;
    }
    if (caveats.rank() != entry.caveats.rank() || std::ranges::count(arrivals, arrival.state, &Arrival::state) > 0)
        return;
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
        Route route;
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
    sort(exploration);
}

void ResultTable::sort(Exploration& exploration) {
    std::ranges::stable_sort(exploration.faults, {}, [](const Fault& fault) {
        return std::tie(fault.finding.where().file, fault.finding.where().line);
    });
    std::ranges::stable_sort(exploration.endings, {}, [](const Ending& ending) { return ending.last->index; });
}

}  // namespace emaki::explore
