#include <doctest/doctest.h>

#include <thread>

#include "core/error.hpp"
#include "level/level.hpp"
#include "support/near.hpp"
#include "support/shapes.hpp"

using namespace swathe;
using namespace swathe::level;
using test::Shapes;

namespace {

Stage wide_plain() {
    return {.name = "plain", .solids{.plain = Shapes().floor(150.0f).triangles}};
}

}  // namespace

TEST_CASE("levels on one stage share its world and navigation, and a changed copy gets its own") {
    crowd::Workers workers(2);
    const auto stage = std::make_shared<const Stage>(wide_plain());
    const Level first(stage, workers);
    const Level second(stage, workers);
    CHECK(first.navigation() == second.navigation());
    CHECK(&first.world() == &second.world());

    const auto copy = std::make_shared<Stage>(*stage);
    copy->solids.plain = Shapes().floor(10.0f).triangles;
    CHECK(Level(copy, workers).area() == 400.0f);
    CHECK(first.area() == 90'000.0f);
}

TEST_CASE(
    "preparing a stage tells its caller's thread of its progress, and can be given up and begun again") {
    struct GivenUp {};
    crowd::Workers workers(2);
    const Stage stage = wide_plain();
    const auto give_up = [](float share) {
        if (share > 0.0f) throw GivenUp();
    };
    CHECK_THROWS_AS(prepare(stage, workers, give_up), GivenUp);

    std::vector<float> shares;
    const std::thread::id caller = std::this_thread::get_id();
    prepare(stage, workers, [&](float share) {
        CHECK((std::this_thread::get_id() == caller));
        shares.push_back(share);
    });
    REQUIRE(shares.size() > 2);
    CHECK(std::ranges::is_sorted(shares));
    CHECK(shares.back() == 1.0f);
}

TEST_CASE("a stage that is too big or too intricate for navigation is refused by its name") {
    crowd::Workers workers(2);
    const auto prepare_tower = [&workers](int storeys, float gap) {
        Shapes tower;
        for (int storey = 0; storey < storeys; ++storey) tower.floor(8.0f, gap * static_cast<float>(storey));
        prepare(Stage{.name = "tower.glb", .solids{.plain = tower.triangles}}, workers);
    };
    CHECK_THROWS_WITH_AS(prepare_tower(2, 4000.0f), doctest::Contains("tower.glb: it is 4000 m tall"),
                         InputError);
    CHECK_THROWS_WITH_AS(prepare_tower(70, 3.0f), doctest::Contains("tower.glb: the 16 m around"),
                         InputError);
}

TEST_CASE("a stage's sealed parts and its fence leave only the floor that is between them") {
    Stage stage{.name = "yard", .sealed = Shapes().box({-5, -1, -5}, {5, 8, 5}).triangles};
    stage.solids.plain = Shapes{stage.sealed}.floor(50.0f).triangles;
    stage.solids.fence = Shapes().box({-20, -30, -20}, {20, 30, 20}).triangles;
    crowd::Workers workers(1);
    const PreparedStage& prepared = prepare(stage, workers);
    CHECK(prepared.area == test::Near{1500.0f, 1.0f});
    CHECK(prepared.navigation.field.cells().size() == 80 * 80);
    CHECK(prepared.start.y == test::Near{0.0f, 0.01f});
}
