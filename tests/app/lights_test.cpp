#include <doctest/doctest.h>

#include "app/studio.hpp"

using namespace swathe;

TEST_CASE("on every preset the muzzle, the beam, a charge and a blast light the floor") {
    test::Studio studio(view::Quality::low);
    for (const view::Quality quality : {view::Quality::low, view::Quality::medium, view::Quality::high}) {
        if (quality != view::Quality::low) studio.change_preset(quality);
        // How blue it is to the left of the gun, where no flash or spark is.
        const auto floor_after = [&studio](const std::string& lines, const Transform& camera, bool holding) {
            studio.start({0.0f, 0.0f, 12.0f});
            studio.play(lines);
            render::Scene scene = studio.whole_scene();
            if (!holding) scene.hands.reset();
            scene.overlay = nullptr;
            Image image = studio.draw(scene, camera);
            int blue = 0;
            for (int x = 32; x < 80; ++x) blue += image.at(x, test::Studio::size.y / 2).b;
            return blue / 48;
        };
        CAPTURE(quality);
        const Transform eye{{0.0f, 1.6f, 12.0f}, look_rotation(0.0f, -50.0f)};
        CHECK(floor_after("0.1 pitch=-50\n0.02 fire", eye, true) >
              floor_after("0.12 pitch=-50", eye, true) + 10);
        const Transform from_above{{0.0f, 0.9f, 10.5f}, look_rotation(180.0f, -80.0f)};
        const int unlit = floor_after("0.1", from_above, false);
        for (const std::string lines : {"0.2 fire", "0.9 alt", "1.1 alt pitch=-6\n0.08"}) {
            CAPTURE(lines);
            CHECK(floor_after("0.6 raygun\n" + lines, from_above, false) > unlit + 20);
        }
    }
}
