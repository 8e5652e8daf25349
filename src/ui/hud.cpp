#include "ui/hud.hpp"

#include <utility>

#include "core/time.hpp"
#include "game/game.hpp"
#include "ui/hud/recolour.hpp"
#include "ui/screens.hpp"

namespace swathe::ui {
namespace {

template <class Part, class Fact>
bool tell(Part& part, const Fact& fact, float now) {
    if constexpr (requires { part.take(fact, now); }) return part.take(fact, now);
    return false;
}

template <class... Parts>
bool tell_all(const game::Event& event, float now, Parts&... parts) {
    return std::visit([&](const auto& fact) { return (int{tell(parts, fact, now)} + ...) > 0; }, event);
}

// Deals with a list's quads a lot at a time, as they are painted.
class Arranger {
public:
    explicit Arranger(view::DrawList& list) : quads_(list.quads), done_(quads_.size()) {}

    // Resizes what has been painted since the last call about its anchors, or about a new one.
    void scale_latest(float scale, std::optional<glm::vec2> anchor = {}) {
        for (view::Quad& quad : std::span(quads_).subspan(std::exchange(done_, quads_.size()))) {
            for (glm::vec2* length : {&quad.corner, &quad.across, &quad.down, &quad.animation.pivot})
                *length *= scale;
            quad.finish.softness *= scale;
            quad.anchor = anchor.value_or(quad.anchor);
        }
    }

private:
    std::vector<view::Quad>& quads_;
    std::size_t done_;
};

}  // namespace

Hud::Hud(const HudStart& start)
    : credit_(start.credit),
      gauges_(start.health, start.gun, start.dash_charges),
      banner_(start.arena),
      coach_(start.vr),
      vr_(start.vr) {}

void Hud::follow(const game::Game& game, const game::Command& command) {
    constexpr int ticks_per_survey = 12;
    read(game.events(), game.player().position(), game.time_at(1.0f));
    set_gun(read_gun(game, command.held));
    set_fight(read_fight(game));
    set_cut_angle(game.arsenal().blade().swing().angle);
    stale_ |= gauges_.set_most_dashes(game.tuning().movement.dash_charges);
    if (comfort_.captions && game.ticks() % ticks_per_survey == 0) {
        if (const auto crowd = find_unseen_crowd(game))
            stale_ |= captions_.hear(Captions::Sound::crowd, crowd, now_);
    }
    if (!coach_.teaching()) return;
    const glm::vec2 look{command.yaw, command.pitch};
    const float turn = glm::distance(look, std::exchange(last_look_, look).value_or(look));
    const bool shown = comfort_.hints && prompts_.in_vr == vr_;
    stale_ |=
        coach_.follow(read_practice(game, command, turn, coach_.known()), shown ? &prompts_ : nullptr, now_);
}

void Hud::read(std::span<const game::Event> events, glm::vec3 player, float now) {
    now_ = now;
    ++ticks_;
    stale_ |= race_.follow(player, now);
    stale_ |= warnings_.follow(player, now);
    stale_ |= captions_.follow(player, now);
    stale_ |= banner_.expire(now);
    for (const game::Event& event : events) {
        stale_ |=
            tell_all(event, now, sights_, gauges_, scoreboard_, style_, banner_, race_, warnings_, coach_);
        stale_ |= comfort_.captions && captions_.take(event, now);
    }
}

void Hud::set_gun(const GunReadout& gun) {
    stale_ |= sights_.set_gun(gun, now_);
    stale_ |= gauges_.set_gun(gun, now_);
    stale_ |= comfort_.captions && captions_.set_gun(gun, now_);
}

void Hud::set_fight(const FightReadout& fight) {
    stale_ |= scoreboard_.set_fight(fight);
    stale_ |= style_.set_fight(fight, now_);
    stale_ |= warnings_.watch(fight.bolts);
    stale_ |= introductions_.follow(fight.alive, banner_.showing(), now_);
}

void Hud::set_comfort(const view::Comfort& comfort) {
    stale_ |= std::exchange(comfort_, comfort) != comfort;
}

void Hud::set_prompts(const view::Prompts& prompts) {
    if (prompts == prompts_) return;
    prompts_ = prompts;
    stale_ = true;
}

bool Hud::catch_up(std::uint64_t& seen) {
    if (std::exchange(stale_, false)) ++changes_;
    return std::exchange(seen, changes_) != changes_;
}

const view::DrawList& Hud::draw_list() {
    if (vr_ || !catch_up(listed_)) return list_;
    list_.start_again();
    if (gauges_.alive() && !race_.finished()) paint_parts();
    Arranger credit(list_);
    paint_credit(list_, credit_);
    credit.scale_latest(comfort_.hud_scale);
    suit_eyes(list_);
    return list_;
}

std::span<const view::Panel> Hud::panels(const game::Tracking& wearer, float lag) {
    if (!rigging_) rigging_.emplace();
    if (catch_up(rigged_)) lay_out_panels();
    const double seconds = (static_cast<double>(ticks_) - double{lag}) / ticks_per_second;
    return rigging_->hang(wearer, seconds, comfort_.hud_scale);
}

void Hud::suit_eyes(view::DrawList& list) const {
    for (view::Quad& quad : list.quads) quad.animation.pop *= comfort_.flashes;
    recolour(list.quads, comfort_.palette);
}

// What is large already grows less, to leave room for the rest.
void Hud::paint_parts() {
    constexpr float narrowest_half = 480.0f;  // units, of view::hud_frame()
    const float scale = comfort_.hud_scale;
    Arranger arranger(list_);
    sights_.paint(list_, now_);
    gauges_.paint(list_, prompts_, comfort_.flashes);
    if (race_.running()) {
        race_.paint(list_);
    } else {
        scoreboard_.paint(list_, comfort_.flashes);
        style_.paint(list_);
    }
    if (comfort_.captions) captions_.paint(list_, 30.0f - narrowest_half / scale);
    paint_lesson(list_);
    arranger.scale_latest(scale);

    paint_news(list_);
    arranger.scale_latest(std::min(scale, 1.0f));
    warnings_.paint(list_);
    arranger.scale_latest(std::clamp(scale, 0.8f, 1.0f));
}

void Hud::paint_lesson(view::DrawList& list) const {
    if (comfort_.hints && coach_.card() && !gauges_.complaining()) coach_.card()->paint(list, prompts_);
}

void Hud::paint_news(view::DrawList& list) const {
    if (banner_.showing()) banner_.paint(list);
    if (comfort_.hints) introductions_.paint(list);
}

void Hud::lay_out_panels() {
    constexpr float credit_drop = 380.0f;  // units below the eyes
    Rigging& rigging = *rigging_;
    const std::array lists{&rigging.wrist, &rigging.gun, &rigging.board, &rigging.ring};
    for (view::DrawList* list : lists) list->start_again();
    if (gauges_.alive() && !race_.finished()) {
        if (race_.running()) {
            race_.paint_on_wrist(rigging.wrist);
        } else {
            scoreboard_.paint_on_wrist(rigging.wrist);
            style_.paint_on_wrist(rigging.wrist);
        }
        gauges_.paint_on_wrist(rigging.wrist);
        gauges_.paint_on_gun(rigging.gun, now_, comfort_.flashes);
        paint_board(rigging.board);
        paint_ring(rigging.ring);
    }
    Painter{rigging.board}.text({0.0f, credit_drop}, credit_,
                                {15.0f * comfort_.hud_scale, colours::muted, Align::centre, 0.04f});
    for (view::DrawList* list : lists) suit_eyes(*list);
}

// They are seen from the corner of the eye, so they are larger than on a screen, but no further out.
void Hud::paint_ring(view::DrawList& ring) const {
    Arranger arranger(ring);
    warnings_.paint(ring);
    arranger.scale_latest(1.5f);
    for (view::Quad& quad : ring.quads) quad.corner.y += 78.0f;
}

// Below eye level are the enemies and the hands, so the parts are stacked upward from a little above it.
void Hud::paint_board(view::DrawList& board) const {
    constexpr float gap = 10.0f, captions_left = -370.0f;
    const float scale = comfort_.hud_scale;
    Arranger arranger(board);
    const auto place = [&](glm::vec2 at, float size) {
        arranger.scale_latest(size, 2.0f * at / Rigging::board_canvas);
    };
    float foot = -105.0f;
    // The part spans from `top` to `bottom` about its anchor.
    const auto stack = [&](float top, float bottom, float size) {
        place({0.0f, foot - bottom * size}, size);
        foot -= (bottom - top) * size + gap;
    };
    if (comfort_.captions) captions_.paint(board, 0.0f);
    place({captions_left, 0.0f}, scale);
    gauges_.paint_complaint(board);
    paint_lesson(board);
    stack(-200.0f, -140.0f, 1.2f * scale);  // for the sake of its key caps
    paint_news(board);
    race_.paint_split(board);
    stack(-10.0f, 86.0f, scale);
    scoreboard_.paint_giant(board, comfort_.flashes);
    stack(24.0f, 74.0f, scale);
}

}  // namespace swathe::ui
