#pragma once

#include <limits>

namespace emaki {

/// A moment that never comes, in a clock's seconds.
inline constexpr double kNever = std::numeric_limits<double>::infinity();

/// The one source of time.
class Clock {
public:
    virtual ~Clock() = default;
    /// Seconds since the clock was made.
    [[nodiscard]] virtual double now() const = 0;
};

class SteadyClock final : public Clock {
public:
    SteadyClock();
    [[nodiscard]] double now() const override;

private:
    double origin_;
};

/// Moves only when it is told to.
class ManualClock final : public Clock {
public:
    [[nodiscard]] double now() const override { return now_; }
    void set(double seconds) { now_ = seconds; }
    void advance(double seconds) { now_ += seconds; }

private:
    double now_ = 0;
};

}  // namespace emaki
