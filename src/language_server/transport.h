#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <istream>
#include <mutex>
#include <nlohmann/json.hpp>
#include <thread>

#include "platform/console.h"
#include "report/findings.h"

namespace emaki::lsp {

inline constexpr std::size_t kLargestMessageBytes = std::size_t{256} << 20;

/// JSON-RPC on the standard streams. A thread reads ahead, so that the server can tell when the editor has paused.
class Transport {
public:
    struct Incoming {
        Json message;
        std::string problem;  ///< Why there is no message.
    };

    Transport() : reader_([this] { read_all(); }) {}

    /// None after `timeout` or a `wake`, and once the input has ended.
    std::optional<Incoming> next(std::chrono::milliseconds timeout);
    [[nodiscard]] bool has_ended();
    /// Any thread may call it.
    void wake();
    void send(Json message) const;

private:
    void read_all();

    ReservedOutput output_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Incoming> queue_;
    bool is_woken_ = false;
    bool is_closed_ = false;
    std::jthread reader_;  // It ends with the input, or after `exit`.
};

}  // namespace emaki::lsp
