#include "embed/store_view.h"

namespace emaki {

/// Moves through the tree of images on copies of its own. The recorder must not change while one exists.
class StoreView::Cursor {
public:
    explicit Cursor(StoreRecorder& recorder) : recorder_(recorder) {}

    /// Adds to `applied`, if that is given, one edit for each part that it changes.
    void move_to(const StoreImage& image, std::vector<Edit>* applied) {
        std::vector<const StoreVersion*> path;
        for (const StoreVersion* version = image.get(); version->next; version = version->next.get())
            path.push_back(version);
        std::ranges::reverse(path);
        std::size_t shared = 0;
        while (shared < std::min(path.size(), walked_.size()) && walked_[shared].version == path[shared]) ++shared;
        std::vector<Edit*> edits;
        std::vector<Step> undone;
        for (; walked_.size() > shared; walked_.pop_back()) undone.push_back(std::move(walked_.back()));
        for (const StoreVersion* version : std::span(path).subspan(shared))
            walked_.push_back({version, version->edits});
        for (const std::span<Step> steps : {std::span(undone), std::span(walked_).subspan(shared)}) {
            for (Step& step : steps) {
                for (Edit& edit : step.way_back) edits.push_back(&edit);
            }
        }
        apply(edits, applied);
    }

    StoreRecorder::Rows rows;

private:
    struct Step {
        const StoreVersion* version;
        std::vector<Edit> way_back;
    };

    std::vector<Object>& row_for(const Part& part) {
        const auto [row, is_new] = rows.try_emplace(part.key());
        if (is_new) row->second = recorder_.parts_[recorder_.follow(part)].items;
        return row->second;
    }

    void apply(std::span<Edit* const> edits, std::vector<Edit>* applied) {
        std::unordered_map<std::uintptr_t, int> counts;
        for (const Edit* edit : applied != nullptr ? edits : std::span<Edit* const>()) ++counts[edit->part.key()];
        // Only a row with several edits is worth copying, in order to join them.
        std::vector<std::pair<Part, std::vector<Object>>> earlier;
        for (Edit* edit : edits) {
            const int count = applied != nullptr ? std::exchange(counts[edit->part.key()], 0) : 0;
            if (count == 1) applied->push_back(*edit);
            if (count > 1) earlier.emplace_back(edit->part, row_for(edit->part));
            edit->apply(row_for(edit->part));
        }
        for (const auto& [part, before] : earlier) {
            std::vector<PyObject*> after;
            for (const Object& item : row_for(part)) after.push_back(item.get());
            applied->push_back(edit_between(part, before, after));
        }
    }

    StoreRecorder& recorder_;
    std::vector<Step> walked_;  // From the present outwards.
};

StoreView::StoreView(std::shared_ptr<StoreRecorder> recorder, StoreImage image)
    : recorder_(std::move(recorder)), image_(std::move(image)) {
    Cursor cursor(*recorder_);
    cursor.move_to(image_, nullptr);
    rows_ = std::move(cursor.rows);
    recorder_->views_.push_back(&rows_);
}

StoreView::~StoreView() { std::erase(recorder_->views_, &rows_); }

const std::vector<Object>* StoreView::find(const Part& part) const {
    if (const auto own = rows_.find(part.key()); own != rows_.end()) return &own->second;
    const auto known = recorder_->index_.find(part.key());
    return known != recorder_->index_.end() ? &recorder_->parts_[known->second].items : nullptr;
}

std::vector<std::vector<Edit>> StoreView::trace(std::span<const StoreImage> others, std::size_t most_items) {
    Cursor cursor(*recorder_);
    cursor.move_to(image_, nullptr);
    std::vector<std::vector<Edit>> steps;
    for (const StoreImage& image : others) {
        std::vector<Edit> step;
        cursor.move_to(image, &step);
        for (const Edit& edit : step) {
            constexpr std::size_t kCostOfAnyEdit = 8;
            const std::size_t cost = kCostOfAnyEdit + edit.replaced.size() + edit.splice_inserts.size();
            if (cost > most_items) return steps;
            most_items -= cost;
        }
        steps.push_back(std::move(step));
    }
    return steps;
}

std::vector<Object> row_of(Part part, const StoreView* view) {
    if (const std::vector<Object>* kept = view != nullptr ? view->find(part) : nullptr) return *kept;
    std::vector<PyObject*> items;
    const Object keeper = part.read(items, {});
    std::vector<Object> row;
    row.reserve(items.size());
    for (PyObject* item : items) row.push_back(Object::borrow(item));
    return row;
}

}  // namespace emaki
