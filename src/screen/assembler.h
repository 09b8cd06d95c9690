#pragma once

#include "screen/draft.h"
#include "screen/retained.h"

namespace emaki {

/// Lays a draft over the nodes that its statement made before, or makes them.
class WidgetAssembler {
public:
    explicit WidgetAssembler(Stage& stage) : stage_(stage) {}

    /// Returns whether anything changed. `keep_properties` says that the draft holds only children.
    bool assemble(const PlanWidget& plan, WidgetDraft& draft, RetainedWidget& kept, bool keep_properties);

    [[nodiscard]] NodePtr make(NodeKind kind) const { return make_node(stage_, kind); }

private:
    const Style& style_for(const WidgetDraft& draft, const Value& given, std::string_view suffix);
    Node& part(RetainedWidget& kept, WidgetPart which, NodeKind kind);
    bool assemble_add(const PlanWidget& plan, WidgetDraft& draft, RetainedWidget& kept);
    bool assemble_caption(WidgetDraft& draft, RetainedWidget& kept);
    bool assemble_scrollbars(WidgetDraft& draft, RetainedWidget& kept);
    bool wrap(const WidgetDraft& draft, RetainedWidget& kept, bool inner_changed);

    Stage& stage_;
};

}  // namespace emaki
