#include "story/extensions.h"

namespace emaki {
namespace {

constexpr int kMostStatementsAhead = 64;

template <class... Kinds>
bool is_one_of(const Statement& statement) {
    return (... || (statement.as<Kinds>() != nullptr));
}

const SayStatement& as_translated(Story& story, const Statement& line) {
    Translator& translator = story.translator;
    if (!translator.language.empty()) {
        const TranslationIndex& index = translator.index(story.program());
        const TranslationUnit* unit = index.unit_of(line);
        if (const Statement* other = unit != nullptr ? index.translation_of(*unit, translator.language) : nullptr) {
            for (const Statement& statement : other->as<TranslateStatement>()->block) {
                if (const auto* translated = statement.as<SayStatement>()) return *translated;
            }
        }
    }
    return *line.as<SayStatement>();
}

}  // namespace

std::vector<std::string> coming_extensions(Story& story) {
    std::vector<std::string> texts;
    const Statement* statement = story.current();
    if (statement == nullptr || statement->as<SayStatement>() == nullptr) return texts;
    for (int count = 0; count < kMostStatementsAhead && (statement = statement->next) != nullptr; ++count) {
        if (const auto* line = statement->as<SayStatement>()) {
            if (line->who.text != "extend") break;
            texts.push_back(as_translated(story, *statement).what);
        } else if (is_one_of<MenuStatement, IfStatement, WhileStatement, JumpStatement, CallStatement, ReturnStatement>(
                       *statement)) {
            break;
        }
    }
    return texts;
}

}  // namespace emaki
