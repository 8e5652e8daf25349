// The course: towers over the cloud sea, in a line toward -Z, each stretch of which teaches one move.

#include "core/random.hpp"
#include "level/signs.hpp"
#include "level/stage.hpp"

namespace swathe::level {
namespace {

using Kind = Slab::Kind;

// Lays slabs from a cursor that moves along the course.
class Track {
public:
    static constexpr float half_width = 6.0f;  // m
    static constexpr float abyss = -48.0f;     // m, well down in the clouds

    void gap(float length) {
        signs().paint_floor(Kind::brink, {0.15f - half_width, 0.15f}, {half_width - 0.15f, 1.0f});
        z_ -= length;
    }
    void step_up(float height) { y_ += height; }
    void floor(float length, float fall = 0.0f) {
        add({{-half_width, abyss, z_ - length}, fall, {half_width, y_, z_}});
        z_ -= length;
        y_ -= fall;
    }
    // A box from the cursor, which stays where it is.
    void place(Kind kind, glm::vec3 from, glm::vec3 to) {
        const glm::vec3 cursor{0.0f, y_, z_};
        add({cursor + glm::min(from, to), 0.0f, cursor + glm::max(from, to), kind});
    }
    [[nodiscard]] Signs signs(float ahead = 0.0f) { return {stage_.slabs, {0.0f, y_, z_ - ahead}}; }
    // Along the floor, between those distances ahead of the cursor.
    void arrows(float from, float to, float x = 0.0f, float fall = 0.0f) {
        signs().paint_floor(Kind::arrows, {x - 0.8f, -from}, {x + 0.8f, -to}, fall);
    }
    // A lit arch, a little way onto the floor that comes next. The prompt names the HUD's lesson for it.
    void checkpoint(std::string_view prompt, float ahead = 6.0f) {
        for (const float side : {-1.0f, 1.0f}) {
            place(Kind::block, {side * half_width, -4.0f, -ahead + 0.5f},
                  {side * (half_width + 1.0f), 8.0f, -ahead - 0.5f});
        }
        if (prompt.empty()) {
            signs(ahead).finish(half_width);
        } else {
            signs(ahead).gate(half_width, stage_.checkpoints.size());
        }
        // The gate is wide, tall and deep, so that nobody quick flies past it.
        const glm::vec3 middle{0.0f, y_, z_ - ahead};
        stage_.checkpoints.push_back(
            {middle,
             {middle - glm::vec3(20.0f, 0.5f, 14.0f), middle + glm::vec3(20.0f, 40.0f, 0.0f)},
             prompt});
        flank();
    }

    Stage finish() && {
        stage_.spawn = stage_.checkpoints.front().position;
        return std::move(stage_);
    }

private:
    void add(const Slab& slab) {
        stage_.slabs.push_back(slab);
        add_solid(slab, stage_.solids);
    }
    // Stepped towers to either side, too far off to be a short cut, which give the speed something to pass.
    void flank() {
        for (const float side : {-1.0f, 1.0f}) {
            const std::uint32_t back = random_.below(6);
            const std::uint32_t high = random_.below(6);
            const auto out = static_cast<float>(9 + random_.below(5));
            const glm::vec3 corner = glm::vec3(side * out, high, back) * 4.0f;
            for (int tier = 0; tier < 3; ++tier) {
                const glm::vec3 shift =
                    glm::vec3(side * static_cast<float>(2 * tier), 2 * tier - 3, -tier) * 4.0f + corner;
                place(Kind::tower, {shift.x, abyss - y_, shift.z},
                      shift + glm::vec3(side * 8.0f, 0.0f, -16.0f + 4.0f * static_cast<float>(tier)));
            }
        }
    }

    Stage stage_{.name = "course"};
    Random random_{1, "course"};
    float y_ = 12.0f, z_ = 240.0f;
};

void lay_jumps(Track& track) {
    track.checkpoint("jump");
    track.arrows(8.0f, 26.0f);
    track.floor(28.0f);
    track.signs().flight({0.0f, 0.0f, 1.5f}, {0.0f, 0.0f, -9.0f}, 2.4f);
    track.gap(6.0f);
    track.checkpoint("double_jump");
    track.arrows(8.0f, 22.0f);
    track.floor(24.0f);
    track.signs().flight({0.0f, 0.0f, 1.0f}, {0.0f, 2.2f, -7.0f}, 1.2f);
    track.signs().flight({0.0f, 2.2f, -7.0f}, {0.0f, 0.0f, -19.0f}, 3.4f);
    track.gap(14.0f);
    track.checkpoint("air_dash");
    track.arrows(8.0f, 22.0f);
    track.floor(24.0f);
    track.signs().flight({0.0f, 0.0f, 1.0f}, {0.0f, 2.2f, -7.0f}, 1.2f);
    track.signs().flight({0.0f, 2.2f, -7.0f}, {0.0f, 4.6f, -14.0f}, 0.7f);
    for (const float x : {-2.0f, 2.0f})
        track.signs().box(Kind::bead, {x - 0.03f, 4.57f, -15.0f}, {x + 0.03f, 4.63f, -22.0f});
    track.signs().flight({0.0f, 4.6f, -22.0f}, {0.0f, 0.0f, -29.0f}, 1.1f);
    track.gap(24.0f);
    track.checkpoint("slide");
    track.arrows(8.0f, 20.0f);
    track.floor(20.0f);
    track.arrows(0.0f, 20.0f, 0.0f, 8.0f);
    track.floor(20.0f, 8.0f);
    track.place(Kind::block, {-6.0f, 1.3f, -6.0f}, {6.0f, 16.0f, -14.0f});
    for (const float side : {-1.0f, 1.0f})
        track.place(Kind::block, {side * 6.0f, -20.0f, -6.0f}, {side * 10.0f, 16.0f, -14.0f});
    track.place(Kind::light, {-6.0f, 1.3f, -5.96f}, {6.0f, 1.42f, -6.0f});
    track.signs(6.0f).paint_wall(Kind::brink, {-6.0f, 1.42f}, {6.0f, 2.4f});
    track.signs(6.0f).paint_wall(Kind::arrows_down, {-2.0f, 2.8f}, {2.0f, 15.2f});
    track.arrows(0.0f, 20.0f);
    track.floor(20.0f);
}

void lay_walls(Track& track) {
    track.checkpoint("wall_run");
    track.arrows(8.0f, 22.0f, -2.0f);
    track.floor(24.0f);
    track.place(Kind::panel, {-3.0f, -4.0f, 4.0f}, {-3.6f, 8.0f, -24.0f});
    track.place(Kind::panel, {2.0f, -4.0f, -16.0f}, {2.6f, 10.0f, -46.0f});
    track.signs().flight({-2.6f, 2.0f, -16.0f}, {1.6f, 4.0f, -24.0f}, 0.8f, 0.2f);
    track.gap(46.0f);
    track.checkpoint("mantle");
    track.arrows(8.0f, 23.0f);
    track.floor(24.0f);
    track.signs().paint_wall(Kind::arrows, {-1.2f, 0.3f}, {1.2f, 2.7f});
    track.step_up(3.0f);
    track.checkpoint("run_up");
    track.arrows(8.0f, 19.0f);
    track.floor(20.0f);
    track.signs().paint_wall(Kind::arrows, {-1.2f, 0.3f}, {1.2f, 5.7f});
    track.step_up(6.0f);
    track.checkpoint("climb");
    track.arrows(8.0f, 19.0f);
    track.floor(20.0f);
    track.place(Kind::climbable, {-2.0f, 0.0f, 0.08f}, {2.0f, 15.0f, 0.0f});
    track.step_up(15.0f);
}

void lay_finale(Track& track) {
    track.checkpoint("slam", 4.0f);
    track.arrows(6.0f, 14.0f);
    track.floor(16.0f);
    track.gap(0.0f);
    track.step_up(-16.0f);
    track.signs().paint_floor(Kind::target, {-4.0f, -5.0f}, {4.0f, -13.0f});
    track.checkpoint("pad", 16.0f);
    track.arrows(18.0f, 30.0f);
    track.floor(36.0f);
    track.signs().flight({0.0f, 0.0f, 4.0f}, {0.0f, 8.0f, -17.0f}, 7.8f);
    track.place(Kind::pad, {-2.0f, 0.0f, 5.0f}, {2.0f, 0.05f, 1.0f});
    track.gap(10.0f);
    track.step_up(8.0f);
    track.checkpoint("", 8.0f);
    track.floor(28.0f);
}

}  // namespace

Stage make_course() {
    Track track;
    lay_jumps(track);
    lay_walls(track);
    lay_finale(track);
    return std::move(track).finish();
}

}  // namespace swathe::level
