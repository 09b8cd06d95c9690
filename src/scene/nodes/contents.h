#pragma once

#include "scene/slot.h"

namespace emaki {

/// Makes one child of however many a statement was given: several share a `fixed`.
class Contents {
public:
    /// Null if `owner` has no children. Call it from the owner's `measure`.
    Node* gather(Stage& stage, const Node& owner) {
        if (owner.children().size() <= 1) {
            group_.reset();
            return owner.children().empty() ? nullptr : owner.children().front().get();
        }
        if (!group_) group_ = make_node(stage, NodeKind::kFixed);
        group_->set_children(owner.children());
        group_->expire();
        return group_.get();
    }

private:
    NodePtr group_;
};

}  // namespace emaki
