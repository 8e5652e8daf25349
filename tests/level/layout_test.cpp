#include <doctest/doctest.h>

#include <functional>
#include <set>

#include "level/arena/bowl.hpp"
#include "level/arena/layout.hpp"
#include "support/property.hpp"

using namespace swathe;
using namespace swathe::level;

namespace {

// These checks work from corner heights, and share nothing with the generator's own idea of a joint.
int corner_height(const Layout& layout, Place block, Place corner) {
    const Block& at = layout[block];
    if (!at.ramp) return at.height;
    const Place outward = 2 * (corner - block) - 1;
    const Place way = offset_of(*at.ramp);
    return at.height + (outward.x * way.x + outward.y * way.y > 0 ? 1 : 0);
}

bool can_walk(const Layout& layout, Place from, Place to) {
    const Place first = glm::max(from, to);
    const Place second = first + (from.x == to.x ? Place{1, 0} : Place{0, 1});
    return corner_height(layout, from, first) == corner_height(layout, to, first) &&
           corner_height(layout, from, second) == corner_height(layout, to, second);
}

Squares<std::uint8_t> flood(const Layout& layout, Place start,
                            const std::function<bool(Place from, Place to)>& allowed) {
    Squares<std::uint8_t> reached(layout.size());
    reached[start] = 1;
    for (std::vector<Place> open{start}; !open.empty();) {
        const Place at = open.back();
        open.pop_back();
        for (const Toward way : all_ways) {
            const Place next = at + offset_of(way);
            if (!layout.holds(next) || reached[next] != 0 || !can_walk(layout, at, next) ||
                !allowed(at, next))
                continue;
            reached[next] = 1;
            open.push_back(next);
        }
    }
    return reached;
}

void assert_sound(const Layout& layout) {
    const auto reached = flood(layout, {0, 0}, [](Place, Place) { return true; });
    layout.for_each_place([&](Place at) {
        const Block& block = layout[at];
        RC_ASSERT(reached[at] == 1);
        RC_ASSERT(block.height >= 0 && block.height <= highest_step);
        Block mirrored = layout[layout.mirror(at)];
        if (mirrored.ramp && offset_of(*mirrored.ramp).x != 0) mirrored.ramp = opposite(*mirrored.ramp);
        if (mirrored.fixture && offset_of(mirrored.fixture->side).x != 0)
            mirrored.fixture->side = opposite(mirrored.fixture->side);
        RC_ASSERT((mirrored == block));
        if (block.fixture) {
            const Place beyond = at + offset_of(block.fixture->side);
            RC_ASSERT(!block.ramp && (!layout.holds(beyond) || !can_walk(layout, at, beyond)));
        }
        for (const Toward way : all_ways) {
            const Place next = at + offset_of(way);
            if (layout.holds(next)) RC_ASSERT(std::abs(layout[next].height - block.height) <= 1);
            if (block.ramp == way || block.ramp == opposite(way))
                RC_ASSERT(layout.holds(next) && can_walk(layout, at, next));
        }
    });
}

// Whether one can walk right round the plaza without entering it: from just north of a cut along +x to just
// south.
bool has_a_ring_route(const Layout& layout) {
    const int half = layout.size() / 2;
    const auto outside = [half](Place at) { return glm::length(glm::vec2(at - half) + 0.5f) > 5.0f; };
    const auto allowed = [&](Place from, Place to) {
        return outside(to) && (to.x < half || from.y + to.y != 2 * half - 1);
    };
    for (int x = half + 5; x < layout.size(); ++x) {
        if (can_walk(layout, {x, half - 1}, {x, half}) &&
            flood(layout, {x, half - 1}, allowed)[{x, half}] != 0)
            return true;
    }
    return false;
}

}  // namespace

TEST_CASE(
    "over 1,000 seeds, every block can be walked to from every other, by one-step stairs, in a mirrored "
    "arena") {
    test::check_property(1000, [] { assert_sound(generate_layout(test::any_seed(), usual_arena)); });
}

TEST_CASE("that holds at every size, odd or even") {
    test::check_property(
        300, [] { assert_sound(generate_layout(test::any_seed(), *rc::gen::inRange(smallest_arena, 41))); });
    test::check_property(1, [] {
        for (const int size : {101, largest_arena}) assert_sound(generate_layout(test::any_seed(), size));
    });
}

TEST_CASE(
    "every layout has an open plaza, a ring route, high ground and each kind of fixture, and no two are "
    "alike") {
    std::set<std::vector<int>> seen;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        const Layout layout = generate_layout(seed, usual_arena);
        std::vector<int> heights;
        std::set<Fixture::Kind> kinds;
        layout.for_each_place([&](Place at) {
            heights.push_back(layout[at].height);
            if (layout[at].fixture) kinds.insert(layout[at].fixture->kind);
            if (glm::length(centre_of(at, usual_arena)) < 9.0f) REQUIRE((layout[at] == Block{}));
        });
        CHECK(has_a_ring_route(layout));
        CHECK(kinds.size() == 3);
        CHECK(std::ranges::count(heights, 0) < 340);
        CHECK(seen.insert(heights).second);
    }
}

TEST_CASE("the giant's bowl is low and nearly all one floor, with pads, and can all be walked to") {
    for (const int size : {smallest_arena, 15, usual_arena, 46}) {
        CAPTURE(size);
        const Layout layout = generate_bowl(size, size);
        const auto reached = flood(layout, {0, 0}, [](Place, Place) { return true; });
        int raised = 0;
        int pads = 0;
        layout.for_each_place([&](Place at) {
            CHECK((reached[at] != 0 && layout[at].height <= 1));
            raised += layout[at].height;
            pads += layout[at].fixture ? 1 : 0;
        });
        CHECK(pads >= 4);
        CHECK(10 * raised < size * size);
        CHECK((raised > 0 || size < usual_arena));
    }
}
