#include "core/timings.hpp"

#include <doctest/doctest.h>

#include "core/random.hpp"
#include "support/mallocs.hpp"

using namespace swathe;

TEST_CASE("percentiles are within 0.2% of those of the sorted times, from microseconds to seconds") {
    Random random(1, "timings");
    for (const std::size_t count : {1, 2, 3, 100, 101, 5000}) {
        Timings timings;
        std::vector<double> times(count);
        for (double& time : times) {
            const float milliseconds = std::pow(10.0f, random.between(-3.0f, 4.0f));
            timings.add(milliseconds);
            time = static_cast<double>(milliseconds);
        }
        std::ranges::sort(times);
        const Percentiles found = timings.percentiles();
        CHECK(std::abs(found.p50 / times[(count + 1) / 2 - 1] - 1.0) < 0.002);
        CHECK(std::abs(found.p99 / times[(99 * count + 99) / 100 - 1] - 1.0) < 0.002);
        CHECK(found.max == times.back());
    }
}

TEST_CASE("what takes no time is reported as none, and the mean is exact") {
    Timings timings;
    for (int tick = 0; tick < 3; ++tick) timings.add(0.0f);
    CHECK(timings.percentiles().p50 == 0.0);
    timings.add(10.0f);
    CHECK(timings.percentiles().mean == 2.5);
}

TEST_CASE("timing five hours of ticks takes no more memory than timing none") {
    Timings timings;
    const std::size_t before = test::mallocs();
    for (int tick = 0; tick < 5 * 3600 * 60; ++tick) timings.add(1.5f);
    CHECK(test::mallocs() == before);
    CHECK(timings.percentiles().p99 == 1.5);
}
