#pragma once

#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

#include "script/atl_tree.h"
#include "script/logical_line.h"
#include "script/parameters.h"
#include "script/screen_tree.h"

namespace emaki {

struct Statement;
struct TestCase;

/// To enter a block, go to its first statement; if it is empty, go to its owner's `next`.
using StoryBlock = std::vector<Statement>;

// Statements that act when the story reaches them.

/// `call a from b` is a call followed by the label `b`, and `menu c:` is the label `c` followed by a menu.
struct LabelStatement {
    enum class Origin { label, call_from, menu, custom };

    std::string name;  ///< In full: `.inner` under `outer` is "outer.inner".
    ParameterList parameters;
    bool hide = false;
    Origin origin = Origin::label;
    StoryBlock block;  ///< The label's own `next` already leads into it.
};

struct JumpTarget {
    std::string label;  ///< In full. Empty with `expression`.
    Code expression;
    std::string scope;                     ///< The global label to put before a value that starts with a dot.
    const Statement* statement = nullptr;  ///< Set by Program, if `label` exists.
};

struct JumpStatement {
    JumpTarget target;
};

/// Returns to its own `next`.
struct CallStatement {
    JumpTarget target;
    Arguments arguments;
};

struct ReturnStatement {
    Code value;
};

struct PassStatement {};

/// A monologue has become one statement for each paragraph, and its `{clear}` paragraphs `nvl clear`.
struct SayStatement {
    Code who;                                       ///< Empty for narration. May be a string literal.
    std::string what;                               ///< Escapes resolved and white space folded; tags and `[x]` remain.
    std::vector<std::string> attributes;            ///< "happy", "-hat"
    std::vector<std::string> temporary_attributes;  ///< Those after `@`.
    Arguments arguments;
    Code with;
    std::string id;
    bool interact = true;
};

struct MenuItem {
    Place place;
    std::string text;
    bool is_caption = false;  ///< A string with no block: shown, but not a choice.
    Code condition;
    Arguments arguments;
    StoryBlock block;
};

struct MenuStatement {
    Arguments arguments;
    Code set;
    Code with;
    std::unique_ptr<SayStatement> prompt;  ///< Null if there is none. Its `interact` is false.
    Place prompt_place;
    std::vector<MenuItem> items;
};

struct IfStatement {
    struct Branch {
        Code condition;  ///< Empty for `else`.
        StoryBlock block;
    };
    std::vector<Branch> branches;
};

struct WhileStatement {
    Code condition;
    StoryBlock block;
};

/// A `$` line or a `python:` block.
struct PythonStatement {
    Code code;
    std::string store;  ///< "" for the main store, else "shop" or "shop.back", never with "store." before it.
    bool hide = false;
    bool early = false;  ///< Listed in Program::early_python(), and does nothing when reached.
};

struct ImageSpecifier {
    /// {"eileen", "happy", "-hat"}. Empty with `expression`, and for a bare `scene`. In `show text "Hi"` the last part
    /// is Python source, quotes included.
    std::vector<std::string> name;
    Code expression;
    std::string as;
    std::string layer;  ///< Empty for the default.
    std::vector<Code> at;
    std::vector<std::string> behind;
    Code zorder;
};

/// `scene`, `show` or `hide`. A `with` clause means `with None` before the statement and `with X` after it.
struct ShowStatement {
    enum class Verb { scene, show, hide };

    Verb verb = Verb::show;
    ImageSpecifier image;
    Code with;
    AtlPointer atl;
};

/// `show layer` or `camera`.
struct LayerStatement {
    bool camera = false;
    std::string layer;  ///< "master" if `camera` names none.
    std::vector<Code> at;
    Code with;
    AtlPointer atl;
};

struct WithStatement {
    Code transition;
};

/// `show screen`, `hide screen` or `call screen`.
struct ShowScreenStatement {
    enum class Verb { show, hide, call };

    Verb verb = Verb::show;
    std::string name;  ///< Empty with `expression`.
    Code expression;
    Arguments arguments;
    std::string as;
    std::string layer;
    Code zorder;
    Code with;
    bool predict = true;
};

struct PauseStatement {
    Code seconds;
};

struct WindowStatement {
    /// `automatic` is `window auto`; the last two are `window auto show` and `window auto hide`.
    enum class Verb { show, hide, automatic, auto_show, auto_hide };

    Verb verb = Verb::show;
    Code value;  ///< The transition; for `automatic`, True or False. May be empty.
};

struct NvlStatement {
    enum class Verb { clear, show, hide };

    Verb verb = Verb::clear;
    Code transition;
};

struct AudioStatement {
    enum class Verb { play, queue, stop };

    Verb verb = Verb::play;
    std::string channel;
    Code channel_override;  ///< The `channel EXPRESSION` clause.
    Code files;             ///< To be evaluated in the `audio` namespace. Empty for `stop`.
    Code fadein;
    Code fadeout;
    Code volume;
    std::optional<bool> loop;
    bool if_changed = false;
};

struct VoiceStatement {
    Code file;  ///< Empty for `voice sustain`.
};

/// `translate LANGUAGE IDENTIFIER:`. Reached in the story, it runs its block only if `language` is empty (None).
struct TranslateStatement {
    std::string language;
    std::string identifier;
    StoryBlock block;  ///< With a language, its last statement's `next` is null: go on after the original line.
};

/// A statement that the parser leaves to others: `layeredimage`, which Python reads at init time, or a mistake.
struct RawStatement {
    LogicalLine line;
    std::optional<ScriptError> error;  ///< To raise unless `python early` makes it a statement.
};

/// A creator-defined statement. Its labels, and each of its other phases, are statements beside it.
struct CustomStatement {
    enum class Phase { execute, post_execute, execute_init };

    Phase phase = Phase::execute;
    std::shared_ptr<const void> parsed;  ///< From ParseOptions::read_custom.
    bool translatable = false;
    std::vector<StoryBlock> blocks;  ///< Entered by name. Each goes on at the statement's `next`.
};

// Statements that act at init time, through Program::init_items(), and do nothing when the story reaches them.
// Each `priority` is final: the statement's own, its kind's and the file's offset are added up.

/// `init:` with a block, `init python:`, or `init` before any one statement.
struct InitStatement {
    int priority = 0;
    StoryBlock block;  ///< Its last statement's `next` is null.
};

/// `define` or `default`.
struct DefineStatement {
    enum class Operator { assign, add, unite };  ///< `=`, `+=`, `|=`

    bool is_default = false;
    std::string store;  ///< As in PythonStatement. "config", "gui", "persistent" and the like come here too.
    std::string name;
    Code index;
    Operator op = Operator::assign;
    Code value;
};

struct ImageStatement {
    std::vector<std::string> name;
    Code value;  ///< Empty with `atl`.
    AtlPointer atl;
};

struct TransformStatement {
    std::string store;
    std::string name;
    ParameterList parameters;
    AtlPointer atl;
};

struct StyleStatement {
    struct Property {
        std::string name;  ///< Not checked. `properties EXPRESSION` is here under that name.
        Place place;
        Code value;
    };

    std::string name;
    std::string parent;
    bool clear = false;
    std::string take;
    std::vector<std::string> deleted;
    Code variant;
    std::vector<Property> properties;
};

struct ScreenStatement {
    std::shared_ptr<const ScreenDefinition> screen;
};

struct TranslateStringsStatement {
    struct Entry {
        Place place;
        std::string old_text;
        std::string new_text;
    };

    std::string language;  ///< Empty for None.
    std::vector<Entry> entries;
};

/// `translate LANGUAGE python:` or `translate LANGUAGE style ...`, to run when that language is chosen.
struct TranslateSetupStatement {
    std::string language;
    StoryBlock block;  ///< One PythonStatement or StyleStatement, whose `next` is null.
};

/// `testcase` or `testsuite`. Does nothing in the story either; listed in Program::testcases().
struct TestCaseStatement {
    std::shared_ptr<const TestCase> test;
};

/// As in Ren'Py, a define, default, image, transform, style, screen or `translate strings` that stands outside any
/// `init` block is wrapped in an InitStatement of its own. So the story never reaches one directly: run one whenever
/// it is reached, and pass over an InitStatement.
///
/// Most statements are one plain line, and most are never reached in a run. Such a one is *folded*: it keeps no node,
/// and is parsed again when it is first asked for one. So only the main thread may read a linked statement.
struct Statement {
    using Node =
        std::variant<SayStatement, PythonStatement, IfStatement, WhileStatement, LabelStatement, JumpStatement,
                     CallStatement, ReturnStatement, PassStatement, MenuStatement, ShowStatement, LayerStatement,
                     WithStatement, ShowScreenStatement, PauseStatement, WindowStatement, NvlStatement, AudioStatement,
                     VoiceStatement, TranslateStatement, RawStatement, CustomStatement, InitStatement, DefineStatement,
                     ImageStatement, TransformStatement, StyleStatement, ScreenStatement, TranslateStringsStatement,
                     TranslateSetupStatement, TestCaseStatement>;

    Statement(Place place, std::string_view source, Node&& node);
    Statement(Statement&& other) noexcept;
    Statement& operator=(Statement&&) = delete;
    ~Statement() { fold(); }  // NOLINT(bugprone-exception-escape): its kind always has a value.

    /// It does not unfold the statement.
    template <class Kind>
    [[nodiscard]] bool is() const {
        return std::holds_alternative<std::type_identity<Kind>>(kind_);
    }
    /// Null for another kind.
    template <class Kind>
    [[nodiscard]] const Kind* as() const {
        return is<Kind>() ? static_cast<const Kind*>(node()) : nullptr;
    }
    template <class Kind>
    [[nodiscard]] Kind* as() {
        return is<Kind>() ? static_cast<Kind*>(node()) : nullptr;
    }
    /// Calls `visitor` with its node.
    template <class Visitor>
    decltype(auto) visit(Visitor&& visitor) const {
        const auto call = [&]<class Kind>(std::type_identity<Kind> /*kind*/) -> decltype(auto) {
            return visitor(*static_cast<const Kind*>(node()));
        };
        return std::visit(call, kind_);
    }

    [[nodiscard]] bool is_folded() const { return node_ == nullptr; }
    /// Only where its line alone gives its node again, and nothing points to that node.
    void fold() const;

    Place place;
    std::string_view source;  ///< The logical line that it came from, without its block.
    std::uint32_t content;    ///< See content_hash().

    // Set by Program.
    int index = -1;                    ///< Its position in Program::statements().
    const Statement* next = nullptr;   ///< What follows unless it jumps or enters a block. Null ends the file.
    const Statement* label = nullptr;  ///< The last `label` statement at or before it in its file or init block.

private:
    template <class... Kinds>
    static std::variant<std::type_identity<Kinds>...> kinds_of(std::variant<Kinds...>* /*node*/);

    [[nodiscard]] void* node() const { return node_ != nullptr ? node_ : unfold(); }
    [[nodiscard]] void* unfold() const;

    mutable void* node_ = nullptr;  // Owned.
    decltype(kinds_of(static_cast<Node*>(nullptr))) kind_;
};

}  // namespace emaki
