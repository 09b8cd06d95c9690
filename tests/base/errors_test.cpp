#include "base/errors.h"

#include <gtest/gtest.h>

namespace emaki {
namespace {

TEST(ScriptError, ShowsThePlaceTheLineAndACaret) {
    const ScriptError error({"game/a.rpy", 3, 6}, "expected a label", "\tjump 5");

    EXPECT_STREQ(error.what(), "game/a.rpy:3:6: expected a label\n     jump 5\n         ^");
}

TEST(ScriptError, LeavesOutAnUnknownColumn) {
    EXPECT_STREQ(ScriptError({"params.conf", 2}, "bad value").what(), "params.conf:2: bad value");
}

}  // namespace
}  // namespace emaki
