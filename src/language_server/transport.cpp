#include "language_server/transport.h"

#include <fmt/core.h>

#include <charconv>
#include <iostream>
#include <utility>

#include "base/ascii.h"

namespace emaki::lsp {
namespace {

/// None at the end of the input.
std::optional<Transport::Incoming> read_message(std::istream& input) {
    constexpr std::string_view kField = "content-length:";
    constexpr int kDeepestJson = 200;
    std::optional<std::size_t> length;
    bool has_header = false;
    for (std::string line; std::getline(input, line);) {
        if (line.empty() || line == "\r") {
            if (has_header) break;
            continue;
        }
        has_header = true;
        // After a message of the wrong length, the next header starts in the middle of a line.
        const std::size_t field = ascii_lower(line).rfind(kField);
        if (field == std::string::npos) continue;
        const char* digits = line.data() + std::min(line.find_first_not_of(' ', field + kField.size()), line.size());
        std::size_t value = 0;
        if (std::from_chars(digits, line.data() + line.size(), value).ec == std::errc()) length = value;
    }
    if (!input) return std::nullopt;
    if (!length) return Transport::Incoming{.problem = "a message needs a Content-Length"};
    if (*length > kLargestMessageBytes)
        return Transport::Incoming{.problem =
                                       fmt::format("a message may be at most {} MB", kLargestMessageBytes >> 20)};
    std::string body(*length, 0);
    if (!input.read(body.data(), std::ssize(body))) return std::nullopt;
    try {
        return Transport::Incoming{Json::parse(body, [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
            if (depth > kDeepestJson) throw std::length_error("this message is nested too deep");
            return true;
        })};
    } catch (const std::exception& error) {
        return Transport::Incoming{.problem = error.what()};
    }
}

}  // namespace

void Transport::read_all() {
    for (bool goes_on = true; goes_on;) {
        std::optional<Incoming> incoming = read_message(std::cin);
        goes_on = incoming && !(incoming->message.contains("method") && incoming->message["method"] == "exit");
        const std::scoped_lock lock(mutex_);
        if (incoming) queue_.push_back(std::move(*incoming));
        is_closed_ = !goes_on;
        changed_.notify_one();
    }
}

std::optional<Transport::Incoming> Transport::next(std::chrono::milliseconds timeout) {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, timeout, [&] { return !queue_.empty() || is_closed_ || std::exchange(is_woken_, false); });
    if (queue_.empty()) return std::nullopt;
    Incoming incoming = std::move(queue_.front());
    queue_.pop_front();
    return incoming;
}

bool Transport::has_ended() {
    const std::scoped_lock lock(mutex_);
    return is_closed_ && queue_.empty();
}

void Transport::wake() {
    const std::scoped_lock lock(mutex_);
    is_woken_ = true;
    changed_.notify_one();
}

void Transport::send(Json message) const {
    message["jsonrpc"] = "2.0";
    const std::string body = message.dump(-1, ' ', false, Json::error_handler_t::replace);
    output_.write(fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body));
}

}  // namespace emaki::lsp
