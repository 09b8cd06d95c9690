#pragma once

#include "embed/store_view.h"
#include "story/services.h"
#include "story/snapshot.h"

namespace emaki {

/// Takes snapshots as the story is played, and notes which statements it has reached.
class SnapshotRecorder {
public:
    explicit SnapshotRecorder(const StoryServices& services) : services_(services) {}

    /// Says which scripts the statements belong to from now on.
    void follow(std::shared_ptr<const Program> program);

    /// Call it before each statement. Returns whether the statement may wait, and is worth a snapshot.
    bool reach(const Statement& statement) {
        const auto index = static_cast<std::size_t>(statement.index);
        return (index >= marks_.size() || marks_[index] != kReached) && reach_unusual(statement);
    }
    /// The statement is waiting for the player, so the next that may wait needs a snapshot of its own.
    void note_wait(const Statement& statement);
    /// The next statement that may wait gets a snapshot, whatever it costs.
    void force_next_snapshot() { spare_work_.reset(); }
    /// The labels first reached since the last call.
    std::vector<std::string> take_new_labels() { return std::exchange(new_labels_, {}); }

    /// Makes the present state the latest snapshot.
    void record(const Statement* position, const CallStack& calls);
    /// Null before the game's first.
    [[nodiscard]] const SnapshotPtr& latest() const { return latest_; }
    void set_latest(SnapshotPtr snapshot) { latest_ = std::move(snapshot); }
    /// Every snapshot that has variables is to be made by this.
    SnapshotPtr keep(Snapshot snapshot);

    /// `snapshot` with the variables as they are now.
    SnapshotPtr with_present_variables(Snapshot snapshot);
    /// The present state, which does not become the latest snapshot.
    SnapshotPtr present(const Statement* position, const CallStack& calls);
    /// Throws GameError during init.
    StoreRecorder& recorder();
    std::shared_ptr<StoreView> view_of(const Snapshot& snapshot);
    void end_init();

    /// Every snapshot that is still held anywhere, oldest first, for an edit to bring up to date.
    std::vector<std::shared_ptr<Snapshot>> snapshots();
    /// Records the variables of each of them anew, as `revise` leaves them. Those of the newest stay in place.
    void rewrite_variables(const std::function<void(StoreRecorder&)>& revise);

private:
    enum Mark : std::uint8_t { kReached = 1, kMayWait = 2, kHasWaited = 4 };

    [[nodiscard]] std::shared_ptr<StoreRecorder> make_recorder() const;
    bool reach_unusual(const Statement& statement);
    std::uint8_t& marks_of(const Statement& statement);
    [[nodiscard]] std::vector<Object> roots_of(const Snapshot& snapshot) const;

    StoryServices services_;
    std::shared_ptr<const Program> program_;
    std::vector<std::uint8_t> marks_;
    std::vector<std::string> new_labels_;
    std::shared_ptr<StoreRecorder> recorder_;
    SnapshotPtr latest_;
    std::vector<std::weak_ptr<Snapshot>> kept_;
    /// What may still be spent, before the next wait, on statements that have never waited.
    std::optional<std::size_t> spare_work_;
};

}  // namespace emaki
