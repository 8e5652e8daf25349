#include <doctest/doctest.h>

#include "core/geometry.hpp"
#include "support/near.hpp"
#include "vr/monado.hpp"

using namespace swathe;
using test::Monado;
using test::Near;

namespace {

constexpr std::size_t settled = 45;  // ticks in which a new pose is sure to have been shown

glm::vec3 vector_of(const nlohmann::json& three) {
    return {three.at(0).get<float>(), three.at(1).get<float>(), three.at(2).get<float>()};
}

std::vector<nlohmann::json> events_since(const std::vector<nlohmann::json>& ticks, std::size_t first,
                                         std::string_view type) {
    std::vector<nlohmann::json> found;
    for (const nlohmann::json& tick : std::span(ticks).subspan(first)) {
        std::ranges::copy_if(tick.at("events"), std::back_inserter(found),
                             [type](const nlohmann::json& event) { return event.at("type") == type; });
    }
    return found;
}

// How far the middle of one picture has moved in another, in pixels.
glm::ivec2 shift_between(const Image& one, const Image& other, glm::ivec2 most) {
    constexpr int half = 50;
    const glm::ivec2 middle{one.width / 2, one.height / 2};
    const auto slope = [](const Image& image, int x, int y) {
        return 2 * image.at(x, y).g - image.at(x - 2, y).g - image.at(x, y - 2).g;
    };
    glm::ivec2 best{0};
    int least = std::numeric_limits<int>::max();
    for (int down = -most.y; down <= most.y; ++down) {
        for (int across = -most.x; across <= most.x; ++across) {
            int difference = 0;
            for (int y = middle.y - half; y < middle.y + half; ++y) {
                for (int x = middle.x - half; x < middle.x + half; ++x)
                    difference += std::abs(slope(one, x, y) - slope(other, x + across, y + down));
            }
            if (difference >= least) continue;
            least = difference;
            best = {across, down};
        }
    }
    return best;
}

// The whole arm swings from the chest, right to left, on a plane that is rolled by so many degrees.
struct Stroke {
    float roll;

    [[nodiscard]] glm::vec3 normal() const { return look_rotation(0.0f, 0.0f, roll) * up; }
    [[nodiscard]] Transform at(float share) const {
        const glm::quat turn =
            look_rotation(0.0f, 0.0f, roll) * look_rotation(glm::mix(-75.0f, 75.0f, share));
        return Transform{{0.0f, 1.1f, 0.0f}, turn} * Transform{{0.0f, 0.0f, -0.45f}};
    }
};

// Returns the cuts that it made.
std::vector<nlohmann::json> swing(Monado& monado, Stroke stroke, float seconds) {
    const Transform start = monado.right.pose;
    monado.move(4.0f, [&](float share) { monado.right.pose = mix(start, stroke.at(0.0f), share); });
    monado.hold(settled);
    const std::size_t first = monado.ticks().size();
    monado.move(seconds, [&](float share) { monado.right.pose = stroke.at(share); });
    monado.hold(settled);
    return events_since(monado.ticks(), first, "slice");
}

}  // namespace

TEST_CASE_FIXTURE(Monado, "both eyes show the level, with the parallax that its distance gives") {
    constexpr float eyes_apart = 0.063f;  // m, in Monado's remote headset
    put("settings.toml", "format = 1\n[display]\nrender_scale = 1.0\n[comfort]\nhints = false\n");
    left.pose = right.pose = {{0.0f, 1.5f, 0.7f}, look_rotation(180.0f)};  // out of sight
    start_game("--horde 0 --settings settings.toml");
    hold(settled);
    const auto look_from = [this](const std::string& name, float height, float yaw, float pitch) {
        head = {{0.0f, height, 0.0f}, look_rotation(yaw, pitch)};
        hold(settled);
        return look(name);
    };

    // A turn of the head by a known angle tells how many pixels make a radian.
    const auto ahead = look_from("ahead", 1.6f, 0.0f, 0.0f);
    const auto turned = look_from("turned", 1.6f, 10.0f, 0.0f);
    const float focal =
        static_cast<float>(shift_between(ahead[0], turned[0], {70, 0}).x) / std::tan(radians(10.0f));
    CHECK(focal > 150.0f);
    const auto sky = look_from("sky", 1.6f, -20.0f, 25.0f);
    CHECK(shift_between(sky[1], sky[0], {30, 2}) == glm::ivec2(0, 0));

    for (const float height : {1.6f, 0.8f}) {
        const auto floor = look_from("floor", height, 45.0f, -90.0f);
        const glm::ivec2 near = shift_between(floor[1], floor[0], {30, 2});
        MESSAGE("the floor at ", height, " m is ", near.x, " pixels apart, against ",
                focal * eyes_apart / height);
        CHECK(static_cast<float>(near.x) == Near{focal * eyes_apart / height, 1.5f});
        CHECK(near.y == 0);
    }
    CHECK(close_game().status == 0);
}

TEST_CASE_FIXTURE(
    Monado, "a swing cuts on the plane of its stroke, a slow touch does not, and lost tracking is survived") {
    put("tame.toml", "[husk]\nstrikers = 0\n");
    start_game("--horde 40 --invulnerable --tuning tame.toml --record run.swr");
    hold(10 * 60);  // for them to gather round
    CHECK(swing(*this, {0.0f}, 8.0f).empty());

    for (const Stroke stroke : {Stroke{0.0f}, Stroke{40.0f}}) {
        const std::vector<nlohmann::json> cuts = swing(*this, stroke, 0.4f);
        static_cast<void>(look(stroke.roll == 0.0f ? "level-cut" : "diagonal-cut"));
        REQUIRE(!cuts.empty());
        float worst = 0.0f;
        for (const nlohmann::json& cut : cuts) {
            const glm::vec3 normal = vector_of(cut.at("normal"));
            worst = std::max(worst,
                             degrees(std::asin(saturate(glm::length(glm::cross(normal, stroke.normal()))))));
        }
        MESSAGE(cuts.size(), " cuts at ", stroke.roll, " degrees were at most ", worst,
                " degrees off the stroke");
        CHECK(worst < 5.0f);
    }

    // Both hands are lost, and the blade is found again on the far side of the pack.
    const std::size_t first = ticks().size();
    right.tracked = left.tracked = false;
    hold(3 * 60);
    CHECK(ticks().back().at("blade").at("tracked") == false);
    right = {Stroke{0.0f}.at(0.0f)};
    left = {left.pose};
    hold(settled);
    CHECK(ticks().back().at("blade").at("tracked") == true);
    CHECK(events_since(ticks(), first, "slice").empty());
    CHECK(!swing(*this, {0.0f}, 0.4f).empty());

    const auto played = close_game().json();
    CHECK(json("sim --replay run.swr").at("state_hash") == played.at("state_hash"));
}

TEST_CASE_FIXTURE(Monado, "the controllers walk, turn, jump, dash and fire, and the room carries the body") {
    start_game("--horde 0");
    hold(settled);
    const auto now = [this](const char* field) { return ticks().back().at(field); };
    const auto press = [this](auto& input, auto value) {
        input = value;
        hold(20);
        input = {};
        hold(settled);
    };
    const glm::vec3 start = vector_of(now("pos"));
    move(1.0f, [this](float share) { head.position.x = 0.7f * share; });
    hold(settled);
    CHECK(vector_of(now("pos")).x - start.x == Near{0.7f, 0.25f});
    press(right.stick, glm::vec2(1.0f, 0.0f));
    CHECK(now("room_yaw").get<float>() == Near{-45.0f, 0.01f});
    press(left.stick, glm::vec2(0.0f, 0.5f));
    const glm::vec3 walked = vector_of(now("pos")) - start - glm::vec3(0.7f, 0.0f, 0.0f);
    CHECK(yaw_of(walked) == Near{-45.0f, 10.0f});
    press(right.a, true);
    press(right.b, true);
    press(left.trigger, 1.0f);
    CHECK(test::count_events(ticks(), "jump") == 1);
    CHECK(test::count_events(ticks(), "shot") > 2);
    CHECK(std::ranges::any_of(ticks(), [](const auto& tick) { return tick.at("state") == "dash"; }));
    CHECK(close_game().status == 0);
}

TEST_CASE_FIXTURE(Monado, "a run is started from the title by pointing at the panel") {
    // The place is from -1, -1 at the panel's top left to 1, 1.
    const auto click = [this](glm::vec2 place, const std::string& picture) {
        const Ray way = ray_between(right.pose.position, {1.2f * place.x, 1.45f - 0.675f * place.y, -2.2f});
        right.pose.rotation = look_rotation(yaw_of(way.direction), pitch_of(way.direction));
        move(2.0f, [](float) {});
        static_cast<void>(look(picture));
        move(1.0f, [this](float share) { right.trigger = share < 0.5f ? 1.0f : 0.0f; });
    };
    start_game("--title");
    await([] { return look("title")[0].at(240, 100).b > 40; });
    click({-0.05f, 0.0f}, "title");
    CHECK(ticks().empty());
    click({-0.7f, 0.73f}, "menu");
    hold(2 * settled);
    static_cast<void>(look("run"));
    CHECK(close_game().json().at("ticks") >= 2 * settled);
}

TEST_CASE_FIXTURE(Monado, "when the runtime dies, the game keeps the run and says what happened") {
    start_game("--horde 0 --record run.swr");
    hold(settled);
    const test::Outcome outcome = stop_runtime();
    CHECK(outcome.status == 1);
    CHECK(outcome.says("start the runtime and the game again"));
    CHECK(json("sim --replay run.swr").at("ticks") >= settled);

    const test::Outcome again = run("--vr");
    CHECK(again.status == 1);
    CHECK_MESSAGE(again.err.starts_with("swathe: OpenXR: "), again.err);
    CHECK(std::ranges::count(again.err, '\n') == 1);
}
