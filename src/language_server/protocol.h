#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace emaki::lsp {

enum class ErrorCode : std::int32_t {
    parse_error = -32700,
    invalid_request = -32600,
    method_not_found = -32601,
    invalid_params = -32602,
    internal_error = -32603,
    not_initialized = -32002,
};

/// The protocol's code for a request that is valid, but cannot be done.
inline constexpr int kRequestFailed = -32803;

/// Becomes the reply to the request in hand.
class RequestError : public std::runtime_error {
public:
    RequestError(ErrorCode code, const std::string& message)
        : std::runtime_error(message), code(static_cast<int>(code)) {}
    /// A refusal, worded for the author.
    explicit RequestError(const std::string& message) : std::runtime_error(message), code(kRequestFailed) {}

    int code;
};

/// What the editor has said that it can do.
struct ClientAbilities {
    bool document_changes = false;
    bool renames_files = false;
    bool confirms_edits = false;
    bool nests_symbols = false;
};

}  // namespace emaki::lsp
