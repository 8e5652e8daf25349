#pragma once

#include <algorithm>
#include <chrono>
#include <numeric>
#include <vector>

namespace swathe {

struct Percentiles {
    double p50 = 0.0, p99 = 0.0, max = 0.0, mean = 0.0;  // ms
};

// The wall time of something done many times.
class Timings {
public:
    // With room for an hour of ticks, so that timing them allocates nothing.
    Timings() { milliseconds_.reserve(std::size_t{60} * 3600); }

    template <class Work>
    void time(const Work& work) {
        const auto start = std::chrono::steady_clock::now();
        work();
        add(std::chrono::duration<float, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    void add(float milliseconds) { milliseconds_.push_back(milliseconds); }
    [[nodiscard]] bool empty() const { return milliseconds_.empty(); }

    // By nearest rank.
    [[nodiscard]] Percentiles percentiles() const {
        if (milliseconds_.empty()) return {};
        std::vector<float> sorted = milliseconds_;
        std::ranges::sort(sorted);
        const auto at = [&sorted](std::size_t percent) {
            return static_cast<double>(sorted[(sorted.size() * percent + 99) / 100 - 1]);
        };
        const double sum = std::accumulate(sorted.begin(), sorted.end(), 0.0);
        return {at(50), at(99), at(100), sum / static_cast<double>(sorted.size())};
    }

private:
    std::vector<float> milliseconds_;
};

}  // namespace swathe
