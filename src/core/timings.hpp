#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

namespace swathe {

struct Percentiles {
    double p50 = 0.0, p99 = 0.0, max = 0.0, mean = 0.0;  // ms
};

// The wall time of something done many times. It is kept as a histogram, so it never grows.
class Timings {
public:
    Timings();

    // Returns the milliseconds that it took.
    template <class Work>
    float time(const Work& work) {
        const auto start = std::chrono::steady_clock::now();
        work();
        const std::chrono::duration<float, std::milli> taken = std::chrono::steady_clock::now() - start;
        add(taken.count());
        return taken.count();
    }
    void add(float milliseconds);
    [[nodiscard]] bool empty() const { return count_ == 0; }

    // By nearest rank, and within 0.2%. The greatest and the mean are exact.
    [[nodiscard]] Percentiles percentiles() const;

private:
    [[nodiscard]] float percentile(std::uint64_t percent) const;

    std::vector<std::uint32_t> bins_;
    std::uint64_t count_ = 0;
    double sum_ = 0.0;
    float least_ = 0.0f, most_ = 0.0f;
};

}  // namespace swathe
