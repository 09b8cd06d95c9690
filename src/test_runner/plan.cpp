#include "test_runner/plan.h"

#include <fmt/core.h>

#include <algorithm>

#include "embed/error_report.h"

namespace emaki {
namespace {

constexpr std::size_t kMostVariants = 10'000;

std::vector<const TestCase*> children_of(const TestCase& test, const TestUnit& unit) {
    std::vector<const TestCase*> children;
    children.reserve(test.children.size());
    for (const TestCase& child : test.children) children.push_back(&child);
    if (&test == unit.root) children.insert(children.end(), unit.adopted.begin(), unit.adopted.end());
    return children;
}

bool is_global(const TestCase& test) { return test.is_suite && test.name == "global"; }

std::string joined_name(const std::string& above, const std::string& name) {
    return above.empty() ? name : above + '.' + name;
}

void gather_names(const TestCase& test, const TestUnit& unit, const std::string& above,
                  std::vector<std::string>& names) {
    names.insert(names.end(), {test.name, joined_name(above, test.name)});
    for (const TestCase* child : children_of(test, unit))
        gather_names(*child, unit, is_global(test) ? above : joined_name(above, test.name), names);
}

/// A test with one set of its parameters.
struct TestVariant {
    const TestCase* test = nullptr;
    Object parameters;
    TestResult result;
    bool enabled = true;
    bool only = false;
    bool xfail = false;
    bool named = false;
    std::vector<TestVariant> children;

    [[nodiscard]] bool has_only() const { return only || std::ranges::any_of(children, &TestVariant::has_only); }
};

class VariantMaker {
public:
    VariantMaker(Interpreter& python, const TestUnit& unit, const std::string& name)
        : python_(python), unit_(unit), name_(name) {}

    std::vector<TestVariant> of_root() {
        return expand(*unit_.root, {.parameters = Object::dict(), .named = name_.empty() || name_ == "global"}, "");
    }

private:
    std::vector<TestVariant> expand(const TestCase& test, const TestVariant& above, const std::string& path_above) {
        const std::string path = joined_name(path_above, test.name);
        TestVariant plain{&test,
                          above.parameters,
                          {joined_name(above.result.name, test.name), "", test.place.location()},
                          above.enabled,
                          above.only,
                          above.xfail,
                          above.named || name_ == test.name || name_ == path};
        if (above.test != nullptr && above.result.name == "global") plain.result.name = test.name;
        std::vector<TestVariant> variants;
        try {
            variants = with_parameters(plain);
            for (TestVariant& variant : variants) read_properties(variant);
        } catch (const ScriptError& error) {
            plain.result.failure = as_finding(error.diagnostic(), "error");
        } catch (const PythonError& error) {
            plain.result.failure = as_finding(diagnose_error(python_, error, test.place), "error");
        }
        if (plain.result.failure) variants = {plain};
        for (TestVariant& variant : variants) {
            if (!test.errors.empty() && variant.enabled)
                variant.result.failure = as_finding(test.errors.front().diagnostic(), "syntax");
            for (const TestCase* child : children_of(test, unit_))
                std::ranges::move(expand(*child, variant, is_global(test) ? path_above : path),
                                  std::back_inserter(variant.children));
        }
        return variants;
    }

    std::vector<TestVariant> with_parameters(const TestVariant& plain) {
        std::vector<TestVariant> variants{plain};
        const char* separator = "[";
        for (const TestCase::Parameter& parameter : plain.test->parameters) {
            std::vector<TestVariant> more;
            for (const TestVariant& variant : variants) {
                const Object values = Object::import("itertools")
                                          .attr("islice")({python_.evaluate(parameter.values, variant.parameters),
                                                           Object::integer(kMostVariants + 1)});
                for (const Object& value : values.items())
                    more.push_back(with_value(variant, parameter, value, separator));
                if (made_ + more.size() > kMostVariants)
                    throw parameter.values.place.error(
                        fmt::format("the parameters make more than the limit of {} tests", kMostVariants));
            }
            if (more.empty()) throw parameter.values.place.error("this parameter has no values");
            variants = std::move(more);
            separator = ", ";
        }
        if (plain.test->parameters.empty()) return variants;
        made_ += variants.size();
        for (TestVariant& variant : variants) variant.result.name += ']';
        return variants;
    }

    static TestVariant with_value(TestVariant variant, const TestCase::Parameter& parameter, const Object& value,
                                  const char* separator) {
        const std::vector<Object> parts = parameter.grouped ? value.items() : std::vector{value};
        if (parts.size() != parameter.names.size())
            throw parameter.values.place.error(
                fmt::format("{} does not have {} values", value.text(), parameter.names.size()));
        variant.parameters = variant.parameters.copy();
        for (std::size_t index = 0; index < parts.size(); ++index) {
            variant.parameters.set(parameter.names[index], parts[index]);
            variant.result.name +=
                fmt::format("{}{}={}", index == 0 ? separator : ", ", parameter.names[index], parts[index].repr());
        }
        return variant;
    }

    void read_properties(TestVariant& variant) {
        const TestCase& test = *variant.test;
        const auto holds = [&](const Code& code) {
            return code && python_.evaluate(code, variant.parameters).truthy();
        };
        variant.enabled = variant.enabled && (!test.enabled || holds(test.enabled));
        variant.only = variant.only || holds(test.only);
        variant.xfail = variant.xfail || holds(test.xfail);
        if (test.description)
            variant.result.description = python_.evaluate(test.description, variant.parameters).text();
    }

    Interpreter& python_;
    const TestUnit& unit_;
    const std::string& name_;
    std::size_t made_ = 0;
};

class BlockLister {
public:
    BlockLister(std::vector<TestPlan::Block>& blocks, bool some_are_only)
        : blocks_(blocks), some_are_only_(some_are_only) {}

    void add(const TestVariant& variant) {
        using enum TestHook::Kind;
        if (variant.result.failure || !plays(variant)) return settle(variant);
        const bool is_suite = variant.test->is_suite;
        for (std::size_t level = 0; level < suites_.size(); ++level)
            add_hook(level, is_suite ? before_suite : before_case, variant);
        if (is_suite) {
            add_suite(variant);
        } else {
            blocks_.push_back({.steps = &variant.test->steps,
                               .parameters = variant.parameters,
                               .result = variant.result,
                               .xfail = variant.xfail,
                               .after_failure = blocks_.size() + 1});
        }
        for (std::size_t level = suites_.size(); level-- > 0;)
            add_hook(level, is_suite ? after_suite : after_case, variant);
    }

private:
    struct OpenSuite {
        const TestVariant* variant;
        std::vector<std::size_t> hooks;
    };

    [[nodiscard]] bool plays(const TestVariant& variant) const {
        if (variant.test->is_suite)
            return std::ranges::any_of(variant.children, [&](const TestVariant& child) { return plays(child); });
        return variant.named && variant.enabled && (variant.only || !some_are_only_);
    }

    /// Tells of tests that cannot be played, or are not to be.
    void settle(const TestVariant& variant, bool broken_above = false) {
        const bool broken =
            variant.result.failure && (variant.test->is_suite ? variant.named || plays(variant) : plays(variant));
        if (broken || (variant.named && !variant.test->is_suite)) {
            TestResult result = variant.result;
            result.outcome = broken && !broken_above ? TestResult::Outcome::failed : TestResult::Outcome::skipped;
            blocks_.push_back({.result = std::move(result), .settled = true});
        }
        for (const TestVariant& child : variant.children) settle(child, broken || broken_above);
    }

    void add_suite(const TestVariant& suite) {
        suites_.push_back({&suite});
        add_hook(suites_.size() - 1, TestHook::Kind::setup, suite);
        for (const TestVariant& child : suite.children) add(child);
        const std::size_t teardown = blocks_.size();
        add_hook(suites_.size() - 1, TestHook::Kind::teardown, suite);
        for (const std::size_t hook : suites_.back().hooks) blocks_[hook].after_failure = std::max(teardown, hook + 1);
        suites_.pop_back();
    }

    void add_hook(std::size_t level, TestHook::Kind kind, const TestVariant& served) {
        const TestVariant& suite = *suites_[level].variant;
        const auto hook = std::ranges::find(suite.test->hooks, kind, &TestHook::kind);
        const auto distance = static_cast<int>(suites_.size() - 1 - level);
        if (hook == suite.test->hooks.end() || (hook->depth >= 0 && distance > hook->depth)) return;
        suites_[level].hooks.push_back(blocks_.size());
        blocks_.push_back(
            {.steps = &hook->steps,
             .parameters = served.parameters,
             .result = {fmt::format("{} ({})", suite.result.name, hook->name), "", hook->place.location()},
             .is_hook = true});
    }

    std::vector<TestPlan::Block>& blocks_;
    bool some_are_only_;
    std::vector<OpenSuite> suites_;
};

bool mentions_only(const TestCase& test) { return test.only || std::ranges::any_of(test.children, mentions_only); }

}  // namespace

std::vector<TestUnit> test_units(const Program& program) {
    std::vector<const TestCase*> tests;
    for (const Statement* statement : program.testcases())
        tests.push_back(statement->as<TestCaseStatement>()->test.get());
    std::vector<TestUnit> units;
    if (const auto global = std::ranges::find_if(tests, [](const TestCase* test) { return is_global(*test); });
        global != tests.end()) {
        const TestCase* root = *global;
        tests.erase(global);
        return {{root, std::move(tests)}};
    }
    units.reserve(tests.size());
    for (const TestCase* test : tests) units.push_back({test});
    return units;
}

std::vector<std::string> test_names(const TestUnit& unit) {
    std::vector<std::string> names{"global"};
    gather_names(*unit.root, unit, "", names);
    return names;
}

TestPlan plan_tests(Interpreter& python, const std::vector<TestUnit>& units, std::size_t unit, std::size_t variant,
                    const std::string& name) {
    const auto has_only = [&](const TestUnit& other) {
        if (!mentions_only(*other.root) && other.adopted.empty()) return false;
        return std::ranges::any_of(VariantMaker(python, other, name).of_root(), &TestVariant::has_only);
    };
    const std::vector<TestVariant> variants = VariantMaker(python, units.at(unit), name).of_root();
    TestPlan plan{.variants = variants.size()};
    const bool asks_for_all = name.empty() || name == "global";
    if (variant < variants.size())
        BlockLister(plan.blocks, asks_for_all && std::ranges::any_of(units, has_only)).add(variants[variant]);
    return plan;
}

}  // namespace emaki
