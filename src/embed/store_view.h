#pragma once

#include "embed/store_recorder.h"

namespace emaki {

/// Reads an image from the recorder's copies, and never from or into a live object. It keeps showing that image while
/// the game plays on or rolls back.
class StoreView {
public:
    StoreView(std::shared_ptr<StoreRecorder> recorder, StoreImage image);
    StoreView(const StoreView&) = delete;
    StoreView& operator=(const StoreView&) = delete;
    ~StoreView();

    /// Null for a part that the recorder does not follow. Valid until any Python runs.
    [[nodiscard]] const std::vector<Object>* find(const Part& part) const;

    /// For each of `others` in turn, the edits that lead to it from the one before, or for the first from this view's
    /// image. Ends early rather than copy more than `most_items`.
    std::vector<std::vector<Edit>> trace(std::span<const StoreImage> others, std::size_t most_items);

private:
    class Cursor;

    std::shared_ptr<StoreRecorder> recorder_;
    StoreImage image_;
    StoreRecorder::Rows rows_;  // Those that differ from the recorder's copies.
};

/// What `part` holds in `view`. With no view, or for a part that is not followed, what it holds now.
std::vector<Object> row_of(Part part, const StoreView* view);

}  // namespace emaki
