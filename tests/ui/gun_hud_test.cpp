#include <doctest/doctest.h>

#include "support/near.hpp"
#include "ui/displayed.hpp"
#include "ui/painter.hpp"

using namespace swathe;
using test::Near;
using test::shows;

namespace {

struct Armed : test::Displayed {
    // The share of a ring of that colour that the shader would show now.
    [[nodiscard]] float ring(glm::vec4 colour) {
        const auto strokes = std::ranges::count_if(hud.draw_list().quads, [&](const view::Quad& quad) {
            return std::abs(glm::length(quad.corner) - 24.0f) < 4.0f && quad.colour == colour &&
                   is_seen(quad);
        });
        return static_cast<float>(strokes) / 36.0f;
    }
    [[nodiscard]] bool is_seen(const view::Quad& quad) const {
        const float age = static_cast<float>(game.clock()) - quad.animation.born;
        return quad.anchor == glm::vec2(0.0f) && (quad.animation.fill == 0.0f || age > 0.0f) &&
               (quad.animation.life == 0.0f || age < quad.animation.life);
    }
};

}  // namespace

TEST_CASE_FIXTURE(Armed, "the HUD has three slots, and the name and ammunition of the last gun held") {
    watch("0.2 fire");
    CHECK(shows(hud, "123"));
    CHECK(shows(hud, "87RIFLE"));
    CHECK_FALSE(shows(hud, "BLAST"));
    watch("0.2 raygun\n0.2 blade");
    CHECK(shows(hud, "100RAYGUNBLAST"));
}

TEST_CASE_FIXTURE(Armed, "the beam rebuilds the HUD once for each cell, not for each tick") {
    watch("0.2 raygun\n0.1 fire");
    rebuilds = 0;
    watch("5 fire");
    CHECK(shows(hud, "79RAYGUN"));
    CHECK(rebuilds == 20);
}

TEST_CASE_FIXTURE(Armed, "the ring fills with the charge and unwinds with the lock, in four rebuilds") {
    watch("0.2 raygun");
    rebuilds = 0;
    watch("0.6 alt");
    CHECK(ring(ui::colours::energy) == Near{0.6f, 0.04f});
    CHECK(ring(ui::colours::white) == 0.0f);
    watch("0.5 alt");
    CHECK(ring(ui::colours::white) == 1.0f);
    watch("0.6");
    CHECK(ring(ui::colours::danger) == Near{0.25f, 0.04f});
    watch("0.3");
    CHECK(ring(ui::colours::danger) == 0.0f);
    CHECK(rebuilds == 4);
}

TEST_CASE_FIXTURE(Armed, "a dry ray gun says what refills it, until something does") {
    watch("0.2 raygun\n20 fire\n0.1 alt");
    CHECK(shows(hud, "TOOFEWCELLSTOBLAST"));
    watch("6 fire");
    CHECK(shows(hud, "OUTOFCELLSBladekillsandpickupsrefillit."));
    CHECK(shows(hud, "0RAYGUNEMPTY"));
    hud.read(game::Events{game::Restocked{10}}, {}, 27.0f);
    hud.set_gun({game::WeaponKind::raygun, 10, 100, 25});
    CHECK(shows(hud, "+10"));
    CHECK_FALSE(shows(hud, "OUTOFCELLS"));
}

TEST_CASE("a ray gun whose blast is tuned to cost nothing is still shown as a ray gun") {
    ui::Hud hud({100.0f, {.kind = game::WeaponKind::raygun, .loaded = 0, .capacity = 100, .blast_cost = 0}});
    CHECK(shows(hud, "RAYGUNEMPTY"));
    CHECK_FALSE(shows(hud, "BLAST"));
    const glm::vec4 emblem = ui::hud_font().glyph(ui::Emblem::raygun).atlas;
    CHECK(std::ranges::any_of(hud.panels({}, 0.0f), [emblem](const view::Panel& panel) {
        return std::ranges::count(panel.list->quads, emblem, &view::Quad::glyph) == 1;
    }));
}

TEST_CASE_FIXTURE(Armed, "the crosshair gives way to the sights") {
    const auto crosshair = [this] {
        return std::ranges::any_of(hud.draw_list().quads,
                                   [this](const view::Quad& quad) { return is_seen(quad); });
    };
    watch("0.2 alt");
    CHECK_FALSE(crosshair());
    watch("0.05");
    CHECK(crosshair());
}

TEST_CASE_FIXTURE(Armed, "a trigger that is pulled during the lock is answered, but not once it is over") {
    watch("0.2 raygun\n1.1 alt\n0.2");
    CHECK_FALSE(shows(hud, "COOLING"));
    watch("0.1 fire");
    CHECK(shows(hud, "COOLING"));
    watch("1\n0.1 fire");
    CHECK_FALSE(shows(hud, "COOLING"));
}

TEST_CASE_FIXTURE(Armed, "the slots name the player's own buttons") {
    view::Prompts prompts = test::usual_prompts();
    prompts.labels[view::Action::raygun][0] = "Q";
    hud.set_prompts(prompts);
    CHECK(shows(hud, "1Q3"));
    prompts.pad_in_hand = true;
    hud.set_prompts(prompts);
    CHECK(shows(hud, "D-PADLEFTD-PADUPD-PADRIGHT"));
}
