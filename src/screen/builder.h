#pragma once

#include <deque>

#include "screen/assembler.h"
#include "screen/library.h"

namespace emaki {

/// Walks a screen's plan with the values of one run, and keeps the nodes for the next.
class ScreenBuilder {
public:
    ScreenBuilder(Stage& stage, Bridge& bridge, ScreenLibrary& library)
        : bridge_(bridge), library_(library), assembler_(stage) {}

    /// `outside` maps ids to dicts of properties, and may be empty. The draft holds the screen's own properties
    /// and children.
    WidgetDraft& build(const ScreenPlan& plan, const Object& values, const Object& outside);

    // As of the last build.
    [[nodiscard]] NodePtr widget(const Value& id) const;
    [[nodiscard]] const std::vector<NodePtr>& event_handlers() const { return event_handlers_; }
    /// The statement that made a node, or null.
    [[nodiscard]] const PlanItem* origin(const ScreenPlan& plan, const Node& node) const;
    /// Carries on with the nodes of the other's `use` statements that have an id.
    void inherit(const ScreenBuilder& other) {
        named_uses_ = other.named_uses_;
        used_screens_ = other.used_screens_;
    }

    /// Whether a screen that it has used has been defined again.
    [[nodiscard]] bool is_outdated() const;
    /// Makes the next build start from nothing.
    void forget_nodes();
    /// None if it has none.
    [[nodiscard]] Value id_of(const Node& widget) const;

private:
    using NamedUse = std::pair<Value, std::shared_ptr<RetainedItem>>;

    /// The block that `transclude` stands for, and what it stands for within that block.
    struct Transclusion {
        const PlanBlock* block;
        const Transclusion* outer;
        const std::string* prefix;  ///< The style prefix at the `use`.
    };

    struct Walk {
        WidgetDraft& draft;
        const Transclusion* transclusion;
        bool takes_properties;
    };

    /// The list of values that the screen's function emitted once.
    struct Run {
        std::uint64_t number = 0;
        Object values;

        [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(PyList_GET_SIZE(values.get())); }
        [[nodiscard]] PyObject* const* from(std::size_t index) const {
            return PySequence_Fast_ITEMS(values.get()) + index;
        }
    };

    PyObject* next_value();
    bool repeat(const PlanWidget& widget, RetainedWidget& kept, const Walk& at);
    // Each returns false if a `break` or a `continue` cut it short.
    bool walk(const PlanBlock& block, RetainedBlock& kept, const Walk& at);
    bool walk(const PlanWidget& widget, RetainedItem& kept, const Walk& at);
    bool walk(const PlanIf& choice, RetainedItem& kept, const Walk& at);
    bool walk(const PlanFor& loop, RetainedItem& kept, const Walk& at);
    bool walk(const PlanUse& use, RetainedItem& kept, const Walk& at);
    bool walk(const PlanTransclude& transclude, RetainedItem& kept, const Walk& at);
    static bool walk(const PlanLeave& /*leave*/, RetainedItem& /*kept*/, const Walk& /*at*/) { return false; }
    bool assemble(const PlanWidget& widget, RetainedWidget& kept, bool settled, const Walk& at);
    bool walk_showif(const PlanIf& choice, RetainedList& kept, const Walk& at);
    bool walk_choice(const PlanBlock& block, RetainedItem& kept, const Walk& at);

    void read_property(const PlanProperty& property, const Walk& at);
    void steer(RoutedProperty route, Value value, WidgetDraft& draft);
    void read_dict(const Object& properties, WidgetDraft& draft, bool lenient);
    void take_outside_properties(WidgetDraft& draft);
    const std::string* intern_prefix(const Value& prefix);
    RetainedItem& named_use(const Value& id);
    WidgetDraft& draft_at(std::size_t depth);

    Bridge& bridge_;
    ScreenLibrary& library_;
    WidgetAssembler assembler_;
    RetainedBlock retained_;
    std::vector<NamedUse> named_uses_;
    std::vector<NamedUse> earlier_uses_;                       // Those that this run has yet to reach.
    std::vector<std::shared_ptr<const Screen>> used_screens_;  // `retained_` knows their plans by address.
    std::deque<WidgetDraft> drafts_;
    std::size_t depth_ = 0;
    Run run_;
    Run earlier_;
    std::size_t read_ = 0;
    Object outside_;
    StringSet prefixes_;
    std::vector<std::pair<Value, NodePtr>> widgets_;
    std::vector<NodePtr> event_handlers_;
};

}  // namespace emaki
