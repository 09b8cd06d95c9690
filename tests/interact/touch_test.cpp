#include "interact/touch.h"

#include <gtest/gtest.h>

namespace emaki {
namespace {

TEST(Touch, ATapIsAClickAfterWhichNothingIsPointedAt) {
    Touch touch;
    Touch::Events events;

    touch.press({50, 50}, 10, 0, events);
    touch.hold(0.1, events);
    touch.lift({52, 50}, events);

    ASSERT_EQ(events.size(), 3U);
    EXPECT_EQ(events[1].type, InputEvent::Type::kMouseUp);
    EXPECT_FALSE(events[1].only_ends_drag);
    EXPECT_EQ(events[2].mouse, (Vec2{-1, -1}));
}

TEST(Touch, ALongPressIsARightClickAndNoLeftOne) {
    Touch touch;
    Touch::Events events;

    touch.press({50, 50}, 10, 0, events);
    touch.move({55, 50});
    touch.hold(touch.due(), events);
    touch.lift({55, 50}, events);

    ASSERT_EQ(events.size(), 5U);
    EXPECT_EQ(events[2].button, 3);
    EXPECT_TRUE(events[3].only_ends_drag);
}

TEST(Touch, AFingerThatHasStrayedMakesNoLongPress) {
    Touch touch;
    Touch::Events events;

    touch.press({50, 50}, 10, 0, events);
    touch.move({50, 70});
    touch.hold(5, events);

    EXPECT_EQ(events.size(), 1U);
}

}  // namespace
}  // namespace emaki
