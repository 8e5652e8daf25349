// How the HUD lays out what it knows.

#include <fmt/core.h>

#include "ui/hud.hpp"
#include "ui/painter.hpp"
#include "ui/screens.hpp"
#include "ui/weapons.hpp"

namespace swathe::ui {

const view::DrawList& Hud::draw_list() {
    if (!stale_) return list_;
    stale_ = false;
    list_.start_again();
    const bool over = health_ <= 0.0f || (checkpoint_ && !racing());
    if (!over) {
        paint_sights();
        paint_health();
        paint_ammunition();
        paint_gains();
        paint_weapon_slots(list_, weapon_);
        paint_dashes();
        if (racing()) {
            paint_race();
        } else {
            paint_score();
            paint_wave();
            paint_giant();
            introductions_.paint(list_);
        }
    }
    paint_credit(list_, start_.credit);
    return list_;
}

void Hud::paint_sights() {
    const Painter centre{list_};
    if (focused_) {
        paint_cut_guide(list_, cut_angle_);
    } else if (weapon_ == game::WeaponKind::raygun) {
        paint_charge_ring(list_, gun_, now_, charged_at_);
    } else {
        // The rifle's own sight takes over.
        paint_reticle(list_, weapon_,
                      {.born = sighted_at_.value_or(0.0f), .life = sighted_at_ ? 0.12f : 0.0f});
    }
    if (dry_at_) paint_dry_notice(list_, gun_, *dry_at_);
    paint_mark();
    warnings_.paint(list_);
    if (reload_) {
        centre.bar({-34.0f, 34.0f}, {70.0f, 4.0f}, colours::shade);
        Painter{list_, {}, *reload_}.bar({-34.0f, 34.0f}, {70.0f, 4.0f}, colours::energy);
    }
}

// A hit flies outward from the sights. One that glanced off is a dull wall across each of its arms.
void Hud::paint_mark() {
    if (!mark_) return;
    constexpr glm::vec4 dull{0.56f, 0.62f, 0.7f, 1.0f};
    const Painter mark{
        list_, {}, {.born = mark_->born, .life = 0.22f, .pop = mark_->glanced ? -0.2f : 0.35f}};
    for (const glm::vec2 arm : {glm::vec2(1.0f, 1.0f), {-1.0f, 1.0f}, {1.0f, -1.0f}, {-1.0f, -1.0f}}) {
        if (mark_->glanced) {
            mark.stroke(arm * glm::vec2(18.0f, 8.0f), arm * glm::vec2(8.0f, 18.0f), 3.5f, dull);
        } else {
            mark.line(arm * 10.0f, arm * (mark_->head ? 20.0f : 16.0f), mark_->head ? 3.5f : 2.4f,
                      mark_->fatal ? colours::danger : colours::white);
        }
    }
}

void Hud::paint_health() {
    const float health = health_ / start_.health;
    const bool weak = health <= 0.35f;
    const Painter left{list_, {-1.0f, 1.0f}};
    left.bar({40.0f, -106.0f}, {266.0f, 81.0f}, colours::panel);
    left.text({44.0f, -60.0f}, fmt::format("{:.0f}", std::ceil(health_)),
              {46.0f, weak ? colours::danger : colours::white});
    left.text({282.0f, -60.0f}, "HEALTH", {13.0f, colours::muted, Align::right, 0.22f});
    left.gauge({44.0f, -50.0f}, {240.0f, 12.0f}, 10, health, weak ? colours::danger : colours::energy);
}

void Hud::paint_ammunition() {
    constexpr glm::vec2 corner{-282.0f, -50.0f};
    constexpr glm::vec2 size{240.0f, 12.0f};
    const bool blasts = gun_.blast_cost > 0;
    const bool empty = blasts && gun_.loaded == 0;
    const float ammo = static_cast<float>(gun_.loaded) / static_cast<float>(gun_.capacity);
    const bool low = blasts ? gun_.loaded < gun_.blast_cost : ammo <= 0.2f;
    const glm::vec4 ink = low ? colours::danger : colours::white;
    const Painter right{list_, {1.0f, 1.0f}};
    right.bar({-286.0f, -106.0f}, {266.0f, 81.0f}, colours::panel);
    right.text({-44.0f, -60.0f}, fmt::format("{}", gun_.loaded), {46.0f, ink, Align::right});
    right.text({-282.0f, -60.0f},
               reload_ ? "RELOADING"
               : empty ? "RAY GUN EMPTY"
                       : label_of(gun_.kind),
               {13.0f, empty ? colours::danger : colours::muted, Align::left, 0.22f});
    right.gauge(corner, size, blasts ? 20 : 30, ammo, low ? colours::danger : colours::energy);
    if (!blasts) return;
    // A bracket round the cells that a blast takes.
    const float cost =
        (size.x + 2.5f) * static_cast<float>(gun_.blast_cost) / static_cast<float>(gun_.capacity);
    right.bar(corner + glm::vec2(cost - 1.7f, -3.0f), {2.0f, 20.5f}, ink);
    right.bar(corner + glm::vec2(-3.2f, 15.5f), {cost - 1.0f, 2.0f}, ink);
    right.text(corner + glm::vec2(cost + 1.0f, 20.5f), "BLAST", {8.5f, ink, Align::left, 0.2f});
}

// Each flashes the part of its gauge that it filled.
void Hud::paint_gains() {
    const auto paint = [this](const Gain& gain, float side, float gauge_x, float text_x, float held,
                              float capacity) {
        if (gain.amount < 0.5f) return;
        const glm::vec2 anchor{side, 1.0f};
        const float filled = std::min(gain.amount, held);
        Painter{list_, anchor, {.born = gain.born, .life = 0.45f}}.bar(
            {gauge_x + 240.0f * (held - filled) / capacity, -50.0f}, {240.0f * filled / capacity, 12.0f},
            colours::white);
        Painter{list_, anchor, {.born = gain.born, .life = Gain::seconds, .pop = 0.08f}}.text(
            {text_x, -60.0f}, fmt::format("+{:.0f}", gain.amount),
            {24.0f, colours::energy, side < 0.0f ? Align::left : Align::right});
    };
    paint(health_gain_, -1.0f, 44.0f, 134.0f, health_, start_.health);
    paint(ammo_gain_, 1.0f, -282.0f, gun_.loaded < 100 ? -112.0f : -134.0f, static_cast<float>(gun_.loaded),
          static_cast<float>(gun_.capacity));
}

void Hud::paint_dashes() {
    constexpr glm::vec2 size{52.0f, 7.0f};
    const Painter bottom{list_, {0.0f, 1.0f}};
    const float width = (size.x + 6.0f) * static_cast<float>(start_.dash_charges) + 22.0f;
    if (start_.dash_charges > 0) bottom.bar({7.0f - 0.5f * width, -76.0f}, {width, 51.0f}, colours::panel);
    for (int charge = 0; charge < start_.dash_charges; ++charge) {
        const glm::vec2 corner{
            (size.x + 6.0f) * (static_cast<float>(charge) - 0.5f * static_cast<float>(start_.dash_charges)) +
                4.0f,
            -46.0f};

        if (charge < dashes_) {
            bottom.bar(corner, size, colours::energy);
        } else {
            Painter{list_, bottom.anchor, recharge_}.bar(corner, size, colours::unlit * glm::vec4(2.0f));
        }
    }
    if (start_.dash_charges > 0)
        bottom.text({0.0f, -56.0f}, "DASH", {13.0f, colours::muted, Align::centre, 0.22f});
}

void Hud::paint_race() {
    const Painter clock{list_, {-1.0f, -1.0f}};
    const int stretches = checkpoint_->checkpoints - 1;
    clock.text({46.0f, 58.0f}, fmt::format("{:.1f}", checkpoint_->seconds + now_ - clock_set_at_), {36.0f});
    clock.text({282.0f, 56.0f}, fmt::format("{} / {}", checkpoint_->checkpoint, stretches),
               {13.0f, colours::muted, Align::right, 0.1f});
    clock.gauge({44.0f, 68.0f}, {240.0f, 6.0f}, stretches,
                static_cast<float>(checkpoint_->checkpoint) / static_cast<float>(stretches), colours::energy);
    const Painter prompt{list_, {0.0f, -0.62f}, {.born = checkpoint_at_, .pop = 0.2f}};
    prompt.text({0.0f, 0.0f}, checkpoint_->prompt, {22.0f, colours::white, Align::centre, 0.06f});
    prompt.bar({-60.0f, 12.0f}, {120.0f, 2.0f}, colours::energy);
}

void Hud::paint_score() {
    const Painter score{list_, {1.0f, -1.0f}};
    score.text({-44.0f, 42.0f}, "SCORE", {13.0f, colours::muted, Align::right, 0.22f});
    score.text({-46.0f, 72.0f}, grouped(score_), {30.0f, colours::white, Align::right});
    if (multiplier_ > 1.0f) {
        const float share = (multiplier_ - 1.0f) / (highest_multiplier_ - 1.0f);
        score.text({-50.0f, 104.0f}, fmt::format("x{:.1f}", multiplier_),
                   {26.0f, colours::energy, Align::right});
        score.gauge({-172.0f, 112.0f}, {122.0f, 5.0f}, 1, share, colours::energy);
    }
    float y = 140.0f;
    for (const Flourish& flourish : flourishes_) {
        if (flourish.name.empty()) break;
        Painter{list_, score.anchor, {.born = flourish.born, .life = 1.8f}}.text(
            {-52.0f, y}, "+ " + upper_case(flourish.name), {16.0f, colours::white, Align::right, 0.1f});
        y += 21.0f;
    }
}

// What the last wounds took lingers in white.
void Hud::paint_giant() {
    if (!giant_left_) return;
    constexpr glm::vec2 corner{-150.0f, 56.0f};
    constexpr glm::vec2 size{300.0f, 12.0f};
    const Painter top{list_, {0.0f, -1.0f}};
    top.bar({-156.0f, 28.0f}, {319.0f, 50.0f}, colours::panel);
    top.text({0.0f, 48.0f}, "GIANT", {16.0f, colours::white, Align::centre, 0.4f});
    top.gauge(corner, size, 1, *giant_left_, colours::danger);
    Painter{list_, top.anchor, {.born = giant_loss_.born, .life = Gain::seconds}}.bar(
        corner + glm::vec2(size.x * *giant_left_, 0.0f), {size.x * giant_loss_.amount, size.y},
        colours::white);
}

void Hud::paint_wave() {
    if (wave_ == 0) return;
    const Painter wave{list_, {-1.0f, -1.0f}};
    wave.text({46.0f, 56.0f}, fmt::format("WAVE {}", wave_), {30.0f, colours::white, Align::left, 0.04f});
    wave.text({282.0f, 56.0f}, grouped(enemies_left_) + " LEFT", {15.0f, colours::white, Align::right, 0.1f});
    wave.gauge({44.0f, 66.0f}, {240.0f, 6.0f}, 1,
               static_cast<float>(enemies_left_) / static_cast<float>(std::max(wave_size_, 1)),
               colours::danger);
    if (!banner_) return;

    const Painter banner{list_, {0.0f, -0.5f}, {.born = banner_->born, .life = 2.8f, .pop = 0.25f}};
    const glm::vec4 colour = banner_->cleared ? colours::energy : colours::danger;
    banner.text({0.0f, 0.0f}, banner_->cleared ? "WAVE CLEARED" : fmt::format("WAVE {}", wave_),
                {58.0f, colours::white, Align::centre, 0.1f});
    banner.bar({-130.0f, 14.0f}, {260.0f, 3.0f}, colour);
    const char* next = start_.arena ? "THE ARENA SHIFTS" : "MORE ARE COMING";
    banner.text({0.0f, 42.0f}, banner_->cleared ? next : grouped(wave_size_) + " ENEMIES",
                {19.0f, colour, Align::centre, 0.25f});
}

}  // namespace swathe::ui
