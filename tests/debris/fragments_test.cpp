#include <doctest/doctest.h>

#include "support/near.hpp"
#include "wreck.hpp"

using namespace swathe;
using test::Near;

namespace {

struct FarWreck : test::Wreck {
    FarWreck() : Wreck(level::Blocks(1, level::usual_arena)) { eye = {30, 2, 30}; }

    void kill(std::size_t count, glm::vec3 at = {}) { tick(game::Events(count, shot(0, at))); }
    [[nodiscard]] float height_of(const debris::Piece& piece) const {
        return piece.pose.position.y - species.body.fragments[piece.fragment].radius * piece.size() -
               level.blocks()->floor_under(piece.pose.position);
    }
};

}  // namespace

TEST_CASE(
    "a husk shot far away bursts into pieces that fly with the blow, come to rest on the floor, and go") {
    FarWreck wreck;
    wreck.kill(1, {0, 0, 8});
    REQUIRE(wreck.debris.pieces().size() == game::husks().body.fragments.size());
    wreck.run(3.5f);
    float carried = 0.0f;
    for (const debris::Piece& piece : wreck.debris.pieces()) {
        CHECK(piece.resting);
        CHECK(wreck.height_of(piece) == Near{0.0f, 0.02f});
        carried += 8.0f - piece.pose.position.z;
    }
    CHECK(carried / static_cast<float>(wreck.debris.pieces().size()) > 1.5f);
    wreck.run(3.0f);
    CHECK(std::ranges::all_of(wreck.debris.pieces(), &debris::Piece::gone));
}

TEST_CASE("pieces ride the blocks") {
    FarWreck wreck;
    wreck.kill(3, {-22, wreck.level.blocks()->floor_under({-22, 0, 0}), 0});
    wreck.run(1.0f);
    wreck.level.reshape(level::usual_arena);
    wreck.run(2.9f);
    REQUIRE(!wreck.debris.pieces().empty());
    for (const debris::Piece& piece : wreck.debris.pieces())
        CHECK(wreck.height_of(piece) == Near{0.0f, 0.3f});
}

TEST_CASE("a massacre replaces the oldest pieces and takes no more room") {
    FarWreck wreck;
    for (int tick = 0; tick < 3; ++tick) wreck.kill(2000);
    CHECK(wreck.debris.pieces().size() == debris::Fragments::capacity);
}
