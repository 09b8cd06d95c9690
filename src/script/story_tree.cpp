#include "script/story_tree.h"

#include <cassert>
#include <utility>

#include "script/content_hash.h"
#include "script/partial_parse.h"

namespace emaki {

Statement::Statement(Place place, std::string_view source, Node&& node) : place(place), source(source), content(0) {
    std::visit(
        [&]<class Kind>(Kind& given) {
            node_ = new Kind(std::move(given));
            kind_ = std::type_identity<Kind>();
        },
        node);
    content = content_hash(*this);
}

Statement::Statement(Statement&& other) noexcept
    : place(other.place),
      source(other.source),
      content(other.content),
      index(other.index),
      next(other.next),
      label(other.label),
      node_(std::exchange(other.node_, nullptr)),
      kind_(other.kind_) {}

void Statement::fold() const {
    if (node_ == nullptr) return;
    visit([](const auto& node) { delete &node; });
    node_ = nullptr;
}

void* Statement::unfold() const {
    static const ParseOptions options;
    const LogicalLine line{source, place};
    LinesScope scope;
    std::vector<ScriptError> errors;
    const StoryBlock parsed = parse_lines(nullptr, {&line, 1}, options, scope, errors);
    assert(parsed.size() == 1 && parsed.front().kind_.index() == kind_.index());
    return node_ = std::exchange(parsed.front().node_, nullptr);
}

}  // namespace emaki
