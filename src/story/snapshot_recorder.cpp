#include "story/snapshot_recorder.h"

#include <algorithm>

namespace emaki {
namespace {

/// Those that surely wait ask for their snapshots themselves.
bool may_wait(const Statement& statement) {
    if (const auto* python = statement.as<PythonStatement>()) return python->code.text.find('(') != std::string::npos;
    if (const auto* show = statement.as<ShowStatement>()) return show->with || show->verb == ShowStatement::Verb::scene;
    if (statement.is<IfStatement>()) return statement.source.find('(') != std::string_view::npos;
    return statement.is<WithStatement>() || statement.is<WindowStatement>();
}

}  // namespace

void SnapshotRecorder::follow(std::shared_ptr<const Program> program) {
    program_ = std::move(program);
    marks_.clear();
}

std::uint8_t& SnapshotRecorder::marks_of(const Statement& statement) {
    // A game may add scripts as it runs.
    marks_.resize(std::max<std::size_t>({marks_.size(), program_->statements().size(), statement.index + 1UL}));
    return marks_[statement.index];
}

std::shared_ptr<StoreRecorder> SnapshotRecorder::make_recorder() const {
    return std::make_shared<StoreRecorder>(services_.hooks.tracking);
}

void SnapshotRecorder::end_init() {
    if (!recorder_) recorder_ = make_recorder();
}

std::shared_ptr<StoreView> SnapshotRecorder::view_of(const Snapshot& snapshot) {
    recorder();
    return std::make_shared<StoreView>(recorder_, snapshot.store);
}

StoreRecorder& SnapshotRecorder::recorder() {
    if (!recorder_) throw GameError("there is no game to save or restore during init");
    return *recorder_;
}

// A snapshot before every call of a function would slow logic down. Without one, a statement that does wait is found
// again by running on from the snapshot before it.
bool SnapshotRecorder::reach_unusual(const Statement& statement) {
    std::uint8_t& marks = marks_of(statement);
    if (marks == 0) {
        marks = kReached | (may_wait(statement) ? kMayWait : 0);
        if (const auto* label = statement.as<LabelStatement>()) new_labels_.push_back(label->name);
    }
    if ((marks & kMayWait) == 0 || !recorder_) return false;
    if ((marks & kHasWaited) != 0 || !spare_work_) return true;
    constexpr std::size_t kWorkOfAnySnapshot = 2000;
    const std::size_t work = recorder_->size() + kWorkOfAnySnapshot;
    if (work > *spare_work_) return false;
    *spare_work_ -= work;
    return true;
}

void SnapshotRecorder::note_wait(const Statement& statement) {
    std::uint8_t& marks = marks_of(statement);
    if ((marks & kMayWait) != 0) marks |= kHasWaited;
    force_next_snapshot();
}

void SnapshotRecorder::record(const Statement* position, const CallStack& calls) {
    constexpr std::size_t kSpareWork = 24'000;
    if (!spare_work_) spare_work_ = kSpareWork;
    services_.hooks.snapshots.before_snapshot();
    latest_ = present(position, calls);
}

SnapshotPtr SnapshotRecorder::present(const Statement* position, const CallStack& calls) {
    Snapshot snapshot{program_, position, calls, nullptr, services_.interaction_loop.scene(), services_.audio.state()};
    snapshot.scene.remove_unsaved();
    snapshot.scene.remove_transient();
    return with_present_variables(std::move(snapshot));
}

std::vector<Object> SnapshotRecorder::roots_of(const Snapshot& snapshot) const {
    std::vector<Object> roots = services_.hooks.snapshots.changing_stores();
    for (const CallStack::Frame& frame : snapshot.calls.frames()) {
        for (const auto& entry : frame.shadowed) {
            if (entry.second) roots.push_back(entry.second);
        }
    }
    for (const Layer& layer : snapshot.scene.layers()) {
        for (const ShownPtr& thing : layer.things) {
            if (thing->screen) roots.push_back(thing->screen->info);
        }
    }
    return roots;
}

SnapshotPtr SnapshotRecorder::with_present_variables(Snapshot snapshot) {
    snapshot.store = recorder().take(roots_of(snapshot));
    return keep(std::move(snapshot));
}

SnapshotPtr SnapshotRecorder::keep(Snapshot snapshot) {
    if (kept_.size() == kept_.capacity()) {
        std::erase_if(kept_, [](const auto& each) { return each.expired(); });
        kept_.reserve(2 * kept_.size());
    }
    auto kept = std::make_shared<Snapshot>(std::move(snapshot));
    kept_.push_back(kept);
    return kept;
}

std::vector<std::shared_ptr<Snapshot>> SnapshotRecorder::snapshots() {
    std::vector<std::shared_ptr<Snapshot>> alive;
    for (const auto& each : kept_) {
        if (auto snapshot = each.lock()) alive.push_back(std::move(snapshot));
    }
    return alive;
}

void SnapshotRecorder::rewrite_variables(const std::function<void(StoreRecorder&)>& revise) {
    // In the old recorder, each new image would hang from its old one, and keep that alive.
    std::shared_ptr<StoreRecorder> fresh = make_recorder();
    const std::vector<std::shared_ptr<Snapshot>> all = snapshots();
    std::vector<StoreImage> images;
    for (const auto& snapshot : all) {
        recorder().restore(snapshot->store);
        revise(recorder());
        images.push_back(fresh->take(roots_of(*snapshot)));
    }
    for (std::size_t at = 0; at < all.size(); ++at) all[at]->store = std::move(images[at]);
    recorder_ = std::move(fresh);
}

}  // namespace emaki
