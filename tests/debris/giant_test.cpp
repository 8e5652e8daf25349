#include <doctest/doctest.h>

#include "forge/giant/frame.hpp"
#include "wreck.hpp"

namespace swathe::test {
namespace {

TEST_CASE(
    "each of the giant's limbs comes off whole at its axle, with its rotor, and takes none of the trunk") {
    using game::EnemyKind;
    Wreck wreck(Shapes().floor(60.0f), {game::husks(), std::array{EnemyKind::giant}});
    const mesh::Mesh& whole = game::built_in(EnemyKind::giant).body.model.mesh;
    const auto share_of = [&whole](const debris::Remnant& piece, int joint) {
        const auto on_it = [joint](const mesh::Vertex& vertex) { return vertex.joints.x == joint; };
        return static_cast<float>(std::ranges::count_if(piece.mesh->vertices, on_it)) /
               static_cast<float>(std::ranges::count_if(whole.vertices, on_it));
    };
    float seconds = 0.0f;
    for (const auto& rotor : forge::kin::giant_parts::rotors().subspan(1)) {
        CAPTURE(rotor.joint);
        seconds += 0.5f;
        wreck.tick({wreck.maimed(1, wreck.running({0, 0, 0}, seconds, EnemyKind::giant), rotor.limb)});
        const std::vector<const debris::Remnant*> pieces = wreck.loose(100);
        const auto limb = std::ranges::find_if(
            pieces, [&](const debris::Remnant* piece) { return share_of(*piece, rotor.joint) > 0.95f; });
        REQUIRE(limb != pieces.end());
        CHECK(share_of(**limb, rotor.root) > 0.95f);
        CHECK(share_of(**limb, rotor.root + 3) > 0.95f);
        CHECK(share_of(**limb, rotor.holder) < 0.15f);
    }
}

}  // namespace
}  // namespace swathe::test
