#include "view/ghost.hpp"

#include "physics/world.hpp"

namespace swathe::view {
namespace {

constexpr double ghost_ease_seconds = 0.11;
constexpr double ghost_trail_seconds = 0.9;
constexpr std::size_t most_streaks = 64;

glm::vec3 velocity_on(const game::Track& track, std::size_t tick) {
    if (tick == 0 || track.respawns_at(tick)) return glm::vec3(0.0f);
    return (track[tick].position - track[tick - 1].position) / track[tick].seconds;
}

// Adds a share of a joint's pose to a sum, whose rotation is still to be normalised.
void blend_in(Transform& sum, const Transform& pose, float share) {
    sum.position += pose.position * share;
    sum.rotation += pose.rotation * (glm::dot(sum.rotation, pose.rotation) < 0.0f ? -share : share);
}

}  // namespace

// How the body is held. Every part can be averaged over some ticks.
struct Ghost::Carriage {
    std::array<float, forge::feat_count> feats{};
    glm::vec3 facing{0.0f}, top{0.0f}, shift{0.0f}, look{0.0f};

    float& operator[](forge::Feat feat) { return feats[static_cast<std::size_t>(feat)]; }
};

Ghost::Ghost(const game::Track& track, bool rival) : track_(track), rival_(rival) {
    static_cast<void>(forge::runner());  // now, and not in the first frame
    figure_.trail.reserve(most_streaks);
    gaits_.reserve(track.size());
    catch_up();
}

void Ghost::catch_up() {
    using forge::Feat;
    using forge::Runner;
    Gait gait = gaits_.empty() ? Gait{0.0, up} : gaits_.back();
    for (std::size_t tick = gaits_.size(); tick < track_.size(); ++tick) {
        Carriage carriage = carriage_at(tick);
        const float stride = carriage[Feat::sneak] > 0.0f   ? Runner::sneak_stride
                             : carriage[Feat::climb] > 0.0f ? Runner::climb_stride
                                                            : Runner::run_stride;
        gait.loops +=
            static_cast<double>(glm::length(velocity_on(track_, tick)) * track_[tick].seconds / stride);
        const float height = 1.0f - 0.7f * carriage[Feat::slide] - 0.3f * carriage[Feat::sneak];
        gait.to_hips = glm::mix(gait.to_hips, carriage.shift + glm::normalize(carriage.top) * height, 0.25f);
        gaits_.push_back(gait);
    }
}

Ghost::Carriage Ghost::carriage_at(std::size_t tick) const {
    using forge::Feat;
    using movement::Mode;
    const game::Footprint& print = track_[tick];
    const glm::vec3 velocity = velocity_on(track_, tick);
    const glm::vec3 off_the_wall = look_direction(print.wall_yaw);
    const float pace = saturate(glm::length(horizontal(velocity)) / 3.0f);
    Carriage carriage{
        .facing = look_direction(print.yaw) * (1.05f - pace) + pace * normalize_or(horizontal(velocity), {}),
        .top = up,
        .look = look_direction(print.yaw, print.pitch)};
    switch (print.mode) {
        case Mode::ground:
            carriage[Feat::sneak] = print.crouched ? 1.0f : 0.0f;
            carriage[Feat::run] = print.crouched ? 0.0f : pace;
            carriage[Feat::stand] = print.crouched ? 0.0f : 1.0f - pace;
            break;
        case Mode::air:
            carriage[Feat::leap] = glm::smoothstep(-5.0f, 2.0f, velocity.y);
            carriage[Feat::fall] = 1.0f - carriage[Feat::leap];
            break;
        case Mode::wall_run:
        case Mode::wall_run_up:
            carriage[Feat::run] = 1.0f;
            carriage.top += off_the_wall * 0.65f;
            carriage.shift = up * 0.2f - off_the_wall * 0.38f;
            if (print.mode == Mode::wall_run_up) carriage.facing = -off_the_wall;
            break;
        case Mode::climb:
            carriage[Feat::climb] = 1.0f;
            carriage.facing = -off_the_wall;
            break;
        case Mode::dash: carriage[Feat::dash] = 1.0f; break;
        case Mode::slide: carriage[Feat::slide] = 1.0f; break;
        case Mode::mantle: carriage[Feat::vault] = 1.0f; break;
        case Mode::slam: carriage[Feat::slam] = 1.0f; break;
    }
    return carriage;
}

// Ticks count for less the further they are from that moment, and for nothing at `reach` seconds.
Ghost::Carriage Ghost::carriage_around(double seconds, double reach) const {
    const double now = std::clamp(seconds, track_.clock(0), track_.seconds());
    Carriage sum;
    for (std::size_t tick = track_.tick_at(now - reach); tick < track_.tick_at(now + reach); ++tick) {
        const float weight =
            track_[tick].seconds * static_cast<float>(1.0 - std::abs(track_.clock(tick) - now) / reach);
        const Carriage one = carriage_at(tick);
        for (std::size_t feat = 0; feat < forge::feat_count; ++feat)
            sum.feats[feat] += weight * one.feats[feat];
        sum.facing += weight * one.facing;
        sum.top += weight * one.top;
        sum.shift += weight * one.shift;
        sum.look += weight * one.look;
    }
    const float whole = sum.top.y;  // since every tick's is 1
    for (float& share : sum.feats) share /= whole;
    for (glm::vec3* part : {&sum.facing, &sum.top, &sum.shift, &sum.look}) *part /= whole;
    return sum;
}

Ghost::Gait Ghost::gait_at(double seconds) const {
    const std::size_t tick = track_.tick_at(seconds);
    if (tick == 0 || tick == gaits_.size()) return tick == 0 ? gaits_.front() : gaits_.back();
    const double lag = (track_.clock(tick) - seconds) / static_cast<double>(track_[tick].seconds);
    return {glm::mix(gaits_[tick].loops, gaits_[tick - 1].loops, lag),
            glm::mix(gaits_[tick].to_hips, gaits_[tick - 1].to_hips, static_cast<float>(lag))};
}

const GhostFigure& Ghost::figure(double seconds) {
    const game::Footprint print = track_.at(seconds);
    const Carriage carriage = carriage_around(seconds, ghost_ease_seconds);
    // The model faces +Z, and a yaw of 0 looks along -Z.
    const glm::quat rotation =
        glm::quat(up, glm::normalize(carriage.top)) * look_rotation(yaw_of(-carriage.facing));
    pose(carriage, {print.position + carriage.shift, rotation}, seconds);
    lay_trail(seconds);
    figure_.middle = print.position + gait_at(seconds).to_hips;
    figure_.weapon = print.weapon;
    figure_.presence = rival_ ? 1.0f - saturate(static_cast<float>(seconds - track_.seconds()) / 0.6f) : 1.0f;
    return figure_;
}

void Ghost::pose(const Carriage& carriage, const Transform& placement, double seconds) {
    const mesh::Model& model = forge::runner().model;
    const double loops = gait_at(seconds).loops;
    std::array<Transform, forge::Runner::joint_count>& joints = figure_.joints;
    joints.fill({glm::vec3(0.0f), glm::quat(0.0f, 0.0f, 0.0f, 0.0f)});
    for (std::size_t feat = 0; feat < forge::feat_count; ++feat) {
        if (carriage.feats[feat] <= 0.0f) continue;
        const std::vector<mesh::Pose>& frames = model.clips[feat].frames;
        const bool strides = static_cast<forge::Feat>(feat) != forge::Feat::stand;
        const double frame =
            glm::fract(strides ? loops : 0.3 * std::abs(seconds)) * static_cast<double>(frames.size() - 1);
        const std::size_t first = std::min(static_cast<std::size_t>(frame), frames.size() - 2);
        const auto onward = static_cast<float>(frame - static_cast<double>(first));
        for (std::size_t joint = 0; joint < joints.size(); ++joint) {
            blend_in(joints[joint], frames[first][joint], carriage.feats[feat] * (1.0f - onward));
            blend_in(joints[joint], frames[first + 1][joint], carriage.feats[feat] * onward);
        }
    }
    // The rest pose has no rotations, so a joint is bound at the sum of the offsets above it.
    std::array<glm::vec3, forge::Runner::joint_count> bound{};
    for (std::size_t joint = 0; joint < joints.size(); ++joint) {
        const int parent = model.skeleton[joint].parent;
        joints[joint].rotation = glm::normalize(joints[joint].rotation);
        joints[joint] = (parent < 0 ? placement : joints[parent]) * joints[joint];
        bound[joint] = model.skeleton[joint].rest.position + (parent < 0 ? glm::vec3(0.0f) : bound[parent]);
    }
    for (std::size_t joint = 0; joint < joints.size(); ++joint)
        joints[joint] = joints[joint] * Transform{-bound[joint]};
}

// Its points keep to whole steps of time, so that they stay put as it grows.
void Ghost::lay_trail(double seconds) {
    constexpr double step = ghost_trail_seconds / (most_streaks - 2);
    const auto point_at = [&](double then) {
        return glm::vec4(track_.at(then).position + gait_at(then).to_hips,
                         static_cast<float>((seconds - then) / ghost_trail_seconds));
    };
    std::vector<Streak>& trail = figure_.trail;
    trail.clear();
    glm::vec4 from = point_at(seconds);
    for (std::size_t back = 0; back < most_streaks; ++back) {
        const glm::vec4 to = point_at((std::floor(seconds / step) - static_cast<double>(back)) * step);
        const glm::vec3 way(to - from);
        if (glm::length(way) > game::Footprint::longest_step) break;
        if (glm::length(way) < 0.01f) continue;
        trail.push_back({from, to, trail.empty() ? way : trail.back().to_way, way});
        from = to;
    }
}

Transform Ghost::chase_camera(double seconds, const physics::World& world) const {
    constexpr glm::vec3 behind{0.55f, 0.35f, 3.3f};  // m, from the head
    constexpr float clearance = 0.3f;                // m
    const glm::vec3 look = carriage_around(seconds, 0.3).look;
    const glm::quat rotation = look_rotation(yaw_of(look), 0.5f * pitch_of(look) - 10.0f);
    const glm::vec3 head = track_.at(seconds).position + up * (0.35f + gait_at(seconds).to_hips.y);
    const Ray boom = ray_between(head, head + rotation * behind);
    const std::optional<physics::RayHit> hit = world.cast(boom);
    return {boom.at(std::max((hit ? hit->distance : boom.length) - clearance, 0.0f)), rotation};
}

}  // namespace swathe::view
