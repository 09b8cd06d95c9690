#pragma once

#include <map>

#include "explorer/exploration.h"
#include "explorer/state_graph.h"

namespace emaki::explore {

/// The faults and endings that have been met, each with the ways by which it was come to.
class ResultTable {
public:
    /// A fault or an ending.
    struct Entry {
        std::optional<Diagnostic> finding;
        Ending ending;
        Caveats caveats;
        std::vector<Arrival> arrivals;
        std::vector<Turn> turns;  ///< The shortest way, after `choose_ways`.
        Route route;              ///< In place of those two, for one that an assistant has found.
    };

    explicit ResultTable(const StateGraph& graph) : graph_(graph) {}

    /// What tells one entry from another.
    static std::string key_of(const Diagnostic& finding);

    // Both return whether it is new.
    bool add(Diagnostic finding, const Arrival& arrival, Caveats caveats);
    bool add(Ending ending, const Arrival& arrival, Caveats caveats);

    void choose_ways();
    /// For what an assistant has found. After `choose_ways`.
    void add(Fault fault);
    void add(Ending ending);
    /// Without `dice`, routes leave their seeds out.
    void write_to(Exploration& exploration, bool dice) const;

    std::map<std::string, Entry> entries;

private:
    /// Of two with one key, the one that can be trusted more stays.
    bool add_entry(Entry found);
    void note_arrival(Entry& entry, const Arrival& arrival) const;

    const StateGraph& graph_;
};

}  // namespace emaki::explore
