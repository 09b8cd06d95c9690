#include <gmock/gmock.h>

#include <atomic>
#include <csignal>
#include <thread>

#include "platform/child_process.h"
#include "platform/shared_library.h"
#include "platform/signal_timer.h"

namespace emaki {
namespace {

TEST(ChildProcess, ArgumentsReachAProgramAsTheyAre) {
    EXPECT_EQ(run_program({"sh", "-c", "exit $#", "sh", "two words", "$HOME; *"}), 2);
    EXPECT_THROW(run_program({"emaki-no-such-program"}), std::system_error);
}

TEST(SharedLibrary, FindsAFunction) { EXPECT_EQ(SharedLibrary("m", 6).function<double(double)>("sqrt")(9), 3); }

TEST(SharedLibrary, NamesWhatIsMissing) {
    using testing::HasSubstr;
    using testing::ThrowsMessage;
    EXPECT_THAT([] { return SharedLibrary("emaki_absent", 1); },
                ThrowsMessage<LibraryError>(HasSubstr("emaki_absent")));
    EXPECT_THAT([] { return SharedLibrary("m", 6).function<void()>("absent"); },
                ThrowsMessage<LibraryError>(HasSubstr("absent")));
}

TEST(SignalTimer, SignalsAgainAndAgainUntilItGoes) {
    static std::atomic<int> ticks = 0;
    std::signal(SignalTimer::signal_number(), [](int) { ++ticks; });
    {
        const SignalTimer timer(std::chrono::milliseconds(1));
        while (ticks < 3) std::this_thread::yield();
    }
    const int last = ticks;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    EXPECT_EQ(ticks, last);
}

}  // namespace
}  // namespace emaki
