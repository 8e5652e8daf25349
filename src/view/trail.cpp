#include "view/trail.hpp"

#include "core/time.hpp"
#include "game/game.hpp"
#include "view/held.hpp"
#include "view/sword_arm.hpp"
#include "view/tracked_hands.hpp"

namespace swathe::view {
namespace {

constexpr int ribbon_pieces = 48;
constexpr float crescent_seconds = 0.24f;
constexpr float lane_seconds = 0.4f;

// `rung_at` takes a share of the way along.
template <class RungAt>
void add_ribbon(std::vector<RibbonPiece>& pieces, int count, const RungAt& rung_at) {
    Rung last = rung_at(0.0f);
    for (int piece = 1; piece <= count; ++piece) {
        const Rung next = rung_at(static_cast<float>(piece) / static_cast<float>(count));
        pieces.push_back({last, next});
        last = next;
    }
}

// Hermite's curve between the middle two points, whose slopes come from the outer two.
glm::vec3 curve_through(const std::array<glm::vec3, 4>& points, const std::array<float, 4>& times,
                        float share) {
    const auto slope = [&](std::size_t at) {
        return (points[at + 1] - points[at - 1]) * ((times[2] - times[1]) / (times[at + 1] - times[at - 1]));
    };
    return glm::mix(points[1], points[2], glm::smoothstep(0.0f, 1.0f, share)) +
           (slope(1) * (1.0f - share) - slope(2) * share) * (share * (1.0f - share));
}

}  // namespace

Trail::Trail() {
    pieces_.reserve((strokes_.size() + 4) * ribbon_pieces);
}

void Trail::follow(const game::Game& game) {
    const game::Blade& blade = game.arsenal().blade();
    lane_.last_end = lane_.end;
    lane_.age += tick_seconds;
    for (const game::Event& event : game.events()) {
        if (const auto* swung = std::get_if<game::BladeSwung>(&event)) {
            if (!game.setup().vr) strokes_ = {Stroke{blade.swing(), swung->seconds, 0.0f}, strokes_.front()};
        } else if (const auto* swept = std::get_if<game::BladeSwept>(&event)) {
            const game::Sweep& sweep = swept->sweep;
            strokes_.front().end = blade.progress().value_or(1.0f);
            reach_ = sweep.reach;
            if (!sweep.lane_start) continue;
            const glm::vec3 last_end =
                *sweep.lane_start == lane_.start && lane_.age < lane_seconds ? lane_.end : *sweep.lane_start;
            lane_ = {*sweep.lane_start, sweep.plane.point, last_end, sweep.plane.normal, 0.0f, sweep.to};
        }
    }
    for (Stroke& stroke : strokes_) stroke.age += tick_seconds;
    if (game.player().tracking()) follow_hand(game);
}

void Trail::follow_hand(const game::Game& game) {
    const game::Hand& hand = game.player().tracking()->blade;
    std::shift_right(path_.begin(), path_.end(), 1);
    path_.front() = {hand.pose.position, hand.pose.forward(), is_cutting(game) ? 1.0f : 0.0f};
    // It does not fly from where it was lost.
    if (blade_length_ == 0.0f || !hand.tracked || !game.player().last_tracking().blade.tracked)
        path_.fill({hand.pose.position, hand.pose.forward()});
    for (std::size_t i = 0; i < path_.size(); ++i) path_[i].tick = -static_cast<float>(i);
    blade_length_ = game.tuning().vr.blade_length;
    frames_since_tick_ = 0;
}

// It starts at the blade as this frame has it, and curves back through where the ticks had it.
void Trail::add_path(const Lens& lens) {
    constexpr int pieces_a_tick = 6;
    constexpr float life = remembered_ticks - 2.0f;  // ticks
    constexpr int stalled = 16;  // frames with no tick, after which the hand has left its path far behind
    frames_since_tick_ = std::min(frames_since_tick_ + 1, stalled);
    if (frames_since_tick_ == stalled || !lens.wearer->blade.tracked) return;

    const Transform blade = lens.room->inverse() * lens.wearer->blade.pose;
    std::array<Pass, remembered_ticks + 1> passes{
        {{blade.position, blade.forward(), path_.front().strength, lens.lead}}};
    const auto end = std::copy_if(path_.begin(), path_.end(), passes.begin() + 1,
                                  [&](const Pass& pass) { return pass.tick < lens.lead - 0.2f; });
    for (auto newer = passes.begin(); newer + 1 < end; ++newer) {
        const std::array around{newer == passes.begin() ? *newer : newer[-1], *newer, newer[1],
                                newer + 2 < end ? newer[2] : newer[1]};
        if (around[1].strength == 0.0f && around[2].strength == 0.0f) continue;
        const auto column = [&](auto member) {
            return std::array{around[0].*member, around[1].*member, around[2].*member, around[3].*member};
        };
        add_ribbon(pieces_, pieces_a_tick, [&](float share) {
            const auto along = [&](auto member) {
                return curve_through(column(member), column(&Pass::tick), share);
            };
            const glm::vec3 fist = lens.room->apply(along(&Pass::fist));
            const glm::vec3 steel =
                lens.room->rotation * normalize_or(along(&Pass::way), newer->way) * blade_length_;
            const float age = saturate((lens.lead - glm::mix(around[1].tick, around[2].tick, share)) / life);
            return Rung{fist + steel, age, fist + steel * (0.15f + 0.6f * age),
                        0.7f * glm::mix(around[1].strength, around[2].strength, share)};
        });
    }
}

std::span<const RibbonPiece> Trail::ribbons(const Lens& lens, float lag) {
    pieces_.clear();
    for (const Stroke& stroke : strokes_) add_crescent(stroke, lens, lag);
    if (lens.wearer && lens.room) add_path(lens);
    add_lane(lag);
    return pieces_;
}

// It goes with the eye: left in the world, it would be overrun before it had faded. It spans from the sword
// that is seen to the reach of the one that cuts, and narrows toward that rim with age.
void Trail::add_crescent(const Stroke& stroke, const Lens& lens, float lag) {
    constexpr glm::vec3 on_the_sword{0.0f, -0.03f, 0.4f};
    const float now = (stroke.age - lag * tick_seconds) / stroke.seconds;
    const float life = crescent_seconds / stroke.seconds;
    const float head = std::min(now, stroke.end);
    const float tail = std::max(now - life, 0.0f);
    if (tail >= head) return;

    const Transform aim{lens.eye.position, lens.eye.rotation * look_rotation(0.0f, 0.0f, -lens.roll)};
    const glm::vec3 stretch = apparent_stretch(lens.field_of_view);
    game::Swing seen = stroke.swing;
    seen.angle -= lens.roll;
    add_ribbon(pieces_, ribbon_pieces, [&](float share) {
        const float progress = glm::mix(head, tail, share);
        const float age = saturate((now - progress) / life);
        const glm::vec3 rim = aim.apply(stroke.swing.pivot() + stroke.swing.direction(progress) * reach_);
        const glm::vec3 inner =
            lens.eye.apply(hilt_in(seen, progress, lens.field_of_view).apply(on_the_sword) * stretch);
        return Rung{rim, age, glm::mix(inner, rim, 0.8f * age * age),
                    glm::smoothstep(0.0f, 0.15f, progress) * glm::smoothstep(0.0f, 0.04f, share)};
    });
}

// On each side, a bow wave that runs back along the lane's edge, and a streak beside the path itself.
void Trail::add_lane(float lag) {
    const float faded = std::max(lane_.age - lag * tick_seconds, 0.0f) / lane_seconds;
    const glm::vec3 end = glm::mix(lane_.end, lane_.last_end, lag);
    const float length = glm::distance(lane_.start, end);
    if (faded >= 1.0f || length < 0.01f) return;

    // A tracked blade is short, so its lane is close round the head.
    const float strength = blade_length_ > 0.0f ? 0.35f : 1.0f;
    const glm::vec3 way = (end - lane_.start) / length;
    const glm::vec3 sag =
        -0.3f * lane_.normal;  // which shows its face to an eye that is nearly level with it
    for (const float side : {-1.0f, 1.0f}) {
        const glm::vec3 across = normalize_or(glm::cross(way, lane_.normal), way) * side;
        if (blade_length_ > 0.0f && glm::dot(across, lane_.pointing) < 0.0f) continue;  // it cuts on one side
        add_ribbon(pieces_, ribbon_pieces, [&](float share) {
            const float turn = pi * std::min(share, 0.5f);
            const float back = saturate(2.0f * share - 1.0f);
            const glm::vec3 centre = glm::mix(end, lane_.start, back);
            const glm::vec3 out = (way * std::cos(turn) + across * std::sin(turn)) * reach_;
            return Rung{centre + out, glm::mix(faded, 1.0f, 0.1f + 0.9f * back), centre + 0.7f * out + sag,
                        strength};
        });
        add_ribbon(pieces_, ribbon_pieces, [&](float share) {
            const glm::vec3 centre = glm::mix(end + way * reach_, lane_.start, share);
            const float swell = std::sin(pi * std::sqrt(share));
            const glm::vec3 rim = centre + across * (0.9f * swell);
            return Rung{rim, glm::mix(faded, 1.0f, 0.1f + 0.6f * share), rim + sag * (0.6f * swell),
                        0.5f * strength};
        });
    }
}

}  // namespace swathe::view
