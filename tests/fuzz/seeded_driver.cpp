// Stands in for libFuzzer: gives a target each seed, and then the same damaged copies of them on every run.
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <random>
#include <vector>

#include "fuzz/target.h"

namespace {

std::string_view input_in_use;

void show_input(int signal) {
    constexpr std::string_view kHeading = "The input was:\n";
    for (const std::string_view part : {kHeading, input_in_use}) {
        if (write(STDERR_FILENO, part.data(), part.size()) < 0) break;
    }
    _exit(128 + signal);
}

void try_input(std::string_view input) {
    input_in_use = input;
    // With no spare bytes after it, so that AddressSanitizer sees a read past the end.
    const std::vector<std::uint8_t> bytes(input.begin(), input.end());
    LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
}

std::vector<std::string> read_seeds(const std::filesystem::path& folder) {
    std::vector<std::string> seeds;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        std::ifstream file(entry.path(), std::ios::binary);
        seeds.emplace_back(std::istreambuf_iterator<char>(file), std::istreambuf_iterator<char>());
    }
    std::ranges::sort(seeds);
    return seeds;
}

/// Replaces a few bytes with nothing, a random byte, or a piece of `donor`.
void damage(std::string& input, std::string_view donor, std::mt19937& random) {
    const std::size_t at = random() % (input.size() + 1);
    const std::size_t removed = random() % 4;
    const std::size_t from = random() % (donor.size() + 1);
    const std::string_view piece = donor.substr(from, random() % 24);
    input.replace(at, removed, random() % 4 == 0 ? std::string(1, static_cast<char>(random())) : std::string(piece));
}

}  // namespace

int main(int count, char** arguments) {
    emaki::require_that(count == 3, "the arguments are a folder of seeds and a number of rounds");
    for (const int signal : {SIGABRT, SIGSEGV, SIGFPE}) std::signal(signal, show_input);
    const std::vector<std::string> seeds = read_seeds(arguments[1]);
    emaki::require_that(!seeds.empty(), "there are seeds");
    for (const std::string& seed : seeds) try_input(seed);
    std::mt19937 random(1);
    for (long rounds = std::strtol(arguments[2], nullptr, 10); rounds > 0; --rounds) {
        std::string input = seeds[random() % seeds.size()];
        for (auto left = 1 + random() % 3; left > 0; --left) damage(input, seeds[random() % seeds.size()], random);
        try_input(input);
    }
}
