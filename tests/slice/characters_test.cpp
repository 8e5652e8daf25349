#include <doctest/doctest.h>

#include "forge/enemies.hpp"
#include "slice/trial.hpp"
#include "support/real_data.hpp"

using namespace swathe;
using namespace swathe::test;

namespace {

Subject sample(std::string_view name) {
    return read_subject(std::filesystem::path(test::real_data) / "characters" / name);
}

void check_closed_and_whole(const Subject& subject, int cuts) {
    INFO(subject.name);
    const Verdict verdict = cut_many_times(subject, cuts, 1);
    CHECK(verdict.open_pieces == 0);
    CHECK(verdict.area_error < 0.005);
    CHECK(verdict.volume_error < 0.005);
    CHECK(verdict.off_plane < 1e-4);
}

std::size_t joint_named(std::string_view name) {
    const std::vector<mesh::Joint>& skeleton = forge::husk().model.skeleton;
    return static_cast<std::size_t>(std::ranges::find(skeleton, name, &mesh::Joint::name) - skeleton.begin());
}

bool holds(const slice::Body& piece, std::string_view joint) {
    return std::ranges::any_of(piece.mesh.vertices, [bone = joint_named(joint)](const mesh::Vertex& vertex) {
        return vertex.joints[0] == bone;
    });
}

}  // namespace

TEST_CASE("the husk, cut again and again in any pose, stays closed and keeps its surface and volume") {
    check_closed_and_whole(husk_subject(), 300);
}

TEST_CASE("the husk's kin stay closed and whole too") {
    for (const auto kind : {forge::leaper, forge::caster, forge::brute, forge::bomber})
        check_closed_and_whole(subject_of(kind().model), 60);
}

TEST_CASE("taking off a husk's hand leaves the rest whole, although the plane passes through its legs") {
    const std::vector<slice::Body> pieces =
        slice::cut_apart(husk_subject().body, {}, {{{0.47f, 0.75f, 0.11f}, up}, 0.11f, cap});
    REQUIRE(pieces.size() == 2);
    for (const std::string_view joint :
         {"head", "left_foot", "right_foot", "right_claws", "left_upper_arm"}) {
        CHECK(holds(pieces[0], joint));
        CHECK_FALSE(holds(pieces[1], joint));
    }
    CHECK(holds(pieces[1], "left_claws"));
    CHECK_FALSE(holds(pieces[0], "left_claws"));
}

TEST_CASE("a level cut through a husk's thighs and forearms gives five pieces, each with its own plates") {
    const std::vector<slice::Body> pieces =
        slice::cut_apart(husk_subject().body, {}, {.plane = {{0.0f, 0.72f, 0.0f}, up}});
    CHECK(pieces.size() == 5);
    for (const std::string_view joint : {"head", "left_shin", "right_shin", "left_claws", "right_claws"})
        CHECK(std::ranges::count_if(pieces,
                                    [joint](const slice::Body& piece) { return holds(piece, joint); }) == 1);
}

TEST_CASE("other people's closed characters stay closed" * doctest::skip(test::real_data == nullptr)) {
    for (const std::string_view name : {"CesiumMan.glb", "Fox/Fox.gltf", "RiggedSimple.gltf"})
        check_closed_and_whole(sample(name), 100);
}

TEST_CASE("other people's untidy characters lose nothing" * doctest::skip(test::real_data == nullptr)) {
    for (const std::string_view name :
         {"100Avatars_Crimsom.vrm", "KayKit_Knight.glb", "Kenney_Soldier/character-soldier.glb",
          "Quaternius_Worker.glb", "RobotExpressive.glb"}) {
        INFO(name);
        const Verdict verdict = cut_many_times(sample(name), 40, 1);
        CHECK(verdict.area_error < 0.005);
        CHECK(verdict.off_plane < 1e-4);
    }
}
