#include "platform/frame_pacer.hpp"

#include <doctest/doctest.h>

using namespace swathe;
using namespace std::chrono_literals;

TEST_CASE("a frame cap holds its rate though every sleep ends late, and does not hurry after a slow frame") {
    platform::FramePacer pacer;
    const platform::FramePacer::Clock::time_point start{100s};
    auto now = pacer.next(start, 125);
    for (int frame = 0; frame < 250; ++frame) now = pacer.next(now + 700us + 3ms, 125);
    CHECK((now == start + 2s));
    CHECK((pacer.next(now + 5s, 125) == now + 5s));
    CHECK((pacer.next(now + 5s + 1ms, 125) == now + 5s + 8ms));
    CHECK((pacer.next(now + 5s + 9ms, 0) == now + 5s + 9ms));
}
