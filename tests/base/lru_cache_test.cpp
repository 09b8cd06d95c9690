#include "base/lru_cache.h"

#include <gtest/gtest.h>

namespace emaki {
namespace {

TEST(LruCache, AHitMakesAnEntryTheNewestButAPeekDoesNot) {
    LruCache<int> cache;
    cache.insert("beach", 1, 10);
    cache.insert("cafe", 2, 10);
    EXPECT_EQ(cache.peek("beach")->value, 1);
    EXPECT_EQ(cache.oldest()->key, "beach");
    EXPECT_EQ(cache.find("beach")->value, 1);
    EXPECT_EQ(cache.oldest()->key, "cafe");
}

TEST(LruCache, CountsTheBytesOfWhatItKeeps) {
    LruCache<int> cache;
    cache.insert("beach", 1, 10);
    cache.insert("cafe", 2, 20);
    cache.insert("beach", 3, 5);
    EXPECT_EQ(cache.bytes(), 25U);
    EXPECT_TRUE(cache.erase(cache.oldest()->key));
    EXPECT_EQ(cache.bytes(), 5U);
    EXPECT_FALSE(cache.erase("cafe"));
}

TEST(LruCache, AHeldEntryIsNotOfferedForEviction) {
    LruCache<int> cache;
    auto& beach = cache.insert("beach", 1, 10);
    cache.hold(beach);
    cache.hold(beach);
    cache.release(beach);
    EXPECT_EQ(cache.oldest(), nullptr);
    cache.insert("cafe", 2, 10);
    cache.release(beach, /*as_oldest=*/true);
    EXPECT_EQ(cache.oldest(), &beach);
}

}  // namespace
}  // namespace emaki
