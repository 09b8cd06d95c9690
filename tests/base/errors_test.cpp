#include "base/errors.h"

#include <gtest/gtest.h>

namespace emaki {
namespace {

TEST(ScriptError, ShowsThePlaceTheLineAndACaret) {
    const ScriptError error({"game/a.rpy", 3, 6}, "expected a label", "\tjump 5");

    EXPECT_STREQ(error.what(), "game/a.rpy:3:6: expected a label\n     jump 5\n         ^");
}

TEST(GameError, KeepsItsCodeAndSubjectInOtherWords) {
    const GameError missing(Diagnostic{.code = codes::kMissingFile, .message = "gone", .subject = "a.png"});
    const Diagnostic kept = missing.reworded("cannot show it", codes::kBadFile, "b.png");
    EXPECT_EQ(kept.code + " " + kept.subject + " " + kept.text(), "missing_file a.png cannot show it");

    const Diagnostic given = GameError("damaged").reworded("cannot show it", codes::kBadFile, "b.png");
    EXPECT_EQ(given.code + " " + given.subject, "bad_file b.png");
}

TEST(ScriptError, LeavesOutAnUnknownColumn) {
    EXPECT_STREQ(ScriptError({"params.conf", 2}, "bad value").what(), "params.conf:2: bad value");
}

}  // namespace
}  // namespace emaki
