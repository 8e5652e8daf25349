#include "ui/hud/gauges.hpp"

#include <fmt/core.h>

#include <utility>

#include "ui/hud/plates.hpp"

namespace swathe::ui {
namespace {

constexpr glm::vec2 gauge_size{240.0f, 12.0f};
constexpr glm::vec2 health_corner{44.0f, -50.0f};
constexpr glm::vec2 ammunition_corner{-282.0f, -50.0f};
constexpr float complaint_seconds = 3.0f;

void paint_plus(const Painter& painter, glm::vec2 centre, float span, glm::vec4 colour) {
    for (const glm::vec2 size : {glm::vec2(span, span / 3.0f), {span / 3.0f, span}})
        painter.box(centre - 0.5f * size, size, colour);
}

}  // namespace

Gauges::Gauges(float health, const GunReadout& gun, int dashes)
    : health_(health), full_health_(health), dashes_(dashes), most_dashes_(dashes), gun_(gun) {}

bool Gauges::take(const game::PlayerHurt& hurt, float) {
    health_ = hurt.health;
    return true;
}

bool Gauges::take(const game::PlayerHealed& healed, float now) {
    health_gain_.add(healed.health - health_, now);
    health_ = healed.health;
    return true;
}

bool Gauges::take(const game::DashChargesChanged& dash, float now) {
    dashes_ = dash.charges;
    recharge_ = {.born = now, .fill = dash.next_in};
    return true;
}

bool Gauges::take(const game::WeaponDrawn& drawn, float) {
    weapon_ = drawn.kind;
    dry_at_.reset();
    reloading_.reset();
    return true;
}

bool Gauges::take(const game::ReloadStarted& reload, float now) {
    reloading_ = view::Animation{.born = now, .fill = reload.seconds};
    return true;
}

bool Gauges::take(const game::ReloadFinished&, float) {
    reloading_.reset();
    return true;
}

bool Gauges::take(const game::Restocked&, float) {
    restocked_ = true;
    return false;
}

bool Gauges::take(const game::RanDry&, float now) {
    dry_at_ = now;
    return true;
}

bool Gauges::set_gun(const GunReadout& gun, float now) {
    const GunReadout last = std::exchange(gun_, gun);
    if (std::exchange(restocked_, false)) ammo_gain_.add(static_cast<float>(gun.loaded - last.loaded), now);
    if (gun.kind != last.kind) ammo_gain_ = {};
    const bool appeased = dry_at_ && (gun.loaded > last.loaded || now > *dry_at_ + complaint_seconds);
    if (appeased) dry_at_.reset();
    return appeased || gun.kind != last.kind || gun.loaded != last.loaded || gun.capacity != last.capacity;
}

bool Gauges::set_most_dashes(int dashes) {
    if (dashes == most_dashes_) return false;
    if (dashes_ == most_dashes_) dashes_ = dashes;
    most_dashes_ = dashes;
    return true;
}

void Gauges::paint(view::DrawList& list, const view::Prompts& prompts, float flashes) const {
    paint_health(list);
    paint_ammunition(list);
    paint_gains(list, flashes);
    paint_weapons(list, prompts);
    paint_dashes(list);
    paint_complaint(list);
}

void Gauges::paint_health(view::DrawList& list) const {
    const float health = health_ / full_health_;
    const Painter left{list, anchors::bottom_left};
    left.bar({40.0f, -106.0f}, {266.0f, 81.0f}, colours::panel);
    left.text({44.0f, -60.0f}, fmt::format("{:.0f}", std::ceil(health_)),
              {46.0f, weak() ? colours::danger : colours::white});
    left.text({282.0f, -60.0f}, "HEALTH", label_type(Align::right));
    left.gauge(health_corner, gauge_size, 10, health, weak() ? colours::danger : colours::energy);
}

void Gauges::paint_ammunition(view::DrawList& list) const {
    const bool ray_gun = gun_.kind == game::WeaponKind::raygun;
    const bool empty = ray_gun && gun_.loaded == 0;
    const float ammo = static_cast<float>(gun_.loaded) / static_cast<float>(gun_.capacity);
    const glm::vec4 ink = gun_.is_low() ? colours::danger : colours::white;
    const Painter right{list, anchors::bottom_right};
    right.bar({-286.0f, -106.0f}, {266.0f, 81.0f}, colours::panel);
    right.text({-44.0f, -60.0f}, fmt::format("{}", gun_.loaded), {46.0f, ink, Align::right});
    const char* name = ray_gun ? "RAY GUN" : "RIFLE";
    right.text({-282.0f, -60.0f},
               reloading_ ? "RELOADING"
               : empty    ? "RAY GUN EMPTY"
                          : name,
               label_type(Align::left, empty ? colours::danger : colours::muted));
    right.gauge(ammunition_corner, gauge_size, ray_gun ? 20 : 30, ammo,
                gun_.is_low() ? colours::danger : colours::energy);
    if (gun_.blast_cost == 0) return;
    // A bracket round the cells that a blast takes.
    const float cost = (gauge_size.x + Painter::gauge_gap) * static_cast<float>(gun_.blast_cost) /
                       static_cast<float>(gun_.capacity);
    right.bar(ammunition_corner + glm::vec2(cost - 1.7f, -3.0f), {2.0f, 20.5f}, ink);
    right.bar(ammunition_corner + glm::vec2(-3.2f, 15.5f), {cost - 1.0f, 2.0f}, ink);
    right.text(ammunition_corner + glm::vec2(cost + 1.0f, 20.5f), "BLAST", {8.5f, ink, Align::left, 0.2f});
}

// Each flashes the part of its gauge that it filled.
void Gauges::paint_gains(view::DrawList& list, float flashes) const {
    const auto paint_gain = [&](const Gain& gain, glm::vec2 anchor, glm::vec2 corner, float text_x,
                                float held, float capacity) {
        if (gain.amount < 0.5f) return;
        const float filled = std::min(gain.amount, held);
        const float each = gauge_size.x / capacity;
        Painter{list, anchor, {.born = gain.born, .life = 0.45f}}.bar(
            corner + glm::vec2(each * (held - filled), 0.0f), {each * filled, gauge_size.y},
            faded(colours::white, flashes));
        const glm::vec2 at{text_x, -60.0f};
        Painter{list, anchor, {.born = gain.born, .life = Gain::seconds, .pop = 0.4f, .pivot = at}}.text(
            at, fmt::format("+{:.0f}", gain.amount),
            {24.0f, colours::energy, anchor.x < 0.0f ? Align::left : Align::right});
    };
    paint_gain(health_gain_, anchors::bottom_left, health_corner, 134.0f, health_, full_health_);
    paint_gain(ammo_gain_, anchors::bottom_right, ammunition_corner, gun_.loaded < 100 ? -112.0f : -134.0f,
               static_cast<float>(gun_.loaded), static_cast<float>(gun_.capacity));
}

void Gauges::paint_dashes(view::DrawList& list) const {
    if (most_dashes_ == 0) return;
    const Painter left{list, anchors::bottom_left};
    left.bar({46.0f, -136.0f}, {266.0f, 26.0f}, colours::panel);
    left.text({292.0f, -118.0f}, "DASH", label_type(Align::right));
    paint_charges(left, {60.0f, -127.0f}, {168.0f, 8.0f});
}

void Gauges::paint_charges(const Painter& painter, glm::vec2 corner, glm::vec2 size) const {
    constexpr float gap = 6.0f;
    const float pitch = (size.x + gap) / static_cast<float>(most_dashes_);
    const glm::vec2 each{pitch - gap, size.y};
    for (int charge = 0; charge < most_dashes_; ++charge) {
        const glm::vec2 at{corner.x + pitch * static_cast<float>(charge), corner.y};
        painter.bar(at, each, charge < dashes_ ? colours::energy : colours::unlit);
        if (charge >= dashes_)
            Painter{painter.list, painter.anchor, recharge_}.bar(at, each, faded(colours::muted, 0.7f));
    }
}

void Gauges::paint_on_wrist(view::DrawList& list) const {
    const Painter painter{list};
    const glm::vec4 colour = weak() ? colours::danger : colours::energy;
    paint_plus(painter, {11.0f - wrist_reach, 40.0f}, 20.0f, colour);
    painter.text({28.0f - wrist_reach, 54.0f}, fmt::format("{:.0f}", std::ceil(health_)),
                 {42.0f, weak() ? colours::danger : colours::white});
    painter.gauge({2.0f - wrist_reach, 62.0f}, {2.0f * wrist_reach - 4.0f, 14.0f}, 10, health_ / full_health_,
                  colour);
    if (most_dashes_ == 0) return;
    painter.text({wrist_reach, 38.0f}, "DASH", worn_type(Align::right));
    paint_charges(painter, {20.0f, 44.0f}, {wrist_reach - 20.0f, 10.0f});
}

// One bar shows the ammunition, or in its place whatever the gun is busy with.
void Gauges::paint_on_gun(view::DrawList& list, float now, float flashes) const {
    using State = game::RayGun::State;
    constexpr glm::vec2 corner{1.0f - gun_reach, 3.0f}, size{2.0f * gun_reach, 10.0f};
    const Painter painter{list};
    const bool cooling = gun_.state == State::recovering;
    const glm::vec4 colour = gun_.is_low() || cooling ? colours::danger : colours::energy;
    std::optional<view::Animation> busy = reloading_;
    if (cooling || gun_.state == State::charging) busy = {.born = now - gun_.elapsed, .fill = gun_.lasts};
    if (busy) {
        painter.text({0.0f, -7.0f},
                     reloading_ ? "RELOAD"
                     : cooling  ? "COOLING"
                                : "CHARGE",
                     {25.0f, cooling ? colours::danger : colours::white, Align::centre, 0.04f});
        painter.bar(corner, size, colours::unlit);
        Painter{list, {}, *busy}.bar(corner, size, cooling ? colours::danger : colours::energy);
    } else {
        painter.emblem(gun_.kind == game::WeaponKind::raygun ? Emblem::raygun : Emblem::rifle,
                       {16.0f - gun_reach, -16.0f}, glm::vec2(26.0f), colour);
        painter.text({gun_reach - 2.0f, -3.0f}, fmt::format("{}", gun_.loaded),
                     {40.0f, gun_.is_low() ? colours::danger : colours::white, Align::right});
        // A ray gun's has a cell for each blast.
        const int cells = gun_.blast_cost > 0 ? std::clamp(gun_.capacity / gun_.blast_cost, 1, 10) : 1;
        painter.gauge(corner, size, cells,
                      static_cast<float>(gun_.loaded) / static_cast<float>(gun_.capacity), colour);
    }

    constexpr glm::vec2 health_at{17.0f - gun_reach, 21.0f}, health_size{2.0f * gun_reach - 21.0f, 7.0f};
    const glm::vec4 tint = weak() ? colours::danger : colours::white;
    paint_plus(painter, {5.0f - gun_reach, 24.5f}, 12.0f, tint);
    painter.gauge(health_at, health_size, 5, health_ / full_health_, tint);
    if (health_gain_.amount > 0.0f)
        Painter{list, {}, {.born = health_gain_.born, .life = 0.45f}}.bar(
            health_at, health_size * glm::vec2(health_ / full_health_, 1.0f),
            faded(colours::energy, flashes));
}

// Every weapon with its button, and the one in hand lit.
void Gauges::paint_weapons(view::DrawList& list, const view::Prompts& prompts) const {
    constexpr float pitch = 270.0f / game::weapon_kinds;
    constexpr std::array<std::pair<Emblem, view::Action>, game::weapon_kinds> slots{
        {{Emblem::rifle, view::Action::rifle},
         {Emblem::raygun, view::Action::raygun},
         {Emblem::blade, view::Action::blade}}};
    const Painter right{list, anchors::bottom_right};
    glm::vec2 corner{-280.0f, -136.0f};
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
        const bool lit = static_cast<game::WeaponKind>(slot) == weapon_;
        const glm::vec4 ink = lit ? colours::white : faded(colours::muted, 0.75f);
        const std::string_view key = prompts.label(slots[slot].second);
        right.bar(corner, {pitch - 4.0f, 26.0f}, colours::panel);
        if (lit)
            right.bar(corner + glm::vec2(-23.0f * Painter::slant, 23.0f), {pitch - 4.0f, 3.0f},
                      colours::energy);
        const Type type = fitted({14.0f, ink, Align::left}, key, 52.0f);
        const float key_width = key.empty() ? 0.0f : width_of(key, type) + 5.0f;
        const float left = 0.5f * (pitch - 8.0f - key_width - 22.0f);
        right.text(corner + glm::vec2(left, 12.0f + 0.36f * type.size), key, type);
        right.emblem(slots[slot].first, corner + glm::vec2(left + key_width + 11.0f, 12.0f), glm::vec2(22.0f),
                     ink);
        corner.x += pitch;
    }
}

void Gauges::paint_complaint(view::DrawList& list) const {
    if (!dry_at_) return;
    const Painter notice{
        list,
        anchors::bottom,
        {.born = *dry_at_, .life = complaint_seconds, .pop = 0.1f, .pivot = {0.0f, -170.0f}}};
    paint_card(notice, {-160.0f, -198.0f}, {320.0f, 56.0f}, colours::danger);
    notice.text({0.0f, -173.0f}, gun_.loaded == 0 ? "OUT OF CELLS" : "TOO FEW CELLS TO BLAST",
                {19.0f, colours::danger, Align::centre, 0.1f});
    notice.text({0.0f, -152.0f}, "Blade kills and pickups refill it.", sentence_type(Align::centre));
}

}  // namespace swathe::ui
