#pragma once

#include "language_server/cursor.h"
#include "language_server/keywords.h"
#include "language_server/project.h"
#include "language_server/string_meanings.h"

namespace emaki::lsp {

/// The protocol's CompletionItemKind.
enum class ItemKind : std::uint8_t {
    method = 2,
    function = 3,
    field = 5,
    variable = 6,
    python_class = 7,
    interface = 8,
    module = 9,
    property = 10,
    value = 12,
    keyword = 14,
    file = 17,
    reference = 18,
    member = 20,
    constant = 21,
    structure = 22,
};

/// The list that a completion gives. Those that are added first are sorted first.
class Offers {
public:
    Offers(Project& project, const Document& document, Point point)
        : project_(project), document_(document), point_(point) {}

    void add(std::string_view label, ItemKind kind, std::string_view detail = {});
    void words(const Words& all, ItemKind kind = ItemKind::keyword);
    /// The game's labels, screens or styles, and the engine's that are public.
    void defined(Kind kind);
    /// Those of the main store. With no `sorts`, all, and the locals that are in reach.
    void variables(std::initializer_list<Sort> sorts = {});
    /// And then the transforms, which may serve as transitions too.
    void transitions();
    /// What may follow "owner.".
    void members(std::string_view owner);
    /// The parameters of a label, a screen or a function, each with its "=".
    void keywords_of(const Found* callee, std::string_view parameters);
    void tags();
    /// Those that may be added to the image's name.
    void attributes(const ImageName& so_far);
    void files(Kind medium);
    void sounds();
    void properties(PropGroups groups, std::string_view prefix = {});
    /// What a string in that place may hold.
    void for_string(Meaning meaning);

    /// `typed` is the text before the place that an item replaces.
    [[nodiscard]] Json as_json(std::string_view typed) const;

private:
    struct Item {
        std::string label;
        ItemKind kind;
        std::string_view detail;
        int rank;
    };

    /// Those that are in reach.
    void locals();
    void add_found(std::string_view label, const Found& found);
    void add_engine_names(std::string_view owner, std::initializer_list<Sort> sorts);

    Project& project_;
    const Document& document_;
    Point point_;
    std::vector<Item> items_;
    int rank_ = 0;
};

/// What is called at an open bracket: its definition if the game has one, and its parameters in parentheses.
struct Callee {
    std::string_view name;
    const Found* found = nullptr;
    std::string_view parameters;
};
Callee callee_at(Project& project, const Cursor& cursor, const Cursor::Call& call);

/// "(a, b=(1, 2))" gives "a" and "b=(1, 2)".
std::vector<std::string_view> split_parameters(std::string_view list);

}  // namespace emaki::lsp
